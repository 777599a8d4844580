#pragma once

#include "engine/support/bytes.hpp"

#include <optional>

namespace bagh {

/// One Zstandard frame. `level` runs from 1, the fastest, to 19.
[[nodiscard]] Bytes compress(ByteView bytes, int level);

/// Nothing if the frame is not sound, or holds more than `limit` bytes.
[[nodiscard]] std::optional<Bytes> decompress(ByteView frame, std::size_t limit);

/// XXH3, in 64 bits.
[[nodiscard]] std::uint64_t checksum(ByteView bytes, std::uint64_t seed = 0);

} // namespace bagh
