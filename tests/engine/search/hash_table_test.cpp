#include "engine/search/hash_table.hpp"
#include "tests/engine/search/games.hpp"

#include <doctest/doctest.h>

#include <set>
#include <thread>

namespace bagh::test {
namespace {

/// Keys below 2 to the 32 all fall into the first bucket, which holds this many.
constexpr std::uint64_t bucketSlots = 4;

HashEntry entryOfDepth(int depth, Bound bound = Bound::lower) {
    return {Move::place(3).tag(), 10 * depth, depth, bound};
}

int storedDepth(const HashTable& table, std::uint64_t key) {
    return table.probe(key).value_or(HashEntry{.depth = -1}).depth;
}

} // namespace

TEST_CASE("an entry comes back whole, and only for its own key") {
    HashTable table(1);
    CHECK(!table.probe(0));
    Random random(9);
    for (const Score score : {lossIn(0), -1, drawScore, winIn(1)}) {
        for (const Bound bound : {Bound::none, Bound::upper, Bound::lower, Bound::exact}) {
            const std::uint64_t key = random.next();
            table.store(key, {Move::jump(63, 62, 61).tag(), score, maxDepth, bound});
            const HashEntry found = table.probe(key).value_or(HashEntry{});
            CHECK(found.moveTag == Move::jump(63, 62, 61).tag());
            CHECK(found.score == score);
            CHECK(found.depth == maxDepth);
            CHECK(found.bound == bound);
            CHECK(!table.probe(key ^ 1));
        }
    }
}

TEST_CASE("a key tells apart the side to move, the hand, the kinds of piece and the kind of search") {
    const Position position{PointSet(1), PointSet(2), 5, 0, Side::goats};
    const std::set keys{
        hashKey(position), hashKey(position, 1), hashKey({PointSet(1), PointSet(2), 5, 0, Side::tigers}),
        hashKey({PointSet(1), PointSet(2), 4, 1, Side::goats}), hashKey({PointSet(2), PointSet(1), 5, 0, Side::goats})};
    CHECK(keys.size() == 5);
}

TEST_CASE("a full bucket gives up its shallowest entry, and in time its old ones") {
    HashTable table(1);
    for (std::uint64_t key = 1; key <= bucketSlots; ++key)
        table.store(key, entryOfDepth(key == 3 ? 5 : 20));
    table.store(100, entryOfDepth(2));
    CHECK(storedDepth(table, 3) == -1);
    CHECK(storedDepth(table, 1) == 20);
    CHECK(storedDepth(table, 100) == 2);

    for (int searches = 0; searches < 10; ++searches)
        table.age();
    CHECK(storedDepth(table, 1) == 20);
    for (std::uint64_t key = 201; key <= 200 + bucketSlots; ++key)
        table.store(key, entryOfDepth(2));
    CHECK(storedDepth(table, 1) == -1);
    CHECK(storedDepth(table, 201) == 2);
}

TEST_CASE("a shallow bound does not replace a deep one, and an entry with no move keeps the old move") {
    HashTable table(1);
    table.store(7, entryOfDepth(20));
    table.store(7, entryOfDepth(2));
    CHECK(storedDepth(table, 7) == 20);
    table.store(7, {0, 0, 21, Bound::upper});
    CHECK(storedDepth(table, 7) == 21);
    CHECK(table.probe(7).value_or(HashEntry{}).moveTag == Move::place(3).tag());
}

TEST_CASE("clearing empties the table, and the fill counts only the present search") {
    HashTable table(1);
    CHECK(table.permille() == 0);
    Random random(10);
    std::uint64_t key = 0;
    for (int i = 0; i < 400000; ++i)
        table.store(key = random.next(), entryOfDepth(3));
    CHECK(table.permille() > 990);
    table.age();
    CHECK(table.permille() == 0);
    CHECK(table.probe(key));
    table.clear();
    CHECK(!table.probe(key));
}

TEST_CASE("threads that fight over one bucket never read each other's entries") {
    HashTable table(1);
    std::atomic<int> hits = 0;
    std::atomic<int> mixUps = 0;
    const auto fight = [&](std::uint64_t seed) {
        Random random(seed);
        for (int i = 0; i < 100000; ++i) {
            const std::uint64_t written = 1 + random.below(3 * bucketSlots);
            table.store(scramble(written) >> 32, entryOfDepth(static_cast<int>(written)));
            const std::uint64_t read = 1 + random.below(3 * bucketSlots);
            const int depth = storedDepth(table, scramble(read) >> 32);
            if (depth >= 0) ++(depth == static_cast<int>(read) ? hits : mixUps);
        }
    };
    {
        const std::jthread first(fight, 1U);
        const std::jthread second(fight, 2U);
    }
    CHECK(hits > 0);
    CHECK(mixUps == 0);
}

TEST_CASE("a second search of a position builds on the first, and a table that does not fit is refused") {
    const Game game = gameOf("startpos");
    Searcher searcher(4);
    const std::uint64_t first = searcher.search(game, {.depth = 10}).nodes;
    CHECK(!searcher.resizeHash(std::size_t{1} << 40));
    CHECK(searcher.search(game, {.depth = 10}).nodes < first / 2);
}

} // namespace bagh::test
