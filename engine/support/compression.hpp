#pragma once

#include "engine/support/bytes.hpp"

#include <optional>

namespace bagh {

/// One Zstandard frame, at the quickest level: solving waits for it, and weights pack no smaller at any other.
[[nodiscard]] Bytes compress(ByteView bytes);

/// Nothing if the frame is not sound, or holds more than `limit` bytes.
[[nodiscard]] std::optional<Bytes> decompress(ByteView frame, std::size_t limit);

/// XXH3, in 64 bits.
[[nodiscard]] std::uint64_t checksum(ByteView bytes, std::uint64_t seed = 0);

} // namespace bagh
