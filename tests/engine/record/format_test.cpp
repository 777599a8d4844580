#include "engine/support/random.hpp"
#include "engine/support/text.hpp"
#include "tests/engine/record/games.hpp"
#include "tests/harness/refusal.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace bagh::test {
namespace {

std::string lastFen(const Record& record) {
    return formatFen(record.game.board(), record.game.position());
}

Game randomGame(const Rules& rules, Position start, Random& random) {
    Game game(rules, start);
    for (std::uint64_t left = random.below(120); left > 0 && !game.isOver(); --left)
        game.play(random.pick(game.legalMoves()));
    return game;
}

} // namespace

TEST_CASE("a record states its format, its rules and its start") {
    const Rules rules = builtInRules("aaduhuli", {.captures = 4, .repetition = Repetition::forbid, .quietLimit = 30});
    const Record record{
        *parseGame(rules, "T/2G3/6/6/T2T t 14 0 moves c5c3 d4 b1b2"),
        GameOutcome::tigers,
        {{"White", "Meena"}},
        {{.after = 1, .text = "a capture"}, {.after = 2, .text = "hangs"}, {.after = 3, .text = "+1.00/3"}}};
    CHECK(formatRecord(record) == R"([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Meena"]
[Black "?"]
[Result "0-1"]
[BaghFormat "1"]
[Variant "aaduhuli"]
[Goats "15"]
[Captures "4"]
[Repetition "forbid"]
[QuietLimit "30"]
[SetUp "1"]
[FEN "T/2G3/6/6/T2T t 14 0"]

1... c5c3 {a capture} 2. d4 {hangs} 2... b1b2 {+1.00/3} 0-1

)");
}

TEST_CASE("the sample of format 1 reads, with a variant that only its tags define") {
    const std::string text = sampleText("format-1.pgn");
    const auto entries = readRecords(text);
    REQUIRE(entries.size() == 2);
    const Record& first = *entries[0].record;
    CHECK(first.game.rules().variant().name == "tiny");
    CHECK(first.game.rules().repetition() == Repetition::forbid);
    CHECK(first.tag("seed") == "1");
    CHECK(lastFen(first) == "1GG/3/T2 g 3 2");
    CHECK(first.game.ending() == Ending::captures);
    CHECK(entries[1].record->game.ending() == Ending::tigersTrapped);

    // Written again, it has gained only the tags that PGN requires.
    const std::string again = formatRecord(first) + formatRecord(*entries[1].record);
    auto before = splitLines(text);
    auto after = splitLines(again);
    CHECK(std::erase(after, "[Site \"?\"]") + std::erase(after, "[Date \"????.??.??\"]") == 4);
    std::ranges::sort(before);
    std::ranges::sort(after);
    CHECK(before == after);
}

TEST_CASE("any game comes back as it was written") {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Rules rules(random.pick(Catalog::builtIn().variants()),
                          {.captures = static_cast<int>(random.below(4)),
                           .repetition = static_cast<Repetition>(random.below(3)),
                           .quietLimit = 20 * static_cast<int>(random.below(2))});
        const Position start = round % 2 == 0 ? rules.start() : randomGame(rules, rules.start(), random).position();
        const Game game = randomGame(rules, start, random);
        const std::string text = formatRecord({game, outcomeOf(game.ending()), {}, {{.text = "first"}}});
        CAPTURE(text);
        const Record copy = onlyGame(text);
        CHECK(std::ranges::equal(copy.game.positions(), game.positions()));
        CHECK(copy.game.ending() == game.ending());
        CHECK(formatRecord(copy) == text);
    }
}

TEST_CASE("names and comments stay text") {
    const Game game = *parseGame(builtInRules(), "startpos moves c3 a1b2");
    for (const std::string name : {R"(a "quoted" name)", R"(C:\bots\)", R"(x"] [Result "1-0"] 1. a3 {)", "बाघ ; # 0-1"})
        CHECK(onlyGame(formatRecord({game, GameOutcome::none, {{"White", name}}})).tag("White") == name);

    const Record record =
        onlyGame(formatRecord({game,
                               GameOutcome::none,
                               {{"White", "two\n[Black \"lines\"]"}},
                               {{.after = 1, .text = "} d3 1-0 {"}, {.after = 2, .text = "\n[Event \"x\"]"}}}));
    CHECK(record.tags.size() == 1);
    CHECK(record.game.moves().size() == 2);
    CHECK(record.outcome == GameOutcome::none);
}

TEST_CASE("the rules decide a finished game, and the record decides any other") {
    CHECK(gamesIn("[FEN \"TG2T/5/5/5/T3T t 15 4\"]\n1... a5c5 1-0") == Lines{"a5c5 0-1"});
    CHECK(gamesIn("1. c3 a1b2 1-0") == Lines{"c3 a1b2 1-0"});
    CHECK(gamesIn("[Result \"1/2-1/2\"]\n1. c3") == Lines{"c3 1/2-1/2"});
}

TEST_CASE("tags win over the reader's defaults") {
    RecordDefaults defaults;
    defaults.variant = builtInRules("lenchoa").variant();
    const auto entries = readRecords("1. a1 *\n[Variant \"AaduHuli\"]\n1. f4 *\n1. b1 *", defaults);
    REQUIRE(entries.size() == 3);
    CHECK(lastFen(*entries[0].record) == "T/3/3/G2 t 5 0");
    CHECK(lastFen(*entries[1].record) == "T/5G/6/6/T2T t 14 0");
    CHECK(lastFen(*entries[2].record) == "T/3/3/1G1 t 5 0");
}

TEST_CASE("a FEN tag may say startpos") {
    CHECK(lastFen(*readRecords("[FEN \"startpos\"]\n1. c3 *").at(0).record) == "T3T/5/2G2/5/T3T t 19 0");
}

TEST_CASE("unsound tags are refused by name") {
    const auto read = [](std::string_view tags) { return readRecords(fmt::format("{}\n1. c3 *", tags)).at(0).record; };
    checkRefused(read("[BaghFormat \"3\"]"), "newer");
    checkRefused(read("[Variant \"chess\"]"), "'chess'");
    checkRefused(read("[Goats \"many\"]"), "the Goats tag");
    checkRefused(read("[Repetition \"twice\"]"), "'twice'");
    checkRefused(read("[FEN \"T3T/5/5/5 g 20 0\"]"), "T3T/5/5/5");
    checkRefused(read("[Points \"a1 b1\"]"), "no sound variant");
}

TEST_CASE("XBoard's saved games read to their ends") {
    const auto entries = readRecords(sampleText("xboard.pgn"));
    REQUIRE(entries.size() == 2);
    const Record& square = *entries[0].record;
    CHECK(square.game.moves().size() == 63);
    CHECK(square.game.position().captured == 2);
    CHECK(square.game.ending() == Ending::repetition);
    CHECK(square.notes.at(2).text == "+0.18/2");

    const Record& triangle = *entries[1].record;
    CHECK(triangle.game.rules().variant().name == "aaduhuli");
    CHECK(triangle.game.moves().size() == 170);
    CHECK(triangle.game.position().captured == 1);
    CHECK(triangle.game.ending() == Ending::repetition);
}

} // namespace bagh::test
