// What is left on disk when a solve cannot finish.

#include "engine/support/text.hpp"
#include "engine/tables/format/table_file.hpp"
#include "engine/tables/solver/estimate.hpp"
#include "tests/engine/tables/small_games.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/failing_disk.hpp"
#include "tests/harness/needs_posix.hpp"
#include "tests/harness/process.hpp"
#include "tests/harness/refusal.hpp"

#include <doctest/doctest.h>

#include <list>

namespace bagh::test {
namespace {

Lines solveCommand(const std::string& variant, const TempFolder& folder) {
    return {"solve", "--force", "--variants", variantsFile, "--variant", variant, "--tables", folder.path()};
}

/// A solve that has written some of its file, and has seconds to go.
struct LengthySolve {
    void start() {
        process.emplace(solveCommand("lengthy", folder));
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
        while (!std::filesystem::exists(folder.path(draft)) || std::filesystem::is_empty(folder.path(draft))) {
            if (std::chrono::steady_clock::now() > deadline) FAIL("nothing was written: ", process->wait().err);
            process->listen(std::chrono::milliseconds(2));
        }
    }

    Rules rules = rulesOf("lengthy");
    TempFolder folder;
    std::string name = tableFileName(rules);
    std::string draft = name + ".partial";
    std::optional<Process> process;
};

struct SoundTables : SolvedGame {
    SoundTables() : SolvedGame(rulesOf("hulimane")) {}

    void checkUntouched() const {
        CHECK(namesIn(folder) == Lines{name});
        CHECK((folder.read(name) == bytes));
    }

