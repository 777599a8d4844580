#include "engine/search/traps.hpp"
#include "engine/tables/solver/solver.hpp"
#include "engine/train/patches.hpp"
#include "engine/train/school.hpp"
#include "tests/engine/search/games.hpp"
#include "tests/harness/temp_folder.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

const Rules& smallGame() {
    static const Rules rules(*Catalog::parse(smallSquareSection)->find("square"));
    return rules;
}

SearchOptions perfectPlay(bool traps) {
    static const TempFolder folder;
    static const auto tables = [] {
        REQUIRE(solve(smallGame(), folder.path(), {}));
        return *Tables::open(folder.path(), smallGame());
    }();
    return {.tables = tables, .traps = traps};
}

Verdict verdictOf(const Game& game) {
    return perfectPlay(false).tables->probe(game.position())->verdict;
}

Game drawnGame(Random& random) {
    for (;;)
        if (Game game(smallGame(), randomPosition(smallGame(), random)); verdictOf(game) == Verdict::draw) return game;
}

/// With a network for sieges that has the same small hope of every move.
SearchOptions besiegingPlay() {
    const auto plan = train::planInputs(std::array{smallGame()}, network::Purpose::siege);
    network::Network blank = train::enrol({smallGame().variant().board, *plan}, 1, 1);
    for (network::Head& head : blank.weights.heads) {
        head.outputWeights = {};
        head.outputBiases.fill(-(3 << (network::signalBits + network::weightBits)));
    }
    SearchOptions options = perfectPlay(true);
    options.networks = std::make_shared<const network::Shelf>(encodeNetwork(blank));
    return options;
}

/// Plays until the side to move could bring a position about for the third time. False if it finds no such moves.
bool goBackAndForth(Game& game) {
    for (int ply = 0; ply < 7; ++ply) {
        const MoveList legal = game.legalMoves();
        const Move* const move = std::ranges::find_if(legal, [&](Move own) {
            if (ply < 2) return !own.isCapture();
            const Move before = game.moves()[game.moves().size() - 2];
            return own.from() == before.to() && own.to() == before.from();
        });
        if (move == legal.end()) return false;
        game.play(*move);
    }
    return !game.isOver();
}

constexpr std::uint64_t shortSearch = 50;

/// Whether a short search answers the move with a losing one.
bool snares(Game game, Move move) {
    game.play(move);
    if (game.isOver()) return false;
    game.play(searchAfresh(game, {.nodes = shortSearch}).bestMove());
    return verdictOf(game) == Verdict::win;
}

} // namespace

TEST_CASE("traps never cost value, and a search to a limit of work sets the same ones") {
    SearchOptions options = perfectPlay(true);
    SUBCASE("by baits alone") {}
    SUBCASE("with a network for sieges") {
        options = besiegingPlay();
    }
    Random random(1);
    int changed = 0;
    for (int i = 0; i < 60; ++i) {
        const Game game(smallGame(), randomPosition(smallGame(), random));
        if (game.isOver()) continue;
        INFO(describe(game));
        const Report report = searchAfresh(game, {.nodes = 4000}, options);
        CHECK(linesAreLegal(game, report));
        CHECK(report.nodes <= 4100);
        CHECK(report.lines.front().exact);
        CHECK(options.tables->probe(game.position().after(report.bestMove()))->beforeMove().verdict ==
              options.tables->probe(game.position())->verdict);
        CHECK(searchAfresh(game, {.nodes = 4000}, options).bestMove() == report.bestMove());
        changed += searchAfresh(game, {.nodes = 4000}, perfectPlay(false)).bestMove() != report.bestMove() ? 1 : 0;
    }
    CHECK(changed > 0);
}

