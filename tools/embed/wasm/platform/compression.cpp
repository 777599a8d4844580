// With no Zstandard here, the build unpacks the networks beforehand, and a frame is just its bytes.

#include "engine/support/compression.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace bagh {

Bytes compress(ByteView bytes) {
    return {bytes.begin(), bytes.end()};
}

std::optional<Bytes> decompress(ByteView frame, std::size_t limit) {
    if (frame.size() > limit) return std::nullopt;
    return Bytes(frame.begin(), frame.end());
}

std::uint64_t checksum(ByteView bytes, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

} // namespace bagh
