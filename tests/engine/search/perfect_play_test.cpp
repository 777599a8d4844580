#include "engine/game/notation.hpp"
#include "tests/engine/search/games.hpp"
#include "tests/harness/solved.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <utility>

namespace bagh::test {
namespace {

constexpr std::array smallVariants{"lenchoa", "hulimane"};

std::shared_ptr<const Tables> tablesOf(const Rules& rules) {
    return *Tables::open(solvedFolder(rules.variant().name), rules);
}

Value valueOf(const Tables& tables, const Game& game, Move move) {
    return tables.probe(game.position().after(move))->beforeMove();
}

/// An unfinished game with no history.
Game freshGame(const Rules& rules, Random& random) {
    for (;;)
        if (Game game(rules, randomPosition(rules, random)); !game.isOver()) return game;
}

/// A move that draws by rule if there is one, and else any of those that lose slowest.
Move toughestDefence(const Tables& tables, Game& game, Random& random) {
    const auto toughness = [&](Move move) {
        const int rank = valueOf(tables, game, move).rank();
        game.play(move);
        const bool drawn = game.isOver() && !winner(game.ending());
        game.undo();
        return drawn ? 0 : rank;
    };
    std::vector<Move> toughest;
    for (const Move move : game.legalMoves()) {
        if (!toughest.empty() && toughness(move) > toughness(toughest.front())) toughest.clear();
        if (toughest.empty() || toughness(move) == toughness(toughest.front())) toughest.push_back(move);
    }
    return random.pick(toughest);
}

/// Plays to the end, the engine taking `engine`'s side against the toughest defence. Returns the plies played.
int playOut(Game& game, Side engine, const SearchOptions& options, Random& random) {
    constexpr int longestGame = 400;
    Searcher searcher(1);
    int plies = 0;
    for (; !game.isOver() && plies < longestGame; ++plies) {
        game.play(game.position().side == engine ? searcher.search(game, {.depth = 3}, options).bestMove()
                                                 : toughestDefence(*options.tables, game, random));
    }
    return plies;
}

} // namespace

TEST_CASE("with tables every move gets its exact value, best first, and a score that agrees") {
    Random random(11);
    for (const char* variant : smallVariants) {
        const Rules rules = builtInRules(variant);
        const auto tables = tablesOf(rules);
        for (int i = 0; i < 300; ++i) {
            const Game game = freshGame(rules, random);
            INFO(describe(game));
            const SearchOptions options{
                .multiPv = i % 2 == 0 ? 1 : everyLine, .threads = i % 10 == 0 ? 2U : 1U, .tables = tables};
            const Report report = searchAfresh(game, {.nodes = random.below(2000)}, options);
            CHECK(linesAreLegal(game, report));
            CHECK(report.tableHits >= game.legalMoves().size());

            const Value best = valueOf(*tables, game, report.bestMove());
            CHECK(best.verdict == tables->probe(game.position())->verdict);
            for (const Move move : game.legalMoves())
                CHECK(valueOf(*tables, game, move).rank() <= best.rank());
            for (const Line& line : report.lines) {
                const Value value = valueOf(*tables, game, line.moves.front());
                CHECK(line.exact == value);
                CHECK((line.score >= provenWinScore) == (value.verdict == Verdict::win));
                CHECK((line.score == drawScore) == (value.verdict == Verdict::draw));
                if (value.plies) CHECK(std::abs(forcedPlies(line.score).value_or(0)) == value.plies);
            }
        }
    }
}

TEST_CASE("every won game is converted with no repetition, and when sliding in exactly its stated distance") {
    Random random(12);
    int fromPlacement = 0;
    int longest = 0;
    for (const char* variant : smallVariants) {
        const Rules rules = builtInRules(variant);
        const SearchOptions options{.tables = tablesOf(rules)};
        for (int i = 0; i < 250; ++i) {
            Game game = i == 0 ? Game(rules) : freshGame(rules, random);
            const Position first = game.position();
            const Value value = *options.tables->probe(first);
            if (value.verdict == Verdict::draw) continue;
            const Side stronger = value.verdict == Verdict::win ? first.side : opponent(first.side);

            const int plies = playOut(game, stronger, options, random);
            INFO(describe(game));
            CHECK(winner(game.ending()) == stronger);
            CHECK(std::ranges::all_of(game.positions(), [&](Position each) { return game.occurrences(each) <= 1; }));
            fromPlacement += static_cast<int>(!first.isSliding());
            if (!first.isSliding()) continue;
            CHECK(plies == value.plies);
            longest = std::max(longest, plies);

            // As the loser, against the quickest attack, the engine lasts just as long.
            Game resisted(rules, first);
            CHECK(playOut(resisted, opponent(stronger), options, random) == value.plies);
        }
    }
    CHECK(fromPlacement > 100);
    CHECK(longest > 10);
}

TEST_CASE("what is called exact holds under the game's history and draw rules") {
    constexpr int horizon = 7;
    Random random(13);
    for (const HouseRules& house : drawRuleMixes()) {
        int estimates = 0;
        for (int i = 0; i < 300; ++i) {
            const Rules rules = builtInRules(random.pick(smallVariants), house);
            Game game = randomGame(rules, random);
            INFO(describe(game));
            const Report report = searchAfresh(game, {.depth = 2}, {.multiPv = everyLine, .tables = tablesOf(rules)});
            CHECK(linesAreLegal(game, report));
            for (const Line& line : report.lines) {
                estimates += static_cast<int>(!line.exact);
                const int plies = std::abs(forcedPlies(line.score).value_or(0));
                if (!line.exact && plies == 0) CHECK(std::abs(line.score) < provenWinScore);
                const bool drawn = line.exact == Value{Verdict::draw};
                if (!drawn && (plies == 0 || plies > horizon)) continue;

                game.play(line.moves.front());
                const Score truth = -forcedScore(game, drawn ? horizon - 2 : plies - 1);
                game.undo();
                CHECK(isForced(truth) != drawn);
                CHECK((truth > 0) == (line.score > 0));
            }
        }
        if (house.repetition == Repetition::off) CHECK(estimates == 0);
        if (house.repetition == Repetition::forbid || house.quietLimit > 0) CHECK(estimates > 100);
    }
}

TEST_CASE("a win that is called exact is converted, whatever the history or the quiet limit") {
    Random random(14);
    int wins = 0;
    for (int i = 0; i < 1500; ++i) {
        const Rules rules = builtInRules(random.pick(smallVariants), {.quietLimit = i % 2 == 0 ? 0 : 3 + (i % 11)});
        const SearchOptions options{.tables = tablesOf(rules)};
        Game game = randomGame(rules, random);
        const Report report = searchAfresh(game, {.depth = 2}, {.multiPv = everyLine, .tables = options.tables});
        const auto isExactWin = [](const Line& line) { return line.exact && line.exact->verdict == Verdict::win; };
        if (std::ranges::none_of(report.lines, isExactWin)) continue;
        ++wins;
        const Side side = game.position().side;
        playOut(game, side, options, random);
        INFO(describe(game));
        CHECK(isExactWin(report.lines.front()));
        CHECK(winner(game.ending()) == side);
    }
    CHECK(wins > 200);
}

TEST_CASE("where the rules overturn the tables, the search decides") {
    constexpr int horizon = 7;
    Random random(15);
    int overturned = 0;
    for (const HouseRules& house : drawRuleMixes()) {
        for (int i = 0; i < 400; ++i) {
            const Rules rules = builtInRules(random.pick(smallVariants), house);
            Game game = randomGame(rules, random);
            if (!game.position().isSliding()) continue;
            INFO(describe(game));
            const auto tables = tablesOf(rules);
            const Score truth = forcedScore(game, horizon);
            const Verdict stated = tables->probe(game.position())->verdict;
            overturned += static_cast<int>(truth > 0 && stated != Verdict::win);

            const Line best = searchAfresh(game, {.depth = horizon}, {.tables = tables}).lines.front();
            if (truth > 0) CHECK(best.score >= leastForcedScore);
            game.play(best.moves.front());
            if (truth >= 0) CHECK(forcedScore(game, horizon - 1) <= 0);
        }
    }
    CHECK(overturned > 0);
}

TEST_CASE("a lost position is not called lost while history offers a draw") {
    const Rules rules = builtInRules("lenchoa");
    const SearchOptions options{.tables = tablesOf(rules)};
    const std::string start = "1/1GT/1GG/2G t 0 2 moves c3b4 c1b1 b4c3";
    CHECK(searchAfresh(gameOf(start, rules), {.depth = 4}, options).lines.front().exact == Value{Verdict::loss, 2});

    const Game game = gameOf(start + " b1c1 c3b4 c1b1 b4c3", rules);
    const Report report = searchAfresh(game, {.depth = 4}, options);
    CHECK(formatMove(game.board(), report.bestMove()) == "b1c1");
    CHECK(report.lines.front().exact == Value{Verdict::draw});
}

TEST_CASE("searchmoves holds with tables, and the only good move takes no search") {
    Random random(16);
    const Rules rules = builtInRules("lenchoa");
    const SearchOptions options{.tables = tablesOf(rules)};
    int onlyMoves = 0;
    for (int i = 0; i < 200; ++i) {
        const Game game = freshGame(rules, random);
        INFO(describe(game));
        const Report all = searchAfresh(game, {.depth = 1}, {.multiPv = everyLine, .tables = options.tables});
        const Line& worst = all.lines.back();
        const Report confined = searchAfresh(game, {.depth = 3, .searchMoves = {worst.moves.front()}}, options);
        CHECK(confined.bestMove() == worst.moves.front());
        CHECK(confined.lines.front().exact == worst.exact);

        if (all.lines.size() < 2 || all.lines[0].exact == all.lines[1].exact) continue;
        ++onlyMoves;
        CHECK(searchAfresh(game, {.clock = Clock{std::chrono::hours(1)}}, options).depth == 1);
    }
    CHECK(onlyMoves > 20);
}

TEST_CASE("under a ban, a drawn position is probed only at the root, and a losing move takes a forced result") {
    Random random(17);
    const Rules rules = builtInRules("lenchoa", {.repetition = Repetition::forbid});
    const auto tables = tablesOf(rules);
    int cases = 0;
    for (int i = 0; i < 600; ++i) {
        const Game game = freshGame(rules, random);
        if (!game.position().isSliding() || tables->probe(game.position())->verdict != Verdict::draw) continue;
        ++cases;
        INFO(describe(game));
        const Report report = searchAfresh(game, {.depth = 10}, {.tables = tables});
        CHECK(report.tableHits == game.legalMoves().size());
        if (valueOf(*tables, game, report.bestMove()).verdict == Verdict::draw) continue;
        const Report all = searchAfresh(game, {.depth = 10}, {.multiPv = everyLine, .tables = tables});
        CHECK(std::ranges::any_of(all.lines, [](const Line& line) { return isForced(line.score); }));
    }
    CHECK(cases > 20);
}

TEST_CASE("estimates never rise from one line to the next, and a sure draw scores 0 whatever is favoured") {
    Random random(18);
    for (int i = 0; i < 300; ++i) {
        const Rules rules = builtInRules(random.pick(smallVariants), {.quietLimit = 1 + (i % 6)});
        const Game game = freshGame(rules, random);
        INFO(describe(game));
        const auto tables = i % 4 == 0 ? nullptr : tablesOf(rules);
        const Report report = searchAfresh(
            game, {.depth = 3}, {.multiPv = everyLine, .tables = tables, .variety = true, .seed = random.next()});
        Score above = provenWinScore;
        for (const Line& line : report.lines) {
            if (line.exact || std::abs(line.score) >= provenWinScore) continue;
            CHECK(line.score <= std::exchange(above, line.score));
        }
    }
    const Game drawn = gameOf("T/3/GGG/GGG t 0 0", builtInRules("lenchoa", {.quietLimit = 1}));
    for (std::uint64_t seed = 1; seed <= 10; ++seed)
        CHECK(searchAfresh(drawn, {.depth = 3}, {.variety = true, .seed = seed}).lines.front().score == drawScore);
}

} // namespace bagh::test