TEST_CASE("a move that has caught the stand-in catches another short search far more often than the rest") {
    std::array<int, 2> moves{};
    std::array<int, 2> catches{};
    Random random(2);
    HashTable table(1);
    std::optional<Siege> siege;
    SUBCASE("by baits alone") {}
    SUBCASE("with a network for sieges") {
        siege.emplace(besiegingPlay().networks->findSiege(smallGame()));
    }
    for (int i = 0; i < 400; ++i) {
        Game game = drawnGame(random);
        while (game.isOver() || (siege && !Siege::isOn(game)))
            game = drawnGame(random);
        TableGuide guide(game, perfectPlay(true).tables.get());
        std::vector<RootMove> equals;
        for (const Move move : game.legalMoves())
            equals.push_back({.line = {.moves = {move}}});
        guide.rank(equals);
        std::erase_if(equals, [best = equals.front().rank](const RootMove& root) { return root.rank != best; });

        const SearchControl control;
        NodeTotal total = 0;
        Watch watch(control, 10000, std::nullopt, Watch::Time::now(), total);
        const SearchPlan plan{game, Width::selective, {}, table, guide};
        TrapFinder finder(plan, watch, shortSearch);
        const auto count = [&](bool isTrap, std::size_t place) {
            ++moves[isTrap ? 1 : 0];
            catches[isTrap ? 1 : 0] += snares(game, equals[place].move()) ? 1 : 0;
        };
        if (!siege) {
            const auto trap = finder.find(equals);
            count(trap.has_value(), trap.value_or(0));
        } else if (const std::size_t place = finder.besiege(equals, *siege); place != 0) {
            // Among equal hopes a siege leaves the first move only for one that catches the stand-in.
            count(true, place);
            count(false, 0);
        }
    }
    CHECK(catches[1] >= 5);
    CHECK(catches[1] * moves[0] > 10 * catches[0] * moves[1]);
}

TEST_CASE("a stop before the first trap still gets a sound move") {
    std::stop_source stop; // NOLINT(misc-const-correctness): only some libraries let a constant one stop
    stop.request_stop();
    Random random(3);
    Game game = drawnGame(random);
    while (!Siege::isOn(game))
        game = drawnGame(random);
    for (const SearchOptions& options : {perfectPlay(true), besiegingPlay()}) {
        const Report report = Searcher(1).search(game, {}, options, {.stop = stop.get_token()});
        CHECK(options.tables->probe(game.position().after(report.bestMove()))->verdict == Verdict::draw);
    }
}

TEST_CASE("a siege lasts while the goats have lost few, and into their first slides") {
    CHECK(Siege::isOn(gameOf("startpos")));
    CHECK(!Siege::isOn(gameOf("startpos moves c3")));
    CHECK(Siege::isOn(gameOf("T3T/5/5/5/T3T g 18 2")));
    CHECK(!Siege::isOn(gameOf("T3T/5/5/5/T3T g 17 3")));
    const std::string sliding = "GGGGG/GGTGG/GT1GG/G1TGG/T1GGG g 0 2 moves c1b1 c2b2 b1c1 b2c2 c1b1 c2b2";
    CHECK(Siege::isOn(gameOf(sliding)));
    CHECK(!Siege::isOn(gameOf(sliding + " b1c1 b3c3")));
}

TEST_CASE("the built-in network for sieges has hopes of the start, and serves no game under the ban") {
    const auto shelf = network::Shelf::builtIn();
    const Game game = gameOf("startpos");
    const auto prospects = Siege(shelf->findSiege(game.rules())).prospects(game);
    CHECK(prospects.size() == 21);
    CHECK(prospects.front().hope() > 0.1F);
    CHECK(std::ranges::is_sorted(prospects, std::greater(), &Siege::Prospect::logit));
    CHECK(!shelf->findSiege(builtInRules("baghchal", {.repetition = Repetition::forbid})));
    CHECK(!shelf->findSiege(builtInRules("aaduhuli")));
}

TEST_CASE("where the evaluation does not know what is level, a side that looks behind plays on with traps") {
    // Four goats are the least that it would give, and a third of this game's target is eight.
    const Rules rules = builtInRules("diviyankeliya");
    Random random(4);
    int farBehind = 0;
    for (int i = 0; i < 3000; ++i) {
        Game game(rules, randomPosition(rules, random));
        if (!game.position().isSliding() || !goBackAndForth(game)) continue;
        const auto repeats = [&](Move move) { return game.occurrences(game.position().after(move)) == 2; };
        Limits others{.depth = 1};
        std::ranges::remove_copy_if(game.legalMoves(), std::back_inserter(others.searchMoves), repeats);
        const Score score = searchAfresh(game, others).lines.front().score;
        if (others.searchMoves.empty() || score >= 0 || score == -800) continue;
        INFO(describe(game));
        CHECK(repeats(searchAfresh(game, {.depth = 1}).bestMove()));
        CHECK(repeats(searchAfresh(game, {.depth = 1}, {.traps = true}).bestMove()) == (score < -800));
        farBehind += score > -800 && score < -400 ? 1 : 0;
    }
    CHECK(farBehind > 0);
}

} // namespace bagh::test
