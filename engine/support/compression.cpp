#include "engine/support/compression.hpp"

#include <xxhash.h>
#include <zstd.h>

#include <memory>
#include <new>

namespace bagh {

Bytes compress(ByteView bytes) {
    constexpr int level = 1;
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context) throw std::bad_alloc();
    Bytes frame(ZSTD_compressBound(bytes.size()));
    const auto size = ZSTD_compressCCtx(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size(), level);
    // With room for the worst case, only memory can run out.
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();
    frame.resize(size);
    return frame;
}

std::optional<Bytes> decompress(ByteView frame, std::size_t limit) {
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (!context) throw std::bad_alloc();
    // The codes for an unknown size and for an error are beyond any limit.
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > limit) return std::nullopt;
    Bytes bytes(size);
    if (ZSTD_decompressDCtx(context.get(), bytes.data(), size, frame.data(), frame.size()) != size) return std::nullopt;
    return bytes;
}

std::uint64_t checksum(ByteView bytes, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

} // namespace bagh
