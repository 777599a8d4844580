// Nothing that is shown as exact may hold a move that changes the value.

#include "engine/analysis/advice.hpp"
#include "engine/analysis/review.hpp"
#include "engine/analysis/sample.hpp"
#include "engine/game/notation.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/solved.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace bagh::test {
namespace {

/// Calls `check(tables, sample)` for `count` critical positions of each of a few small games.
template <typename Check>
void forCriticalSamples(int count, Check check) {
    Random random(1);
    for (const char* variant : {"lenchoa", "hulimane", "kaooa", "hatdiviyan"}) {
        const auto tables = *Tables::open(solvedFolder(variant), builtInRules(variant));
        for (int left = count; left > 0;) {
            const auto samples = drawSamples(tables->rules(), *tables, {SampleKind::critical}, random);
            for (const Sample& sample : *samples) {
                INFO(variant, ": ", formatFen(tables->rules().board(), sample.position));
                if (left-- > 0) check(tables, sample);
            }
        }
    }
}

/// The value after a move may have a distance where the one before has none.
bool isKept(Value before, Value after) {
    return after == before || before == Value{after.verdict};
}

bool keepsItsValue(const Tables& tables, Game game, const Line& line) {
    game.play(line.moves.front());
    if (tables.probe(game.position())->beforeMove() != line.exact) return false;
    for (const Move move : std::span(line.moves).subspan(1)) {
        if (!game.legalMoves().contains(move)) return false;
        const Value before = *tables.probe(game.position());
        game.play(move);
        if (!isKept(before, tables.probe(game.position())->beforeMove())) return false;
    }
    return true;
}

} // namespace

TEST_CASE("in 1,000 critical positions, no move of any exact line changes the value, at any depth") {
    Searcher searcher(1);
    int positions = 0;
    std::size_t lines = 0;
    std::size_t moves = 0;
    forCriticalSamples(250, [&](const auto& tables, const Sample& sample) {
        const Game game(tables->rules(), sample.position);
        const auto check = [&](const Report& report) {
            CHECK(isKept(sample.valuation.value, report.lines.front().exact.value()));
            for (const Line& line : report.lines)
                CHECK_MESSAGE(keepsItsValue(*tables, game, line), formatMoves(game.board(), line.moves));
        };
        ++positions;
        const SearchOptions options{
            .multiPv = positions % 3 == 0 ? 1 : everyLine, .tables = tables, .traps = positions % 2 == 0};
        const SearchControl control = positions % 5 == 0 ? SearchControl{.onReport = check} : SearchControl{};
        searcher.clear();
        const Report report = searcher.search(game, {.depth = 5}, options, control);
        check(report);
        lines += report.lines.size();
        for (const Line& line : report.lines)
            moves += line.moves.size();
    });
    CHECK(moves > 3 * lines);
}

TEST_CASE("the coach's hint and the review's better move keep the value") {
    Searcher searcher(1);
    forCriticalSamples(40, [&](const auto& tables, const Sample& sample) {
        const std::vector<MoveValue>& moves = sample.valuation.moves;
        const auto valueOf = [&](Move move) { return std::ranges::find(moves, move, &MoveValue::move)->value; };
        Game game(tables->rules(), sample.position);
        const std::vector<Opinion> opinions = weighMoves(game, searcher, {.depth = 3}, {.tables = tables});
        CHECK(isKept(sample.valuation.value, valueOf(opinions.front().move)));
        for (const Opinion& opinion : opinions)
            CHECK((opinion.exact && opinion.value == valueOf(opinion.move)));

        game.play(opinions.back().move);
        const GradedMove graded = reviewGame(game, searcher, {.depth = 3}, {.tables = tables}).moves.front();
        CHECK(graded.isExact());
        CHECK(graded.grade >= Grade::mistake);
        CHECK(isKept(sample.valuation.value, valueOf(graded.best)));
        CHECK(std::ranges::is_permutation(graded.sound, sample.soundMoves()));
    });
}

} // namespace bagh::test
