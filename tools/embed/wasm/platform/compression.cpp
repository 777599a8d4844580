// The script decompresses. Nothing here writes a file, so nothing needs `compress`.

#include "engine/support/compression.hpp"
#include "tools/embed/wasm/script.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace bagh {

std::optional<Bytes> decompress(ByteView frame, std::size_t limit) {
    const std::ptrdiff_t size = decompressInScript(frame.data(), frame.size());
    if (size < 0 || static_cast<std::size_t>(size) > limit) return std::nullopt;
    Bytes bytes(static_cast<std::size_t>(size));
    takeDecompressed(bytes.data());
    return bytes;
}

std::uint64_t checksum(ByteView bytes, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

} // namespace bagh
