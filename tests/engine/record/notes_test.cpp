// PGN's tokens, and the tree of comments, marks and side lines.
#include "engine/support/text.hpp"
#include "tests/engine/record/games.hpp"
#include "tests/harness/random_records.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace bagh::test {
namespace {

/// The moves and notes of a text's one game as they are written again, on one line.
std::string rewritten(std::string_view text) {
    const std::string written = formatRecord(onlyGame(text));
    CHECK(formatRecord(onlyGame(written)) == written);
    return fmt::to_string(fmt::join(splitWords(std::string_view(written).substr(written.find("\n\n"))), " "));
}

std::size_t depthOf(const std::vector<Note>& notes) {
    std::size_t depth = 0;
    for (const Note& note : notes)
        if (note.kind == Note::Kind::sideLine) depth = std::max(depth, 1 + depthOf(note.notes));
    return depth;
}

} // namespace

TEST_CASE("only two moves need a space between them") {
    checkEach({"1. c3(1. c2) a1a2 *", "1.c3(1.c2)a1a2*", "1.c3(c2)1...a1a2(1...e1e2(1...a5a4))*", "1. c3$1 a1a2$14*",
               "1.c3{x}a1a2{y}*", "1.c3!?a1a2!*", R"([Event"x"][Round"1"]1.c3 a1a2*)",
               "[\nEvent\n\"x\"\n]\n1 . c3 1 ... a1a2 *", "1. c3;x\n%y\na1a2", "1. c3 (1. c2 *) a1a2", "1.c3 1…a1a2",
               "1. **c3** a1a2", "mC3(mC2) mA5A4"},
              {"c3 a1a2 *"});
    CHECK(gamesIn("1. c3 a1a2 1-0 (1... a1b1\n2. c1)") == Lines{"c3 a1a2 1-0"});
    CHECK(gamesIn("1.c3*1.c2 1-0[Round \"3\"]1.c4 0-1") == Lines{"c3 *", "c2 1-0", "c4 0-1"});
}

TEST_CASE("an annotator's signs become PGN's glyphs, wherever they stand") {
    for (const auto& [sign, glyph] : {std::pair{"=", "$10"},
                                      {"±", "$16"},
                                      {"∓", "$17"},
                                      {"+-", "$18"},
                                      {"−+", "$19"},
                                      {"+/–", "$16"},
                                      {"⩲", "$14"},
                                      {"=+", "$15"},
                                      {"∞", "$13"},
                                      {"?!", "$6"},
                                      {"‼", "$3"},
                                      {"!±", "$1 $16"},
                                      {"(?)", "$2"}})
        for (const char* space : {"", " "})
            CHECK(rewritten(fmt::format("1. c3{0}{1} a1a2{0}{1}\n2. d3 *", space, sign)) ==
                  fmt::format("1. c3 {0} 1... a1a2 {0} 2. d3 *", glyph));
}

TEST_CASE("comments, marks and nested side lines come back in their order") {
    const std::string text = "{An old game.} 1. c3 $1 {the centre} {again} 1... a1b2 (1... a1a2 $6 2. d3 (2. b3 {bold} "
                             "2... a2a1) (2. c2) 2... a2a1) (1... e5d4) 2. d3 $4 2... b2d4 0-1";
    CHECK(rewritten(text) == text);
    const Record record = onlyGame(text);
    CHECK(formatMoves(record.game.board(), record.game.moves()) == "c3 a1b2 d3 b2d4");
    CHECK(record.notes.at(4).after == 2);
    CHECK(formatMoves(record.game.board(), record.notes.at(4).moves) == "a1a2 d3 a2a1");
    CHECK(depthOf(record.notes) == 2);
}

TEST_CASE("random trees of notes come back exactly as they were written") {
    Random random(17);
    std::size_t deepest = 0;
    for (std::size_t round = 0; round < 300; ++round) {
        const Record record = randomRecord(Rules(random.pick(Catalog::builtIn().variants())), random);
        const std::string written = formatRecord(record);
        INFO(written);
        const Record read = onlyGame(written);
        REQUIRE(std::ranges::equal(read.game.moves(), record.game.moves()));
        REQUIRE((read.notes == record.notes));
        REQUIRE((read.tags == record.tags));
        deepest = std::max(deepest, depthOf(read.notes));
    }
    CHECK(deepest == 4);
}

TEST_CASE("a comment keeps its paragraphs, its spaces and its braces") {
    CHECK(onlyGame("1. c3 {one\r\ntwo\r\n \r\n\r\nthree  {four\n\n} *").notes.at(0).text == "one two\n\nthree  {four");
    CHECK(rewritten("1. c3 ; a {set}\n(1. c2 ; }\n) a1a2") == "1. c3 ; a {set} (1. c2 ; } ) 1... a1a2 *");
}

TEST_CASE("words in brackets, remarks and titles are kept as comments") {
    CHECK(rewritten("Club night\n1. c3 (1. c2 is safer (I think)) a1a2 ; or b1\n2. d3 (2024) 1-0 on time") ==
          "{Club night} 1. c3 (1. c2 {is safer (I think)}) 1... a1a2 {or b1} 2. d3 {2024} {on time} 1-0");
}

TEST_CASE("side lines past the limit of depth are kept as text") {
    std::string text = "1. c3";
    for (int depth = 0; depth < 20'000; ++depth)
        text += " (c2";
    const Record record = onlyGame(text + std::string(20'000, ')') + " a1a2 *");
    CHECK(record.game.moves().size() == 2);
    CHECK(depthOf(record.notes) == maxSideLineDepth);
    CHECK(std::ranges::count(formatRecord(record), '2') == 20'000 + 2); // with those of a1a2 and of the 20 goats
}

TEST_CASE("a long comment is kept whole, in lines of under 80 characters") {
    std::string comment = "start";
    for (int word = 0; word < 2000; ++word)
        comment += word % 2 == 0 ? " %escape" : " [Tag \"x\"] word";
    const std::string written = formatRecord(onlyGame(fmt::format("1. c3 {{{}}} a1a2", comment)));
    for (const std::string_view line : splitLines(written))
        REQUIRE(line.size() < 80);
    CHECK(onlyGame(written).notes.at(0).text == comment);
}

TEST_CASE("the seven tags of the roster come first, and unknown tags keep their order") {
    const std::string written = formatRecord(onlyGame(R"([Zone "1"][Black "Ram"][Annotator "2"][Site "x"] c3 1-0)"));
    CHECK(written.starts_with("[Event \"?\"]\n[Site \"x\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n"
                              "[Black \"Ram\"]\n[Result \"1-0\"]\n[Zone \"1\"]\n[Annotator \"2\"]\n"));
    CHECK(!onlyGame(written).tag("White"));
}

TEST_CASE("a backslash in a tag need not be escaped") {
    for (const std::string name : {R"(Sita\)", R"(C:\bots\old\)", R"(a\b)", R"(\\host\bots\)"}) {
        for (const char* gap : {"\n", " "}) {
            const Record record = onlyGame(fmt::format("[White \"{}\"]{}[Black \"Ram\"]\n1. c3 *", name, gap));
            CHECK(record.tag("White") == name);
            CHECK(record.tag("Black") == "Ram");
        }
    }
}

TEST_CASE("a move that is nearly right is shown how it is written") {
    checkEachRefused({"1. c3 a1 b2", "c3 a1 - b2", "c3 a1 to b2", "c3 b2"}, "in one word, such as a1");
    checkEachRefused({"1. c3 a1a2 2-0", "1. c3 a1a2 0-0"}, "write 1-0 if");
}

} // namespace bagh::test
