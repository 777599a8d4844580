#include "engine/search/blend.hpp"

#include <doctest/doctest.h>

namespace bagh::test {

TEST_CASE("a blend reaches a bound exactly when the search reaches the least for it") {
    for (const Score standing : {-3000, -7, 0, 450}) {
        for (int share = 1; share <= 3; ++share) {
            const Blend blend(standing, share);
            for (const Score bound : {lossIn(4), -3000, -101, -1, 0, 1, 250, 3000, winIn(3)}) {
                CHECK(blend.of(blend.leastFor(bound)) >= bound);
                CHECK(blend.of(blend.leastFor(bound) - 1) < bound);
            }
        }
    }
}

} // namespace bagh::test
