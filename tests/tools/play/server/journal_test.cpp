#include "engine/support/text_file.hpp"
#include "tests/harness/process.hpp"
#include "tests/harness/system.hpp"
#include "tests/harness/temp_folder.hpp"
#include "tools/play/server/journal.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

using Kept = std::map<std::string, std::string>;

std::string sample() {
    return *readTextFile(BAGH_TESTS_DIR "/tools/play/server/data/games-v1.txt", 1);
}

Kept reopened(const TempFolder& folder) {
    const auto journal = Journal::open(folder.path());
    REQUIRE(journal);
    return journal->lines();
}

} // namespace

TEST_CASE("a journal of format 1 gives the last line for each key, and passes over a torn one") {
    const TempFolder folder;
    for (const char* const tail : {"", "AAA tor", "CCC"}) {
        folder.write("games.log", sample() + tail);
        CHECK(reopened(folder) == Kept{{"AAA", "third line"}, {"CCC", "fourth"}});
    }
}

TEST_CASE("a file that is newer or foreign is refused, and left as it is") {
    const TempFolder folder;
    for (const std::string text : {"bagh-games 2\nAAA first\n", "my notes\n", "no line end"}) {
        folder.write("games.log", text);
        const auto journal = Journal::open(folder.path());
        REQUIRE_FALSE(journal);
        CHECK(contains(journal.error().message, "games.log"));
        CHECK(folder.read("games.log") == text);
    }
}

TEST_CASE("a journal is private, has one user at a time, and does not grow without end") {
    namespace fs = std::filesystem;
    const TempFolder folder;
    const std::string large(mebibyte, 'x');
    {
        auto journal = Journal::open(folder.path());
        CHECK(contains(Journal::open(folder.path()).error().message, "another server"));
        for (int round = 0; round < 20; ++round)
            REQUIRE(journal->put("AAA", large + std::to_string(round)));
        CHECK(fs::file_size(journal->path()) < 10 * mebibyte);
        CHECK(fs::status(journal->path()).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    }
    CHECK(reopened(folder).at("AAA").ends_with("x19"));
}

TEST_CASE("a line that only half fits spoils neither those before it nor those after") {
    const TempFolder folder;
    {
        auto journal = Journal::open(folder.path());
        REQUIRE(journal->put("AAA", "kept"));
        const Status put = [&] {
            const FileSizeLimit limit(100);
            return journal->put("AAA", std::string(200, 'x'));
        }();
        CHECK_FALSE(put);
        REQUIRE(journal->put("BBB", "later"));
    }
    CHECK(reopened(folder) == Kept{{"AAA", "kept"}, {"BBB", "later"}});
}

} // namespace bagh::test
