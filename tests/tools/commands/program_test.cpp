#include "protocol/views/json.hpp"
#include "tests/harness/process.hpp"
#include "tests/harness/temp_folder.hpp"
#include "tools/commands/subcommands.hpp"

#include <doctest/doctest.h>

namespace bagh::test {

TEST_CASE("every subcommand is listed, and has help with an example") {
    const Outcome overview = runBagh({"--help"});
    CHECK(overview.status == 0);
    CHECK(contains(overview.out, "Example"));
    for (const auto define : subcommands) {
        const Subcommand subcommand = define();
        const std::string name(subcommand.name);
        CAPTURE(name);
        CHECK(contains(overview.out, "\n  " + name + " "));
        const Outcome help = runBagh({name, "--nonsense", "--help"});
        CHECK(help.status == 0);
        CHECK(contains(help.out.substr(help.out.rfind("\nExample")), "bagh " + name));
        CHECK(runBagh({"help", name}).out == help.out);
    }
}

TEST_CASE("wrong usage is status 2, and bad input status 1") {
    struct Case {
        std::vector<std::string> words;
        int status;
        std::string_view cause;
    };
    for (const Case& each : std::vector<Case>{{{"dance"}, 2, "'dance'"},
                                              {{"--dance"}, 2, "--dance"},
                                              {{"variants", "--js"}, 2, "--js"},
                                              {{"variants", "--goats"}, 2, "--goats"},
                                              {{"variants", "--goats", "--json"}, 2, "--goats"},
                                              {{"variants", "--goats", "65"}, 2, "'65'"},
                                              {{"variants", "--goats", "-1"}, 2, "'-1'"},
                                              {{"variants", "--goats=3", "--goats=4"}, 2, "twice"},
                                              {{"variants", "--option", "Goats"}, 2, "NAME=VALUE"},
                                              {{"variants", "a", "b"}, 2, "unexpected"},
                                              {{"variants", "--variant", "chess"}, 1, "'chess'"},
                                              {{"variants", "--variants", "/no/such.ini"}, 1, "such.ini"}}) {
        const Outcome outcome = runBagh(each.words);
        CAPTURE(outcome.err);
        CHECK(outcome.status == each.status);
        CHECK(outcome.out.empty());
        CHECK(contains(outcome.err, each.cause));
    }
}

TEST_CASE("flags fill the settings and the limits, and repeated flags keep their groups") {
    const Subcommand subcommand{.maxOperands = 1,
                                .topics = {OptionTopic::tables, OptionTopic::drawRules},
                                .flags = {flags::depth, flags::seed, {"engine", "WORDS", "", Arity::repeatedWords}}};
    const Arguments arguments =
        parseArguments(subcommand, {"--engine", "cmd=a", "name=b", "--engine", "cmd=c", "--no-tables", "--depth=3", "-",
                                    "--repetition", "FORBID", "--option", "move overhead=7", "--seed", "9"});
    CHECK(arguments.all("engine") == std::vector<Lines>{{"cmd=a", "name=b"}, {"cmd=c"}});
    CHECK(arguments.operands == Lines{"-"});
    CHECK(arguments.limits().depth == 3);
    CHECK(arguments.seed() == 9);
    CHECK_FALSE(arguments.settings.useTables);
    CHECK(arguments.settings.house.repetition == Repetition::forbid);
    CHECK(arguments.settings.moveOverhead == Milliseconds(7));
}

TEST_CASE("variants describes a user's own board") {
    const TempFolder folder;
    const std::string file =
        folder.write("own.ini", "[strip]\npoints = a1 b1 c1\nlines = a1 b1 c1\ntigers = a1\ngoats = 2\ncaptures = 1\n");
    CHECK(runBagh({"variants", "--variants", file}).lines().back() ==
          "strip               3       1      2         1  T2 g 2 0");

    const Json strip = Json::parse(runBagh({"variants", "--variant", "Strip", "--variants", file, "--json"}).out);
    CHECK(strip["points"].dump() == R"(["a1","b1","c1"])");
    CHECK(strip["coordinates"]["c1"].dump() == "[2.0,0.0]");
    CHECK(strip["lines"].dump() == R"([["a1","b1","c1"]])");
    CHECK(strip["captures"].get<int>() == 1);
}

TEST_CASE("variants points out the points that lie on no line") {
    const TempFolder folder;
    const std::string file = folder.write("own.ini", "[v]\nbase = lenchoa\nlines = b4 a3 a2 a1 b1 c1 c2 c3; b3 b2\n");
    const Outcome outcome = runBagh({"variants", "--variants", file});
    CHECK(outcome.status == 0);
    CHECK(contains(outcome.err, "in [v], no line passes through b3 b2;"));
    CHECK(runBagh({"variants"}).err.empty());
}

TEST_CASE("JSON survives text that is not UTF-8") {
    CHECK(formatJson({{"name", "a\xFF\n"}}) == "{\"name\":\"a\xEF\xBF\xBD\\n\"}");
}

} // namespace bagh::test
