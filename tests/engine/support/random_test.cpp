#include "engine/support/random.hpp"

#include <doctest/doctest.h>

#include <array>

namespace bagh {

TEST_CASE("seed 0 gives the published SplitMix64 sequence") {
    Random random(0);
    CHECK(random.next() == 0xe220a8397b1dcdaf);
    CHECK(random.next() == 0x6e789e6aa1b965f4);
    CHECK(random.next() == 0x06c45d188009454f);
}

TEST_CASE("below and pick spread evenly over their range") {
    Random random(1);
    constexpr std::array<std::size_t, 3> items{0, 1, 2};
    std::array<int, 3> counts{};
    for (int i = 0; i < 3000; ++i)
        ++counts.at(random.pick(items));
    for (const int count : counts)
        CHECK(count == doctest::Approx(1000).epsilon(0.1));
}

} // namespace bagh
