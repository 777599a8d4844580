#include "tests/harness/needs_posix.hpp"
#include "tests/harness/process.hpp"
#include "tests/harness/temp_folder.hpp"
#include "tools/play/server/game_store.hpp"

#include <doctest/doctest.h>

#include <fstream>

namespace bagh::test {
namespace {

namespace fs = std::filesystem;
using Games = GameStore::Games;

/// Its end is that of a killed server: nothing is settled.
struct OpenStore : GameStore {
    explicit OpenStore(const TempFolder& folder)
        : GameStore(folder.path(), [this](const Error& warning) { warnings += warning.message; }), loaded(load()) {}

    Status put(const std::string& code, const std::string& line) { return store(std::array{SavedGame{code, line}}); }

    std::string warnings;
    Status loaded;
};

Games reopened(const TempFolder& folder) {
    const OpenStore store(folder);
    REQUIRE(store.loaded);
    return store.games();
}

void copySample(const TempFolder& folder, const std::string& sample, std::string_view name) {
    fs::copy_file(BAGH_TESTS_DIR "/tools/play/server/data/" + sample, folder.path(name));
}

} // namespace

TEST_CASE("a store keeps the last line for each code, in private files, and has one user at a time") {
    const TempFolder folder;
    {
        OpenStore store(folder);
        REQUIRE(store.store(std::vector<SavedGame>{{"A", "first"}, {"B", "second"}, {"C", "'third'"}}));
        REQUIRE(store.store(std::vector<SavedGame>{{"A", "fourth"}, {"B", ""}}));
        for (const char* const name : {"games.db", "games.db-wal"})
            if (hasPosix("modes of files"))
                CHECK(fs::status(folder.path(name)).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
        fs::remove(folder.path("games.lock"));
        CHECK(contains(OpenStore(folder).loaded.error().message, "another server"));
    }
    CHECK(reopened(folder) == Games{{"A", "fourth"}, {"C", "'third'"}});
    REQUIRE(OpenStore(folder).settle());
    fs::remove(folder.path("games.db-wal"));
    CHECK(reopened(folder).size() == 2);

    const auto older = File::open(folder.path("games.lock"), File::Use::append);
    REQUIRE(*(*older)->lock());
    CHECK(contains(OpenStore(folder).loaded.error().message, "another server"));
}

TEST_CASE("a database of version 1 opens") {
    const TempFolder folder;
    const TempFolder other;
    copySample(folder, "games-v1.db", "games.db");
    copySample(other, "games-v1.log", "games.log");
    CHECK(reopened(folder).size() == 2);
    CHECK(reopened(folder) == reopened(other));
}

TEST_CASE("a database that is newer, foreign or damaged is refused, and left as it is") {
    for (const auto& [change, cause] : {std::pair{"PRAGMA user_version = 2", "newer Bagh"},
                                        {"PRAGMA application_id = 1", "not a database of Bagh's"},
                                        {"DROP TABLE games", "no such table"},
                                        {"", "not a database"}}) {
        const TempFolder folder;
        copySample(folder, "games-v1.db", "games.db");
        REQUIRE(
            Database::open(folder.path("games.db"))->execute(fmt::format("PRAGMA journal_mode = DELETE; {}", change)));
        if (*change == '\0') folder.write("games.db", "my notes, which are not to be lost");
        const std::string before = folder.read("games.db");
        const Status loaded = OpenStore(folder).loaded;
        REQUIRE_FALSE(loaded);
        CHECK((contains(loaded.error().message, "games.db") && contains(loaded.error().message, cause)));
        CHECK(folder.read("games.db") == before);
    }
}

TEST_CASE("an old log is taken in once, and kept") {
    for (const bool hasDatabase : {false, true}) {
        const TempFolder folder;
        if (hasDatabase) REQUIRE(OpenStore(folder).maintain());
        copySample(folder, "games-v1.log", "games.log");
        const std::string log = folder.read("games.log");
        if (hasPosix("a limit on the size of files")) {
            const FileSizeLimit full(0);
            OpenStore store(folder);
            const bool isShown = store.loaded && store.games().size() == 2;
            if (!isShown || store.maintain() || store.put("DS26M8", "")) throw std::logic_error("on a full disk");
        }
        REQUIRE(OpenStore(folder).put("DS26M8", ""));
        CHECK(reopened(folder).size() == 1);
        if (hasPosix("the removal of an open database")) {
            OpenStore store(folder);
            fs::remove(folder.path("games.db"));
            REQUIRE(store.maintain());
        }
        CHECK(reopened(folder).size() == 1);
        CHECK(folder.read("games.log") == log);
    }
}

TEST_CASE("on a full disk a store shows its games, refuses changes whole, and goes on once there is space" *
          NeedsPosix{"a limit on the size of files"}) {
    const TempFolder folder;
    REQUIRE(OpenStore(folder).put("A", "kept"));
    for (const std::uint64_t space : {0U, 100U, 30'000U}) {
        std::optional<FileSizeLimit> full(space);
        OpenStore store(folder);
        const Status put = store.store(std::vector<SavedGame>{{"A", ""}, {"B", std::string(40'000, 'x')}});
        full.reset();
        CHECK(store.loaded);
        REQUIRE_FALSE(put);
        CHECK(contains(put.error().message, "games.db"));
        CHECK(store.games().at("A") == "kept");
        CHECK(store.put("C", std::to_string(space)));
    }
    CHECK(reopened(folder) == Games{{"A", "kept"}, {"C", "30000"}});
}

TEST_CASE("the files stay small, and within a limit that the games fit in") {
    const TempFolder folder;
    OpenStore store(folder);
    bool fits = true;
    if (hasPosix("a limit on the size of files")) {
        const FileSizeLimit tight(100'000);
        for (int round = 0; round < 50; ++round)
            fits = fits && store.put("A", std::to_string(round));
    }
    CHECK(fits);
    for (char filling = 'a'; filling < 'u'; ++filling)
        REQUIRE((store.put("A", std::string(1'000'000, filling)) && store.maintain()));
    CHECK(fs::file_size(folder.path("games.db-wal")) < 10'000'000);
}

TEST_CASE("whatever happens to a store's files, nothing is lost: neither its games, nor what appeared") {
    std::vector<void (*)(const std::string&)> disturbances{
        [](const std::string& path) { fs::resize_file(path, 0); },
        [](const std::string& path) { fs::resize_file(path, fs::file_size(path) / 2); },
        [](const std::string& path) { std::fstream(path, std::ios::in | std::ios::out) << "written over"; }};
    if (hasPosix("the removal of an open database")) {
        disturbances.push_back([](const std::string& path) { fs::remove(path); });
        disturbances.push_back([](const std::string& path) { fs::remove_all(fs::path(path).parent_path()); });
        disturbances.push_back([](const std::string& path) {
            fs::copy_file(path, path + ".copy");
            fs::rename(path + ".copy", path);
        });
    }
    for (const auto disturb : disturbances) {
        for (const std::string_view name : {"games.db", "games.db-wal"}) {
            const TempFolder folder;
            {
                OpenStore store(folder);
                REQUIRE(store.store(std::vector<SavedGame>{{"A", "first"}, {"B", "second"}}));
                disturb(folder.path(name));
                const std::string found = fs::exists(folder.path(name)) ? folder.read(name) : "";
                REQUIRE(store.store(std::vector<SavedGame>{{"B", ""}, {"C", "third"}}));
                if (!found.empty()) CHECK(folder.read(fmt::format("games-aside-1{}", name.substr(5))) == found);
                if (!found.empty()) CHECK(contains(store.warnings, "games-aside-1"));
                CHECK_FALSE(OpenStore(folder).loaded);
            }
            CHECK(reopened(folder) == Games{{"A", "first"}, {"C", "third"}});
        }
    }
}

} // namespace bagh::test
