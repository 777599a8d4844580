#include "engine/game/catalog.hpp"
#include "engine/support/text_file.hpp"
#include "protocol/views/json.hpp"
#include "tests/harness/process.hpp"
#include "tests/harness/temp_folder.hpp"

#include <doctest/doctest.h>

namespace bagh::test {

TEST_CASE("variants tells of every built-in game, but not of a user's own under its name") {
    const Lines games = runBagh({"variants", "--about", "--json"}).lines();
    CHECK(games.size() == Catalog::builtIn().variants().size());
    for (const std::string& game : games)
        for (const char* const fact : {"title", "region", "origin", "reading"})
            CHECK_MESSAGE(Json::parse(game).contains(fact), game);

    const TempFolder folder;
    const std::string file = folder.write("own.ini", "[kaooa]\nbase = lenchoa\n");
    CHECK(contains(runBagh({"variants", "--about"}).out, "Also called: Vultures and Crows."));
    CHECK_FALSE(contains(runBagh({"variants", "--about", "--variants", file}).out, "Vultures"));
}

TEST_CASE("variants leaves out the games whose herd is larger than the goats asked for") {
    const Outcome outcome = runBagh({"variants", "--goats", "12"});
    CHECK(outcome.status == 0);
    CHECK(contains(outcome.out, "liebre"));
    CHECK_FALSE(contains(outcome.out, "adugo"));
    CHECK(contains(outcome.err, "adugo starts with 14 goats"));
}

TEST_CASE("the manual's other readings are sound variants") {
    const std::string manual = *readTextFile(BAGH_TESTS_DIR "/../docs/rules.md", 1);
    const std::size_t start = manual.find("[kaooa-1924]");
    const auto catalog = Catalog::parse(manual.substr(start, manual.find("```", start) - start));
    REQUIRE_MESSAGE(catalog, catalog.error().message);
    CHECK(catalog->variants().size() == Catalog::builtIn().variants().size() + 7);
}

} // namespace bagh::test
