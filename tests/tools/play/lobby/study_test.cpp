#include "engine/record/reader.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/random_records.hpp"
#include "tests/harness/solved.hpp"
#include "tests/tools/play/lobby/club.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

std::string upload(const std::string& record) {
    return Json{{"record", record}}.dump();
}

std::string exported(Club& club) {
    return text(club.ask(owner, "record")["record"]);
}

} // namespace

TEST_CASE("a random tree comes whole through an import, a restart, and a study") {
    Random random(9);
    for (int round = 0; round < 30; ++round) {
        const std::string record =
            formatRecord(randomRecord(Rules(random.pick(Catalog::builtIn().variants())), random));
        Club club;
        const std::string seat = seatOf(club.ask(owner, "import", upload(record)));
        Club restarted;
        restarted.restoreFrom(club);
        restarted.ask(owner, "resume", seat);
        CHECK(exported(restarted) == record);

        const Json study = club.ask(guest, "study", upload(record))["study"];
        CHECK(text(restarted.ask(guest, "write_study", study.dump())["record"]) == record);
        CHECK(text(restarted.ask(owner, "study", R"({"game":)" + seat + "}")["study"]) == text(study));
    }
}

TEST_CASE("notes stay while a game goes on, go with a move that is taken back, and are no part of a rematch") {
    Club club;
    club.ask(owner, "import", upload(R"([Zone "1"] [Termination "time"] 1. c3 {good} a1a2 {bad} 1-0)"));
    CHECK(contains(exported(club), "[Termination \"time\"]"));
    club.propose(owner, "undo");
    club.play(owner, "d3");
    CHECK(contains(exported(club), "1. c3 {good} 1... a1a2 {bad} 2. d3 *"));
    CHECK(!contains(exported(club), "Termination"));
    club.propose(owner, "undo");
    club.propose(owner, "undo");
    club.play(owner, "a1b1");
    CHECK(contains(exported(club), "1. c3 {good} 1... a1b1 *"));
    CHECK(contains(exported(club), "[Zone"));
    club.ask(owner, "resign");
    club.propose(owner, "rematch");
    CHECK(!contains(exported(club), "good"));
    CHECK(!contains(exported(club), "[Zone"));
}

TEST_CASE("a study carries a board of its own to a lobby that has never seen it") {
    Club club;
    const Json study = club.ask(owner, "study", upload(R"([Variant "tiny"] [Points "a2 b2 c2 / a1 b1 c1"] [Tigers "a1"]
        [Lines "a2 b2 c2, a1 b1 c1, a1 a2, b1 b2, c1 c2"] [Goats "4"] [Captures "2"] 1. c2 *)"))["study"];
    Club other;
    const Json position{{"rules", study["rules"]}, {"moves", study["tree"]}, {"title", "<बाघ>"}};
    CHECK(text(other.ask(guest, "position", position.dump())["state"]["fen"]) == "2G/T2 t 3 0");
    CHECK(contains(text(other.ask(guest, "picture", position.dump())["svg"]), "&lt;बाघ"));
    CHECK(other.ask(guest, "review", position.dump())["moves"].size() == 1);
}

TEST_CASE("a study that is unsound or past a limit is refused") {
    Club club;
    const auto refusalOf = [&](const Lines& tree, const Lines& tags = {}) {
        return club.refusal(owner, "write_study", Json{{"result", "none"}, {"tags", tags}, {"tree", tree}}.dump());
    };
    for (const Lines& tree : {Lines{"("}, {"c3", ")"}, {"c3", "(", "c2"}, {"c3", "(", ")"}, {"c3", "$256"}})
        CHECK(refusalOf(tree) == "bad_field");
    CHECK(refusalOf({"c3"}, {"a]b c"}) == "bad_field");
    CHECK(refusalOf({"a1"}) == "occupied");

    for (const std::size_t depth : {maxSideLineDepth, maxSideLineDepth + 1}) {
        Lines tree{"c3"};
        while (tree.size() < 2 * depth)
            tree.insert(tree.end(), {"(", "c2"});
        tree.insert(tree.end(), depth, ")");
        CHECK(refusalOf(tree) == (depth > maxSideLineDepth ? "too_deep" : ""));
    }
    std::string marked = "1. c3";
    for (std::size_t count = 0; count <= maxAnnotations; ++count)
        marked += " $1";
    CHECK(club.refusal(owner, "study", upload(marked)) == "too_many_notes");
    CHECK(club.refusal(owner, "position", R"({"rules":{"tags":["Variant chess"]}})") == "bad_rules");
}

TEST_CASE("the explorer counts replies with the tables, and without them gives lines as estimates") {
    Club club;
    const std::string position = R"({"rules":{"variant":"hulimane"},"moves":["c1","b4b3","a3","b3b4"]})";
    const Json guess = club.ask(owner, "explore", position);
    CHECK(text(guess["exact"]) == "false");
    CHECK(guess["moves"][0]["line"].size() > 1);

    club.tableFolder = solvedFolder("hulimane");
    const Json known = club.ask(owner, "explore", position);
    CHECK(text(known["exact"]) == "true");
    CHECK(text(known["moves"][0]["move"]) == "a2");
    CHECK(text(known["moves"][0]["verdict"]) == "win");
    CHECK(text(known["moves"][0]["sound_replies"]) == text(known["moves"][0]["replies"]));
    const Json advice = club.ask(owner, "advise", position);
    for (const Json& move : advice["moves"])
        CHECK(move["sound"].get<bool>() == (move["move"] == "a2"));
}

} // namespace bagh::test
