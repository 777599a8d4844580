#include "engine/tables/cache.hpp"

#include <doctest/doctest.h>

namespace bagh::test {

TEST_CASE("a cache drops what was used longest ago, but not from under those who hold it") {
    Cache<int> cache(25000);
    cache.add(1, 10, 10000);
    const auto held = cache.add(2, 20, 10000);
    REQUIRE(cache.find(1) != nullptr);
    cache.add(3, 30, 10000);
    CHECK(cache.find(2) == nullptr);
    CHECK(*held == 20);
    CHECK(*cache.find(1) == 10);
    CHECK(*cache.find(3) == 30);
}

TEST_CASE("a cache hands back an item that is beyond its budget, and counts a key once") {
    Cache<int> cache(25000);
    CHECK(*cache.add(1, 10, 30000) == 10);
    CHECK(cache.find(1) == nullptr);
    for (const int key : {2, 3, 3})
        cache.add(static_cast<std::uint64_t>(key), key, 10000);
    CHECK(cache.find(2) != nullptr);
}

} // namespace bagh::test