    [[nodiscard]] Outcome solveWithin(std::size_t fileBytes) const {
        Lines arguments = solveCommand("hulimane", folder);
        arguments.insert(arguments.begin(), {fmt::format("--fsize={}", fileBytes), BAGH_BINARY});
        return Process(arguments, "prlimit").finish();
    }
};

} // namespace

TEST_CASE_FIXTURE(LengthySolve, "a killed solve leaves no tables, and its draft is no table under any name") {
    start();
    process->signal(Signal::kill);
    REQUIRE(process->wait().status == statusAfter(Signal::kill));
    CHECK(namesIn(folder) == Lines{draft});
    CHECK(*Tables::open(folder.path(), rules) == nullptr);

    std::filesystem::rename(folder.path(draft), folder.path(name));
    CHECK(!Tables::open(folder.path(), rules));
}

TEST_CASE_FIXTURE(LengthySolve, "a solve that is ended by a signal spares the old file, and tidies up if it can") {
    folder.write(name, "the old tables");
    for (const Signal signal : {Signal::interrupt, Signal::terminate, Signal::kill}) {
        start();
        process->signal(signal);
        const Outcome outcome = process->wait();
        CHECK(outcome.status == statusAfter(signal));
        CHECK(outcome.out == "");
        CHECK(namesIn(folder) == (signal == Signal::kill ? Lines{name, draft} : Lines{name}));
        CHECK(folder.read(name) == "the old tables");
    }
}

TEST_CASE_FIXTURE(SoundTables, "the draft that a killed solve left does not reach the next one's file") {
    folder.write(name + ".partial", std::string(2 * bytes.size(), 'x'));
    CHECK(runBagh(solveCommand("hulimane", folder)).status == 0);
    checkUntouched();
}

TEST_CASE_FIXTURE(SoundTables, "a solve that is given up in any hand leaves the old tables") {
    for (int hand = 0; hand <= rules.goats(); ++hand) {
        const auto giveUp = [&](SolveProgress at) {
            if (at.hand == hand) throw std::runtime_error("enough");
        };
        CHECK_THROWS_WITH(std::ignore = solve(rules, folder.path(), {.onProgress = giveUp}), "enough");
        checkUntouched();
    }
}

TEST_CASE_FIXTURE(SoundTables,
                  "out of disk at any point, a solve says so and leaves what was there" * NeedsLinux{"prlimit"}) {
    for (const std::size_t room : {std::size_t{0}, std::size_t{60}, bytes.size() / 2, bytes.size() - 1}) {
        const Outcome outcome = solveWithin(room);
        INFO(outcome.err);
        CHECK(outcome.status == 1);
        CHECK(contains(outcome.err, "cannot write"));
        CHECK(contains(outcome.err, "File too large"));
        checkUntouched();
    }
    std::filesystem::remove(folder.path(name));
    CHECK(solveWithin(bytes.size() - 1).status == 1);
    CHECK(namesIn(folder).empty());
    CHECK(solveWithin(bytes.size()).status == 0);
    checkUntouched();
}

TEST_CASE("whichever call fails, a solve leaves the whole tables or what was there" *
          NeedsLinux{"a preloaded library"}) {
    const auto solveInto = [](const TempFolder& folder) {
        return Lines{"solve", "--force", "--variant=hulimane", "--goats=1", "--captures=1", "--tables", folder.path()};
    };
    const TempFolder sound;
    REQUIRE(runBagh(solveInto(sound)).status == 0);
    const std::string name = namesIn(sound).at(0);
    failEachCall([&](const FailingDisk& disk) {
        disk.folder.write(name, "the old tables");
        Outcome outcome = disk.run(solveInto(disk.folder), name);
        const std::string left = disk.folder.read(name);
        CHECK((left == sound.read(name) || (left == "the old tables" && outcome.status != 0)));
        CHECK(outcome.out.empty() == (outcome.status != 0));
        if (disk.fault == DiskFault::once) CHECK(namesIn(disk.folder) == Lines{name});
        return outcome;
    });
}

TEST_CASE_FIXTURE(SoundTables, "a solve whose draft is cut on the way publishes nothing") {
    const auto cut = [&](SolveProgress at) {
        if (at.hand == 2) std::filesystem::resize_file(folder.path(name + ".partial"), 0);
    };
    checkRefused(solve(rules, folder.path(), {.onProgress = cut}), ".partial': it does not hold what was written");
    checkUntouched();
}

TEST_CASE_FIXTURE(SoundTables, "a second solve is turned away, while the first finishes and a reader reads on") {
    auto reader = *open();
    std::optional<Outcome> second;
    const auto startSecond = [&](SolveProgress at) {
        if (at.hand == 2 && !second) second = runBagh(solveCommand("hulimane", folder));
    };
    CHECK(solve(rules, folder.path(), {.onProgress = startSecond}));
    REQUIRE(second);
    CHECK(second->status == 1);
    CHECK(contains(second->err, "another process is writing"));
    CHECK(reader->checkBytes());
    // Some file systems of Windows list the old file for as long as it is read.
    reader.reset();
    checkUntouched();
}

TEST_CASE_FIXTURE(SoundTables, "of solves that start together at least one finishes, and its file is whole") {
    std::filesystem::remove(folder.path(name));
    std::list<Process> rivals;
    for (int i = 0; i < 4; ++i)
        rivals.emplace_back(solveCommand("hulimane", folder));
    for (Process& rival : rivals) {
        const Outcome outcome = rival.finish();
        CHECK_MESSAGE(outcome.status == (contains(outcome.err, "another process is writing") ? 1 : 0), outcome.err);
    }
    checkUntouched();
}

TEST_CASE("a game that is too large is refused with its estimate, before anything is made") {
    const TempFolder folder;
    const std::string manyTigers = "[pack]\nbase = hub\ntigers = a1 a2 a3 a4 a5 a6 a7 a8 b1 b2 b3 b4 b5 b6 b7 b8\n";
    const std::string variants = folder.write("large.ini", hubSection("hub") + manyTigers);
    for (const char* variant : {"hub", "pack"}) {
        const Outcome outcome = runBagh(
            {"solve", "--variants", variants, "--variant", variant, "--threads", "1", "--tables", folder.path("new")});
        const Estimate estimate = estimateSolving(Rules(*Catalog::load(variants)->find(variant)), 1);
        INFO(outcome.err);
        CHECK(outcome.status == 1);
        CHECK(estimate.memoryBytes > 1e12);
        CHECK(contains(outcome.err, "error: solving this game takes about " + formatBytes(estimate.memoryBytes)));
        CHECK(outcome.err.ends_with("of memory is free\n"));
        CHECK(namesIn(folder) == Lines{"large.ini"});
    }
}

TEST_CASE_FIXTURE(SoundTables, "a place that cannot take the tables is refused before the work") {
    const auto mustNotStart = [](SolveProgress) { throw std::logic_error("it started"); };
    checkRefused(solve(rules, folder.path(name), {.onProgress = mustNotStart}), "cannot make the folder");
    checkUntouched();

    std::filesystem::remove(folder.path(name));
    std::filesystem::create_directory(folder.path(name));
    checkRefused(solve(rules, folder.path(), {.onProgress = mustNotStart}), "is a folder");
    CHECK(namesIn(folder) == Lines{name});
}

} // namespace bagh::test
