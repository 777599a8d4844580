// The launcher, short of starting XBoard: tests does that.

#include "tests/harness/temp_folder.hpp"
#include "tests/protocol/dialogue.hpp"

#include <algorithm>

namespace bagh::test {
namespace {

std::string valueOf(const Lines& arguments, const std::string& name) {
    const auto found = std::ranges::find(arguments, name);
    REQUIRE(arguments.end() - found > 1);
    return found[1];
}

} // namespace

TEST_CASE("gui writes the theme, and hands the game and the options to XBoard") {
    const TempFolder folder;
    const Lines out = talk("", {"gui", "--theme", folder.path(), "--variant", "aaduhuli", "--side", "Tigers",
                                "--seconds", "75", "--tables", "/my tables", "--", "-size", "49"});
    CHECK(valueOf(out, "-variant") == "aaduhuli");
    CHECK(valueOf(out, "-mode") == "MachineWhite");
    CHECK(valueOf(out, "-searchTime") == "1:15");
    CHECK(valueOf(out, "-fcp").ends_with(R"( --option UCI_Variant=aaduhuli --option "TablePath=/my tables" --)"));
    CHECK(out.back() == "49");
    CHECK(valueOf(out, "-liteBackTextureFile") == folder.path("board-10x5.png"));
    CHECK(folder.read("board-10x5.png").starts_with("\x89PNG"));
    CHECK(contains(folder.read("WhiteAdvisor.svg"), R"(<use xlink:href="#goat"/></svg>)"));
    CHECK(contains(folder.read("BlackQueen.svg"), R"(<use xlink:href="#tiger"/></svg>)"));
}

TEST_CASE("gui never ends the engine's command in a quote, after which XBoard would find an empty word") {
    const TempFolder folder;
    const std::string program = folder.path(std::filesystem::path(BAGH_BINARY).filename().string());
    std::filesystem::copy_file(BAGH_BINARY, program);
    const Lines out = Process({"gui", "--theme", folder.path("my theme")}, program).finish().lines();
    CHECK(valueOf(out, "-fcp") == '"' + program + "\" --");
    CHECK(contains(runBagh({"--"}, "xboard\nprotover 2\n").out, "feature"));
    CHECK(contains(runBagh({"gui", "--theme", folder.path("{theme}")}).err, "both a space and a '}'"));
}

TEST_CASE("gui refuses what XBoard could not be given") {
    const TempFolder folder;
    const auto refusal = [&](const std::string& flag, const std::string& value) {
        const Outcome outcome = runBagh({"gui", "--theme", folder.write("file", ""), flag, value});
        CHECK(outcome.status != 0);
        return outcome.err;
    };
    CHECK(contains(refusal("--side", "sheep"), "'sheep'"));
    CHECK(contains(refusal("--tables", "it's \"here\""), "both kinds of quote"));
    CHECK(contains(refusal("--tables", std::string(600, 'x')), "500 bytes"));
    CHECK(contains(refusal("--side", "goats"), "cannot make the folder"));
}

} // namespace bagh::test
