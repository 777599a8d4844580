#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace bagh {

/// Spreads every bit of `x` over the whole word, one to one (the SplitMix64 finaliser).
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
}

/// Random numbers that a seed fixes on every platform, which the standard distributions do not promise.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(scramble(seed)) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }

    /// A number from 0 to `bound` - 1.
    constexpr std::uint64_t below(std::uint64_t bound) { return next() % bound; }

    /// The same with no division, for a `bound` of up to 32 bits.
    constexpr std::uint64_t scaledBelow(std::uint64_t bound) { return (next() >> 32) * bound >> 32; }

    /// A number from 0 up to, but not including, 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    /// One of the `items`, which must not be empty.
    template <typename Items>
    constexpr auto pick(const Items& items) {
        return items[static_cast<std::size_t>(below(items.size()))];
    }

    /// Puts the `items` in a random order.
    template <typename Items>
    constexpr void shuffle(Items& items, std::uint64_t (Random::*draw)(std::uint64_t) = &Random::below) {
        for (std::size_t count = items.size(); count > 1; --count)
            std::swap(items[count - 1], items[static_cast<std::size_t>((this->*draw)(count))]);
    }

private:
    std::uint64_t state_;
};

} // namespace bagh
