#include "engine/tables/format/distance_codec.hpp"

#include "engine/support/compression.hpp"

namespace bagh {

Bytes encodeDistances(std::span<const Distance> distances) {
    Bytes bytes(2 * distances.size());
    const std::span low = std::span(bytes).first(distances.size());
    const std::span high = std::span(bytes).last(distances.size());
    unsigned everyBit = 0;
    for (std::size_t rank = 0; rank < distances.size(); ++rank) {
        const Distance distance = distances[rank];
        low[rank] = static_cast<std::uint8_t>(distance);
        high[rank] = static_cast<std::uint8_t>(distance >> 8);
        everyBit |= distance;
    }
    return compress(everyBit >> 8 == 0 ? ByteView(low) : bytes);
}

std::optional<Bytes> decodeDistances(ByteView code, std::size_t count) {
    auto bytes = decompress(code, 2 * count);
    if (bytes && bytes->size() != count && bytes->size() != 2 * count) return std::nullopt;
    return bytes;
}

} // namespace bagh
