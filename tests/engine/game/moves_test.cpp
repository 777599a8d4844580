#include "engine/game/moves.hpp"
#include "engine/game/notation.hpp"
#include "engine/game/perft.hpp"
#include "engine/game/symmetry.hpp"
#include "tests/engine/game/plain_rules.hpp"
#include "tests/harness/boards.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>

namespace bagh {
namespace {

/// The FEN after each move, by the route that is written for it.
using Outcomes = std::multimap<std::vector<Point>, std::string>;

template <typename Set>
Outcomes generatedOutcomes(const Rules& rules, const PositionOn<Set>& position) {
    Outcomes outcomes;
    for (const MoveOn<Set> move : generateMoves(rules, position))
        outcomes.emplace(routeOf(rules.board(), static_cast<Move>(move)),
                         formatFen(rules.board(), recast<PointSet>(position.after(move))));
    CHECK(countMoves(rules, position) == std::ssize(outcomes));
    CHECK(canMove(rules.graph<Set>(), position) == !outcomes.empty());
    return outcomes;
}

void checkAgainstPlainRules(const Rules& rules, Position position) {
    Outcomes expected;
    std::set<std::string> reached;
    const Game game(rules, position);
    int chainsToRead = 20;
    for (const auto& [route, fen] : test::plainRoutes(rules, position)) {
        if (reached.insert(fen).second) expected.emplace(route, fen);
        if (route.size() > 2 && chainsToRead-- > 0)
            CHECK(formatFen(rules.board(), position.after(*moveAlong(game, route))) == fen);
    }
    CHECK(generatedOutcomes(rules, position) == expected);
    if (rules.isNarrowFrom(position)) CHECK(generatedOutcomes(rules, recast<NarrowSet>(position)) == expected);
}

void forRandomPositions(void (*check)(const Rules&, Position)) {
    Random random(1);
    for (const Rules& rules : assortedRules()) {
        for (int i = 0; i < 40; ++i) {
            const Position position = randomPosition(rules, random);
            INFO(rules.variant().name, " ", formatFen(rules.board(), position));
            check(rules, position);
        }
    }
}

void checkPerft(const Game& game, const std::vector<std::uint64_t>& counts) {
    int depth = 0;
    for (const std::uint64_t count : counts)
        CHECK(perft(game.rules(), game.position(), ++depth) == count);
}

} // namespace

TEST_CASE("move generation agrees with walking the lines") {
    forRandomPositions(checkAgainstPlainRules);
}

TEST_CASE("hanging goats and trapped tigers agree with the tigers' moves") {
    forRandomPositions([](const Rules& rules, Position position) {
        Position tigersToMove = position;
        tigersToMove.side = Side::tigers;
        PointSet prey;
        PointSet mobile;
        std::size_t captures = 0;
        for (const Move move : generateMoves(rules, tigersToMove)) {
            mobile |= PointSet::of(move.from());
            if (move.isCapture()) prey |= PointSet::of(move.prey());
            captures += move.isCapture() ? 1U : 0U;
        }
        CHECK(hangingGoats(rules.board(), position) == prey);
        CHECK(generateCaptures(rules, tigersToMove).size() == captures);
        if (position.tigersInHand == 0) CHECK(trappedTigers(rules.board(), position) == position.tigers - mobile);
    });
}

TEST_CASE("a move keeps every piece accounted for") {
    forRandomPositions([](const Rules& rules, Position position) {
        for (const Move move : generateMoves(rules, position))
            CHECK(rules.admits(position.after(move)));
    });
}

TEST_CASE("positions and moves read back as they were written") {
    forRandomPositions([](const Rules& rules, Position position) {
        const auto read = parseFen(rules, formatFen(rules.board(), position));
        REQUIRE(read);
        CHECK(*read == position);
        const Game game(rules, position);
        for (const Move move : game.legalMoves())
            for (const MoveStyle style : {MoveStyle::plain, MoveStyle::drop})
                CHECK(*parseMove(game, formatMove(rules.board(), move, style)) == move);
    });
}

TEST_CASE("mirror images have mirrored moves and one canonical form") {
    forRandomPositions([](const Rules& rules, Position position) {
        const Board& board = rules.board();
        std::vector<Position> images;
        for (const Permutation& symmetry : board.symmetries()) {
            const Position image = images.emplace_back(transformed(position, symmetry));
            std::vector<Position> mirrored;
            for (const Move move : generateMoves(rules, position))
                mirrored.push_back(transformed(position.after(move), symmetry));
            CHECK(std::ranges::is_permutation(mirrored, generateMoves(rules, image), {}, {},
                                              [&](Move move) { return image.after(move); }));
            CHECK(canonical(board, image) == canonical(board, position));
        }
        CHECK(images.front() == position);
        CHECK(std::ranges::count(images, canonical(board, position)) > 0);
    });
}

TEST_CASE("a point with 15 rays offers every one of its jumps") {
    const Rules hub(*Catalog::parse(hubSection("hub"))->find("hub"));
    const Game game = gameOf("T/GT/GT/GT/G1/G1/G1/G1/G1/G1/G1/G1/G1/G1/G1/G2 t 5 0", hub);
    CHECK(hangingGoats(hub.board(), game.position()).size() == 12);
    checkAgainstPlainRules(hub, game.position());
}

TEST_CASE("a position with hundreds of chains has them all") {
    const Game game = gameOf("TG1G1/G1G1G/1G1G1/GGG1G/1G1GT t 0 7", builtInRules("baghguti"));
    CHECK(game.legalMoves().size() > NarrowMoveList::capacity);
    checkAgainstPlainRules(game.rules(), game.position());
}

TEST_CASE("two tigers' round trips over the same goats are one move") {
    const Catalog catalog = *Catalog::parse(R"([rings]
        points = a3 b3 c3 d3 / a2 b2 c2 d2 / a1 b1 c1 d1
        lines = a3 a2 b3, b3 b2 c3, c3 c2 d3, d3 d2 a3, a1 a2 b1, b1 b2 c1, c1 c2 d1, d1 d2 a1
        tigers = a3 a1
        herd = a2 b2 c2 d2
        goats = 4
        captures = 4
        first = tigers
        jumps = chain)");
    const Game game(Rules(*catalog.find("rings")));
    checkAgainstPlainRules(game.rules(), game.position());
    CHECK(formatMove(game.board(), *parseMove(game, "a1d1c1b1a1")) == "a3b3c3d3a3");
}

TEST_CASE("perft gives the known counts") {
    checkPerft(gameOf("startpos"), {21, 252, 5052, 68204, 1304788, 18592000});
    checkPerft(gameOf("GGGGG/GGTGG/GT1GG/G1TGG/T1GGG g 0 2"), {8, 52, 442, 2217, 19862, 109221, 1083728});
    checkPerft(gameOf("startpos", builtInRules("aadupuli")), {20, 120, 2286, 19406});
    checkPerft(gameOf("startpos", builtInRules("kaooa")), {10, 90, 720, 1960, 14000, 38720});
    checkPerft(gameOf("startpos", builtInRules("baghguti")), {28, 356, 10188, 169452});
    checkPerft(gameOf("startpos", builtInRules("adugo")), {3, 29, 148, 2005, 9170});
    checkPerft(gameOf("startpos", builtInRules("foxandgeese")), {20, 247, 955, 15601, 70746});
}

TEST_CASE("perft ends at the capture target, and gives no count once stopped") {
    const Game won = gameOf("T3T/5/5/5/T3T g 15 5");
    CHECK(perft(won.rules(), won.position(), 0) == 1);
    checkPerft(won, {0, 0, 0});

    std::stop_source source; // NOLINT(misc-const-correctness): only some libraries let a const source stop
    source.request_stop();
    CHECK(!perft(won.rules(), won.rules().start(), maxPerftDepth, source.get_token()));
}

} // namespace bagh
