#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace bagh {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

[[nodiscard]] inline ByteView asBytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline void appendBytes(Bytes& bytes, ByteView more) {
    // GCC 12 warns falsely of an overflow in `insert` and `resize`.
    for (const std::uint8_t byte : more)
        bytes.push_back(byte);
}

/// The lowest byte first.
template <std::unsigned_integral Number>
void appendNumber(Bytes& bytes, Number number) {
    for (std::size_t i = 0; i < sizeof(Number); ++i)
        bytes.push_back(static_cast<std::uint8_t>(number >> 8 * i));
}

/// Seven bits a byte, the lowest first. The top bit says that more follow.
inline void appendVarint(Bytes& bytes, std::uint32_t number) {
    for (; number >= 0x80; number >>= 7)
        bytes.push_back(static_cast<std::uint8_t>(number | 0x80));
    bytes.push_back(static_cast<std::uint8_t>(number));
}

/// Reads what the functions above write. Past the end it reads zeros.
class ByteReader {
public:
    explicit ByteReader(ByteView bytes) : bytes_(bytes) {}

    [[nodiscard]] std::size_t offset() const { return offset_; }

    std::uint8_t byte() { return ++offset_ <= bytes_.size() ? bytes_[offset_ - 1] : 0; }

    template <std::unsigned_integral Number>
    Number number() {
        std::uint64_t read = 0;
        for (std::size_t i = 0; i < sizeof(Number); ++i)
            read |= std::uint64_t{byte()} << 8 * i;
        return static_cast<Number>(read);
    }

    std::uint32_t varint() {
        std::uint32_t read = 0;
        for (unsigned shift = 0; shift < 32; shift += 7) {
            const std::uint32_t next = byte();
            read |= (next & 0x7f) << shift;
            if (next < 0x80) break;
        }
        return read;
    }

private:
    ByteView bytes_;
    std::size_t offset_ = 0;
};

} // namespace bagh
