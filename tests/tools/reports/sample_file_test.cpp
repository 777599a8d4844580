#include "engine/game/notation.hpp"
#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"
#include "tests/harness/refusal.hpp"
#include "tools/reports/sample_file.hpp"

namespace bagh {
namespace {

SampleReader newReader() {
    return {Catalog::builtIn(), Rules(*Catalog::builtIn().find("lenchoa"))};
}

/// One line for each position or error.
std::string readAll(std::string_view text) {
    SampleReader reader = newReader();
    std::string all;
    for (const std::string_view line : splitLines(text)) {
        const auto entry = reader.read(line);
        if (!entry) all += entry.error().message + "\n";
        if (!entry || !*entry) continue;
        const auto& [rules, position, verdict, moves] = **entry;
        all += fmt::format("{} {} {}: {} {} {}\n", rules.variant().name, rules.goats(), rules.captures(),
                           formatFen(rules.board(), position), verdictName(verdict), formatMoves(rules.board(), moves));
    }
    return all;
}

const std::string trap = "lenchoa 6 3: T/GGG/GG1/2G g 0 0 win c1c2\n";

} // namespace

TEST_CASE("both forms of a sample read back, with their rules") {
    const Rules rules(*Catalog::builtIn().find("hulimane"), {.goats = 6, .captures = 4});
    const Game game = *parseGame(rules, "T/GGG/GG1/2G g 0 0");
    const Sample sample{game.position(),
                        {{Verdict::win, 1},
                         {{*parseMove(game, "c1c2"), {Verdict::win, 1}}, {*parseMove(game, "c1b1"), {Verdict::draw}}}}};
    CHECK(sampleCsv(rules, sample) ==
          "1,hulimane,6,4,T/GGG/GG1/2G g 0 0,goats,sliding,win,1,c1c2,c1c2=win:1 c1b1=draw");
    const std::string expected = "hulimane 6 4: T/GGG/GG1/2G g 0 0 win c1c2\n";
    CHECK(readAll(sampleJson(rules, sample)) == expected);
    CHECK(readAll(fmt::format("{}\n{}", sampleCsvHeader, sampleCsv(rules, sample))) == expected);
}

TEST_CASE("samples as people and spreadsheets save them read like clean ones") {
    CHECK(readAll("# mine\n\n t/ggg/gg1/2g G 0 ;WIN; C1-C2 ; a note\n") == trap);
    CHECK(readAll("My exam;;\n;;\nBest; FEN ;Value\n\"c1c2\";\"T/GGG/GG1/2G g 0 0\";Win\n") == trap);
    CHECK(readAll("\tfen\tvalue\tbest\n\tT/GGG/GG1/2G g 0 0\twin\tc1c2\n") == trap);
    for (const char* line :
         {"T/GGG/GG1/2G g 0 0\twin\tc1c2", "T/GGG/GG1/2G g 0 0,win,c1c2", R"("T/GGG/GG1/2G g 0 0";"win";"c1c2")"})
        CHECK(readAll(line) == trap);
    const std::string csv = "fen,note,value,best\nT/GGG/GG1/2G g 0 0,\"a, \"\"b\"\"\\\",win,c1c2\n";
    CHECK(readAll(csv + csv) == trap + trap);
}

TEST_CASE("a row that is cut short is refused, wherever the cut falls") {
    const std::string row = "T/GGG/GG1/2G g 0 0,win,c1c2 c1b1,c1c2=win:1 c1b1=win:3";
    for (std::size_t size = 1; size <= row.rfind(','); ++size)
        CHECK(readAll("fen,value,best,moves\n" + row.substr(0, size)).starts_with("the row is cut short"));
    CHECK(readAll("fen,value,moves,best\nT/GGG/GG1/2G g 0 0,win,c1c2=win:1 c1b1=win:3,c1c2")
              .starts_with("the row is cut short"));
    CHECK(readAll("fen,value,best\nT/GGG/GG1/2G g 0 0,win,\"c1c2").starts_with("the row is cut short"));
    CHECK(readAll(R"(:"draw"}],"best":["c1c2"]})").starts_with("expected one JSON object a line"));
}

TEST_CASE("no rule and no sound move of a sample is passed over") {
    CHECK(readAll("goats,captures,fen,value,best\n7.0,4E+00,T/GGG/GG1/2G g 0 1,win,c1c2,c1b1") ==
          "lenchoa 7 4: T/GGG/GG1/2G g 0 1 win c1c2 c1b1\n");
    CHECK(readAll("T/GGG/GG1/2G g 0 0; win; c1c2; c1b1").ends_with("win c1c2 c1b1\n"));
    checkRefused(newReader().read("Variant: hulimane"), "cannot set Variant");
}

TEST_CASE("a wrong sample is refused with its cause") {
    const auto refuses = [](std::string_view line, std::string_view words) {
        checkRefused(newReader().read(line), words);
    };
    const std::string rest = R"("fen":"T/GGG/GG1/2G g 0 0","value":"win","best":["c1c2"]})";
    CHECK(readAll("{" + rest) == trap);
    refuses(R"({"version":2,)" + rest, "version 2 needs a newer Bagh");
    refuses(R"({"variant":"chess",)" + rest, "unknown variant 'chess'");
    refuses(R"({"variant":"tiny",)" + rest, "--variants");
    refuses(R"({"variant":"lenchoa","goats":99,)" + rest, "goats must be");
    refuses(R"({"variant":"hulimane",)" + rest, "do not add up to 5");
    refuses(R"({"fen":"T/GGG)", "not one whole JSON object");
    refuses(R"({"fen":)" + std::string(50000, '[') + std::string(50000, ']') + "}", "'fen' is missing");
    refuses("T/GGG/GG1/2G g 0 0 ; win", "FEN ; VALUE ; MOVES");
    refuses("T/GGG/GG1/2G g 0 0 ; win ;", "'best' is missing");
    refuses("T/GGG/GG1/2G g 0 0 ; won ; c1c2", "win, draw or loss, not 'won'");
    refuses("T/GGG/GG1/2G g 0 0 ; win ; a1a2", "illegal move 'a1a2'");
}

TEST_CASE("samples may be in other programs' notations") {
    const Rules rules(*Catalog::builtIn().find("baghchal"));
    for (const auto& [line, notation] :
         {std::pair{"BG2B/5/5/5/B3B B 1 ; draw ; Bx1113", Notation::automatic},
          {"TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t c0 - # ; draw ; mA1C1(B1)", Notation::automatic},
          {"TG2T/5/5/5/T3T t g19 c0 m ; draw ; A1C1", Notation::pybaghchal}}) {
        const auto entry = SampleReader(Catalog::builtIn(), rules, notation).read(line);
        const LabelledPosition labelled = entry ? entry->value_or(LabelledPosition{rules}) : LabelledPosition{rules};
        CHECK(formatFen(rules.board(), labelled.position) == "TG2T/5/5/5/T3T t 19 0");
        CHECK(formatMoves(rules.board(), labelled.soundMoves) == "a5c5");
    }
}

} // namespace bagh
