#include "engine/game/moves.hpp"
#include "engine/game/notation.hpp"
#include "engine/game/perft.hpp"
#include "engine/game/symmetry.hpp"
#include "tests/harness/boards.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace bagh {
namespace {

/// The moves of a position, found by walking every line both ways and using none of the board's tables.
std::vector<Move> naiveMoves(const Board& board, Position position) {
    const auto empty = [&](Point point) { return !position.occupied().contains(point); };
    const bool goats = position.side == Side::goats;
    std::vector<Move> moves;
    if (goats && position.hand > 0) {
        for (Point point = 0; point < board.size(); ++point)
            if (empty(point)) moves.push_back(Move::place(point));
        return moves;
    }
    for (BoardLine line : board.plan().lines) {
        for (int way = 0; way < 2; ++way, std::ranges::reverse(line)) {
            for (std::size_t i = 0; i + 1 < line.size(); ++i) {
                if (!(goats ? position.goats : position.tigers).contains(line[i])) continue;
                if (empty(line[i + 1])) moves.push_back(Move::slide(line[i], line[i + 1]));
                if (!goats && i + 2 < line.size() && position.goats.contains(line[i + 1]) && empty(line[i + 2]))
                    moves.push_back(Move::jump(line[i], line[i + 1], line[i + 2]));
            }
        }
    }
    return moves;
}

std::multiset<std::uint16_t> inAnyOrder(std::span<const Move> moves) {
    std::multiset<std::uint16_t> bits;
    for (const Move move : moves)
        bits.insert(move.bits());
    return bits;
}

void forRandomPositions(void (*check)(const Rules&, Position)) {
    Random random(1);
    for (const Rules& rules : assortedRules()) {
        for (int i = 0; i < 80; ++i) {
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
    forRandomPositions([](const Rules& rules, Position position) {
        const std::vector<Move> expected = naiveMoves(rules.board(), position);
        CHECK(inAnyOrder(generateMoves(rules.board(), position)) == inAnyOrder(expected));
        CHECK(countMoves(rules.board(), position) == static_cast<int>(expected.size()));
    });
}

TEST_CASE("hanging goats and trapped tigers agree with the tigers' moves") {
    forRandomPositions([](const Rules& rules, Position position) {
        Position tigersToMove = position;
        tigersToMove.side = Side::tigers;
        PointSet prey;
        PointSet mobile;
        for (const Move move : naiveMoves(rules.board(), tigersToMove)) {
            mobile |= PointSet::of(move.from());
            if (move.isCapture()) prey |= PointSet::of(move.prey());
        }
        CHECK(hangingGoats(rules.board(), position) == prey);
        CHECK(trappedTigers(rules.board(), position) == position.tigers - mobile);
    });
}

TEST_CASE("a move keeps every piece accounted for") {
    forRandomPositions([](const Rules& rules, Position position) {
        for (const Move move : generateMoves(rules.board(), position)) {
            const Position next = position.after(move);
            CHECK(next.side != position.side);
            CHECK(next.tigers.size() == rules.tigers());
            CHECK((next.tigers & next.goats).empty());
            CHECK(next.occupied().contains(move.to()));
            CHECK(next.goats.size() + next.hand + next.captured == rules.goats());
            CHECK(next.captured - position.captured == (move.isCapture() ? 1 : 0));
        }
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
        for (const PointMap& symmetry : board.symmetries()) {
            const Position image = images.emplace_back(transformed(position, symmetry));
            const auto mapped = [&](Point point) { return symmetry(PointSet::of(point)).first(); };
            std::vector<Move> mirrored;
            for (const Move move : generateMoves(board, position))
                mirrored.push_back(Move::jump(mapped(move.from()), mapped(move.prey()), mapped(move.to())));
            CHECK(inAnyOrder(generateMoves(board, image)) == inAnyOrder(mirrored));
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
    CHECK(inAnyOrder(game.legalMoves()) == inAnyOrder(naiveMoves(hub.board(), game.position())));
}

TEST_CASE("perft gives the known counts") {
    checkPerft(gameOf("startpos"), {21, 252, 5052, 68204, 1304788, 18592000});
    checkPerft(gameOf("GGGGG/GGTGG/GT1GG/G1TGG/T1GGG g 0 2"), {8, 52, 442, 2217, 19862, 109221, 1083728});
    checkPerft(gameOf("startpos", builtInRules("aadupuli")), {20, 120, 2286, 19406});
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
