#pragma once

#include "engine/support/bytes.hpp"

#include <array>

namespace bagh {

/// The odds of `Symbols` symbols: symbol s takes the span from `bounds[s]` to `bounds[s + 1]`, of `oddsTotal`.
template <std::size_t Symbols>
using Odds = std::array<std::uint16_t, Symbols + 1>;

inline constexpr unsigned oddsBits = 16;
inline constexpr std::uint16_t oddsTotal = (1U << oddsBits) - 1;

/// One symbol's share of `oddsTotal`.
struct Share {
    std::uint16_t start = 0;
    std::uint16_t width = 0;
};

template <std::size_t Bounds>
[[nodiscard]] Share shareOf(const std::array<std::uint16_t, Bounds>& odds, std::size_t symbol) {
    return {odds[symbol], static_cast<std::uint16_t>(odds[symbol + 1] - odds[symbol])};
}

/// An arithmetic coder with a 64-bit window, which moves on 32 bits at a time.
class RangeEncoder {
public:
    /// `room` needs a word for each two symbols, and two more.
    explicit RangeEncoder(std::span<std::uint32_t> room) : first_(room.data()), next_(first_) {}

    void put(const Share& share) {
        const std::uint64_t unit = range_ >> oddsBits;
        range_ = unit * share.width;
        raise(unit * share.start);
        if (range_ >> 32 == 0) [[unlikely]]
            shift();
    }

    /// Appends the shortest code that the decoder, which reads zeros past the end, takes for what was put.
    void finish(Bytes& code) {
        std::uint64_t dropped = ~std::uint64_t{0};
        while ((-low_ & dropped) >= range_)
            dropped >>= 8;
        raise(-low_ & dropped);
        shift();
        shift();
        const std::size_t start = code.size();
        const std::span words(first_, next_);
        code.resize(start + words.size_bytes());
        std::uint8_t* byte = &code[start];
        for (const std::uint32_t word : words)
            for (const unsigned bits : {24U, 16U, 8U, 0U})
                *byte++ = static_cast<std::uint8_t>(word >> bits);
        while (code.size() > start && code.back() == 0)
            code.pop_back();
    }

private:
    void raise(std::uint64_t by) {
        low_ += by;
        if (low_ < by) [[unlikely]] {
            for (std::uint32_t* word = next_ - 1; ++*word == 0;)
                --word;
        }
    }

    void shift() {
        *next_++ = static_cast<std::uint32_t>(low_ >> 32);
        low_ <<= 32;
        range_ <<= 32;
    }

    std::uint32_t* first_;
    std::uint32_t* next_;
    std::uint64_t low_ = 0;
    std::uint64_t range_ = ~std::uint64_t{0};
};

/// Gives a symbol in range whatever the code.
class RangeDecoder {
public:
    explicit RangeDecoder(ByteView code) : reader_(code) {
        readWord();
        readWord();
    }

    template <std::size_t Bounds>
    unsigned take(const std::array<std::uint16_t, Bounds>& odds) {
        const std::uint64_t unit = range_ >> oddsBits;
        unsigned symbol = 0;
        while (symbol + 2 < Bounds && offset_ >= unit * odds[symbol + 1])
            ++symbol;
        offset_ -= unit * odds[symbol];
        range_ = unit * static_cast<unsigned>(odds[symbol + 1] - odds[symbol]);
        if (range_ >> 32 == 0) [[unlikely]] {
            range_ <<= 32;
            readWord();
        }
        return symbol;
    }

private:
    void readWord() {
        for (int i = 0; i < 4; ++i)
            offset_ = offset_ << 8 | reader_.byte();
    }

    ByteReader reader_;
    std::uint64_t offset_ = 0; ///< of the code from the low end of the range
    std::uint64_t range_ = ~std::uint64_t{0};
};

} // namespace bagh
