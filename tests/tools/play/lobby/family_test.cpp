#include "tests/harness/boards.hpp"
#include "tests/tools/play/lobby/club.hpp"
#include "tools/play/lobby/built_in.hpp"

#include <doctest/doctest.h>

namespace bagh::test {

TEST_CASE("the computer opens or answers in every game, and the game opens again after a restart") {
    for (const Variant& variant : Catalog::builtIn().variants()) {
        CAPTURE(variant.name);
        Club club;
        const Json rules{{"variant", variant.name}};
        const Json seat = club.ask(
            owner, "create", Json{{"company", "computer"}, {"level", 2}, {"side", "goats"}, {"rules", rules}}.dump());
        for (int turn = 0; turn < 2; ++turn)
            club.play(owner, text(club.game(owner)["state"]["moves"][0]["move"]));
        CHECK(club.game(owner)["history"].size() == (variant.first == Side::tigers ? 5 : 4));

        Club later;
        later.restoreFrom(club);
        const Json resumed = later.ask(owner, "resume", seatOf(seat));
        CHECK(text(resumed["game"]["state"]) == text(club.game(owner)["state"]));
        CHECK(text(resumed["rules"]) == text(seat["rules"]));
        CHECK(resumed["rules"]["built_in"].get<bool>());
    }
}

TEST_CASE("a chain is taken by any route, and a wrong one is refused with its reason") {
    Club club;
    club.ask(owner, "create",
             R"({"company":"screen","rules":{"variant":"baghguti"},"fen":"T4/1(5)1(5)1/5/1(5)1(5)1/2T2 t 0 0"})");
    CHECK(club.tryMove(owner, "c1xa3xc1") == "bad_chain");
    CHECK(club.tryMove(owner, "c1xc3") == "no_prey");
    club.play(owner, "c1xe3xc5xa3xc1");
    const Json last = club.game(owner)["state"]["last"];
    CHECK(text(last["move"]) == "c1xa3xc5xe3xc1");
    CHECK(text(last["route"]) == R"(["c1","a3","c5","e3","c1"])");
    CHECK(text(last["taken"]) == R"(["b2","b4","d4","d2"])");
}

TEST_CASE("a tiger in hand is placed before one moves") {
    Club club;
    club.ask(owner, "create", R"({"company":"screen","rules":{"variant":"baghbandi"},"moves":["c5","b4a4"]})");
    CHECK(club.tryMove(owner, "c5c4") == "must_place_tiger");
    CHECK(club.tryMove(owner, "c4").empty());
}

TEST_CASE("pieces may stand in the herd's stacks, and leave placed tigers in hand") {
    Club club;
    const auto pieces = [](const std::string& tigers, const std::string& stacks) {
        return R"({"rules":{"variant":"baghbandi"},"pieces":{"goats":["b6","c5"],"captured":24,"side":"tigers","tigers":)" +
               tigers + R"(,"stacks":)" + stacks + "}}";
    };
    const Json state = club.ask(owner, "position", pieces(R"(["a9"])", R"({"b6":7})"))["state"];
    CHECK(text(state["fen"]) == "T2/3/5/1(7)3/2G2/5/5/3/3 t 0 24");
    CHECK(text(state["tigers_in_hand"]) == "1");
    CHECK(club.refusal(owner, "position", pieces("[]", R"({"b6":8})")) == "goat_count");
    CHECK(club.refusal(owner, "position", pieces("[]", R"({"b6":9})")) == "bad_field");
    CHECK(club.refusal(owner, "position", pieces("[]", R"({"c5":2})")) == "bad_field");
    CHECK(club.refusal(owner, "position", pieces(R"(["a9","c9","e9"])", "{}")) == "tiger_range");
}

TEST_CASE("fewer goats than the herd are refused, and more start in hand") {
    Club club;
    CHECK(club.refusal(owner, "rules", R"({"rules":{"variant":"adugo","goats":13}})") == "goats_below_herd");
    const Json more = club.ask(owner, "rules", R"({"rules":{"variant":"baghguti","goats":50}})");
    CHECK(more["warning"].is_null());
    CHECK(text(more["rules"]["start"]).ends_with(" g 30 0"));
}

TEST_CASE("tables are offered and built only for a game that can be solved") {
    Club club;
    CHECK(club.ask(owner, "tables", R"({"rules":{"variant":"kaooa"}})").contains("cost"));
    for (const char* const request :
         {R"({"rules":{"variant":"baghguti"}})", R"({"rules":{"variant":"diviyankeliya"}})"}) {
        const Json answer = club.ask(owner, "tables", request);
        CHECK_FALSE(answer["solvable"].get<bool>());
        CHECK_FALSE(answer.contains("cost"));
        CHECK(club.refusal(owner, "build", request) == "not_built");
    }
    CHECK(club.builds == 0);
}

TEST_CASE("a user's own game is not taken for the built-in one of its name") {
    for (const char* const own : {"[kaooa]\nbase = lenchoa\n", "[kaooa]\nbase = kaooa\ncaptures = 7\n"})
        CHECK_FALSE(isBuiltIn(*Catalog::parse(own)->find("kaooa")));
    CHECK(isBuiltIn(builtInRules("kaooa", {.captures = 7}).variant()));
}

} // namespace bagh::test
