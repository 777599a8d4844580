// The solver that works a layer at a time, and its file.

#include "engine/analysis/verify_tables.hpp"
#include "engine/support/compression.hpp"
#include "engine/tables/format/distance_codec.hpp"
#include "engine/tables/format/table_file.hpp"
#include "engine/tables/layer.hpp"
#include "tests/engine/tables/naive_solver.hpp"
#include "tests/engine/tables/small_games.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/failing_disk.hpp"
#include "tests/harness/needs_posix.hpp"
#include "tests/harness/refusal.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numeric>
#include <set>

namespace bagh::test {
namespace {

/// The game with all its goats on the board from the start, and at most one tiger to place.
Rules filled(const Rules& rules, int goats, int captures, Jumps jumps) {
    Variant variant = rules.variant();
    variant.herd = {};
    variant.stacks = {};
    for (const Point point : rules.board().points() - variant.tigers)
        if (variant.herd.size() < goats) variant.herd |= PointSet::of(point);
    variant.tigersInHand = std::min(variant.tigersInHand, 1);
    variant.jumps = jumps;
    return Rules(variant, {goats, captures});
}

SolveOptions byLayers(unsigned threads = 1) {
    return {.threads = threads, .census = true, .method = SolveMethod::layers};
}

/// Returns how many of the three verdicts came up.
std::size_t checkLayersAgainstNaive(const Rules& rules, unsigned threads = 1) {
    const SolvedGame solved(rules, byLayers(threads));
    const auto truth = solveNaively(solved.rules, 0);
    const auto tables = *solved.open();
    CHECK(firstDisagreement(*tables, truth) == "");
    CHECK(censusText(solved.census) == censusText(countNaively(solved.rules, truth)));
    CHECK(wrongLongestWin(*tables, solved.census) == "");
    CHECK(2 * static_cast<double>(solved.bytes.size()) <= estimateSolving(solved.rules, byLayers()).diskBytes);
    CHECK(namesIn(solved.folder) == Lines{solved.name});
    std::set<Verdict> seen;
    for (const auto& [position, value] : truth)
        seen.insert(value.verdict);
    return seen.size();
}

/// Four layers, with wins for both sides and draws.
struct Layered : SolvedGame {
    Layered() : SolvedGame(filled(rulesOf("lopsided"), 7, 4, Jumps::chain), byLayers()) {}

    /// Gives up as soon as the layer of so many goats is begun.
    void solveUpTo(int goats) const {
        SolveOptions options = byLayers();
        options.onProgress = [&](SolveProgress at) {
            if (at.goats == goats && at.step == "captures") throw std::runtime_error("enough");
        };
        CHECK_THROWS_WITH(std::ignore = solve(rules, again.path(), options), "enough");
    }

    /// Returns the layers that it had to work out.
    [[nodiscard]] std::set<int> finish() const {
        std::set<int> worked;
        std::vector<double> shares;
        SolveOptions options = byLayers(2);
        options.onProgress = [&](SolveProgress at) {
            shares.push_back(at.share);
            if (at.step == "captures") worked.insert(at.goats);
        };
        CHECK(censusText(*solve(rules, again.path(), options)) == censusText(census));
        CHECK((again.read(name) == bytes));
        CHECK(namesIn(again) == Lines{name});
        CHECK(std::ranges::is_sorted(shares));
        CHECK(shares.front() == 0);
        CHECK(shares.back() > 0.9);
        return worked;
    }

    void damage(std::string_view part) const {
        const std::string file = fmt::format("{}.layers/{}", name, part);
        std::string contents = again.read(file);
        contents.at(contents.size() / 2) ^= 1;
        again.write(file, contents);
    }

    TempFolder again;
};

Lines solveGosling(const TempFolder& folder, const Lines& flags = {}) {
    Lines arguments{"solve", "--variants", variantsFile, "--variant", "gosling", "--tables", folder.path()};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    return arguments;
}

} // namespace

TEST_CASE("layers: small boards agree with the naive solver, with and without chains") {
    for (const auto& [variant, goats, captures] :
         {std::tuple("square", 7, 5), {"lenchoa", 7, 4}, {"lopsided", 7, 4}, {"pair", 6, 3}, {"chained-pair", 8, 4}}) {
        for (const Jumps jumps : {Jumps::single, Jumps::chain}) {
            INFO(std::string(variant), jumps == Jumps::chain ? " with chains" : "");
            CHECK(checkLayersAgainstNaive(filled(rulesOf(variant), goats, captures, jumps)) == 3);
        }
    }
}

TEST_CASE("layers: tigers that need several words, on a board with eight symmetries") {
    checkLayersAgainstNaive(filled(rulesOf("crowded"), 12, 2, Jumps::chain), 2);
}

TEST_CASE("layers: a board of 33 points, with a tiger to place") {
    REQUIRE(chooseMethod(rulesOf("gosling")) == SolveMethod::layers);
    checkLayersAgainstNaive(filled(rulesOf("gosling"), 2, 32, Jumps::chain));
}

TEST_CASE("layers: random boards of 2 to 9 points") {
    Random random(15);
    for (const Rules& plain : assortedRules()) {
        const int room = plain.board().points().size() - plain.tigers();
        if (plain.board().size() > 9 || room < 1) continue;
        const auto upTo = [&](int most) { return 1 + static_cast<int>(random.below(static_cast<unsigned>(most))); };
        const int goats = upTo(room);
        const int captures = upTo(goats + 1);
        INFO(plain.variant().name, ", ", goats, " goats, ", captures, " captures");
        checkLayersAgainstNaive(filled(plain, goats, captures, upTo(2) == 1 ? Jumps::single : Jumps::chain));
    }
}

TEST_CASE("layers: rows of many lanes agree with the cubes, and give one file in every way that they can be solved") {
    Variant lone = rulesOf("crowded").variant();
    lone.tigers = PointSet::of(0);
    const Rules rules = filled(Rules(lone), 8, 3, Jumps::chain);
    const SolvedGame layers(rules, byLayers());
    const SolvedGame cubes(rules, {.census = true, .method = SolveMethod::cubes});
    CHECK(censusText(layers.census) == censusText(cubes.census, 0));

    const auto own = *layers.open();
    const auto other = *cubes.open();
    const Layer verdicts = *Layer::load(own->path(), rules, {}, 2);
    Random random(15);
    int wrong = 0;
    for (int tried = 0; tried < 2000;) {
        const Position position = randomPosition(rules, random);
        if (position.hand > 0) continue;
        ++tried;
        const Value value = *other->probe(position);
        const Verdict forTigers = position.side == Side::tigers ? value.verdict : reversed(value.verdict);
        wrong += static_cast<int>(*own->probe(position) != value || verdicts.forTigers(position) != forTigers);
    }
    CHECK(wrong == 0);

    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        const OnlyTarget only(target);
        CHECK_MESSAGE((SolvedGame(rules, byLayers(2)).bytes == layers.bytes), hwy::TargetName(target));
    }
}

TEST_CASE("layers: with half the memory, or the least, the file is the same, and less is refused") {
    const Rules rules = filled(rulesOf("chained-pair"), 7, 4, Jumps::chain);
    const SolvedGame whole(rules, byLayers(2));
    const Estimate estimate = estimateSolving(rules, byLayers(2));
    // The program's own memory would dwarf that of any game that is quick to test.
    const double half = std::midpoint(estimate.leastMemoryBytes, estimate.memoryBytes);
    for (const double memory : {half, std::ceil(estimate.leastMemoryBytes)}) {
        const TempFolder folder;
        bool usedDisk = false;
        SolveOptions options = byLayers(2);
        options.memoryBytes = static_cast<std::uint64_t>(memory);
        options.onProgress = [&](SolveProgress) {
            usedDisk = usedDisk || std::filesystem::exists(folder.path(whole.name + ".layers/overflow.landings"));
        };
        CHECK(estimateSolving(rules, options).memoryBytes <= memory);
        CHECK(censusText(*solve(rules, folder.path(), options)) == censusText(whole.census));
        CHECK(usedDisk);
        CHECK((folder.read(whole.name) == whole.bytes));
        CHECK(namesIn(folder) == Lines{whole.name});
    }
    SolveOptions starved = byLayers(2);
    starved.memoryBytes = static_cast<std::uint64_t>(estimate.leastMemoryBytes) - 1;
    checkRefused(solve(rules, whole.folder.path(), starved), "takes at least");
}

TEST_CASE("layers: the two large games fit 16 GB, and can do with half of what they would take") {
    for (const char* variant : {"adugo", "foxandgeese"}) {
        const Estimate estimate = estimateSolving(rulesOf(variant), 2);
        CHECK(estimate.method == SolveMethod::layers);
        CHECK(estimate.memoryBytes < 16e9);
        CHECK(2 * estimate.leastMemoryBytes < estimate.memoryBytes);
    }
    CHECK(chooseMethod(rulesOf("adugo", {.goats = 15})) == SolveMethod::cubes);
}

TEST_CASE_FIXTURE(Layered, "layers: what overflows to the disk is checked when it comes back") {
    SolveOptions options = byLayers();
    options.memoryBytes = static_cast<std::uint64_t>(estimateSolving(rules, options).leastMemoryBytes) + 1;
    options.onProgress = [&](SolveProgress at) {
        const std::string file = name + ".layers/overflow.values";
        if (at.step == "packing" && std::filesystem::exists(again.path(file)))
            again.write(file, std::string(again.read(file).size(), 'x'));
    };
    checkRefused(solve(rules, again.path(), options), "overflow.values': it does not hold what was written");
    CHECK(!finish().empty());
}

TEST_CASE_FIXTURE(Layered, "layers: a solve goes on from the finished layers, and does again those that are unsound") {
    solveUpTo(4);
    CHECK(namesIn(again).empty());
    solveUpTo(6);
    CHECK(namesIn(again) == Lines{name + ".layers"});
    CHECK(*Tables::open(again.path(), rules) == nullptr);
    CHECK(finish() == std::set{6, 7});

    solveUpTo(7);
    damage("4-goats.values");
    CHECK(finish() == std::set{4, 7});

    solveUpTo(6);
    damage("5-goats.landings");
    CHECK(finish() == std::set{4, 5, 6, 7});

    solveUpTo(7);
    again.write(name + ".layers/6-goats.values", again.read(name + ".layers/6-goats.landings"));
    CHECK(finish() == std::set{4, 5, 6, 7});
}

TEST_CASE("layers: killed at ten random moments, or out of disk, a solve gives the same file in the end" *
          NeedsLinux{"a preloaded library"}) {
    const SolvedGame undisturbed(rulesOf("gosling"));
    Random random(15);
    FailingDisk disk{DiskFault::crash};
    for (int blow = 0; blow < 12; ++blow) {
        // Each row is a write, and there are as many again when the layers are joined.
        disk.call = static_cast<int>(random.below(250));
        if (blow >= 10) disk.fault = blow == 10 ? DiskFault::lasting : DiskFault::tornWrite;
        CHECK(disk.run(solveGosling(disk.folder), undisturbed.name).status != 0);
    }
    const Outcome last = runBagh(solveGosling(disk.folder));
    CHECK_MESSAGE(contains(last.err, "going on from"), last.err);
    CHECK((disk.folder.read(undisturbed.name) == undisturbed.bytes));
    CHECK(namesIn(disk.folder) == Lines{undisturbed.name});
}

TEST_CASE("--memory refuses with the least that would do, and that does") {
    const TempFolder folder;
    for (const char* size : {"8", "G", "-1G", "1.2.3G", "8 gigs", ""})
        CHECK(contains(runBagh(solveGosling(folder, {"--memory", size})).err, "--memory must be a size with its unit"));
    const Outcome refused = runBagh(solveGosling(folder, {"--memory", "1.5 MiB"}));
    CHECK(refused.status == 1);
    CHECK(refused.err.ends_with(" of memory, but only 1.6 MB is allowed\n"));
    CHECK(namesIn(folder).empty());

    const std::string_view before = "at least ";
    const std::size_t start = refused.err.find(before) + before.size();
    const std::string least = refused.err.substr(start, refused.err.find(" of memory", start) - start);
    const Outcome solved = runBagh(solveGosling(folder, {"--memory", least, "--verify", "--samples=1500", "--force"}));
    CHECK(solved.status == 0);
    CHECK(contains(solved.err, "1500 values against their moves."));

    CHECK(contains(runBagh({"solve", "--variant=hulimane", "--memory=1M", "--tables", folder.path()}).err, before));
}

TEST_CASE_FIXTURE(Layered, "layers: playing won positions out finds distances that are too long") {
    CHECK(*verifyDistances(**open(), 20, 1, 2) == 20);
    forge([](std::vector<Bytes>& all) {
        for (Bytes& block : std::span(all).subspan(1)) {
            Bytes distances = *decompress(block, SIZE_MAX / 2);
            for (std::uint8_t& distance : distances)
                if (distance != 0) distance += 2;
            block = compress(distances);
        }
    });
    checkRefused(verifyDistances(**open(), 20, 1, 2), "but perfect play from there ends after");
}

TEST_CASE_FIXTURE(Layered, "layers: the tables serve no game or position with a goat in hand") {
    const Rules placing(rules.variant(), {.goats = 8, .captures = 4});
    Variant late = rules.variant();
    late.herd = {};
    CHECK(*Tables::open(folder.path(), placing) == nullptr);
    CHECK(*Tables::open(folder.path(), Rules(late, {7, 4})) == nullptr);
    checkRefused((*open())->probe(gameOf("TGGG/4/3 t 4 0", rules).position()), "has a goat in hand");
}

TEST_CASE_FIXTURE(Layered, "layers: nonsense under sound checksums is refused") {
    const auto setLow = [](std::uint64_t low) {
        return [low](std::vector<Bytes>& all) { appendNumber(all[0] = {}, low); };
    };
    forge(setLow(std::uint64_t{1} << 40));
    checkRefused(open(), "cannot be decoded");
    forge(setLow(0));
    checkRefused(open(), "its index is damaged");
    forge([](std::vector<Bytes>& all) { all.clear(); });
    checkRefused(open(), "its index is damaged");
    forge([](std::vector<Bytes>& all) {
        std::fill(all.begin() + 1, all.end(), encodeDistances(std::vector<Distance>(1)));
    });
    checkRefused((*open())->probe(rules.start()), "cannot be decoded");
    checkRefused(Layer::load(folder.path(name), rules, {}, 1), "cannot be decoded");
}

TEST_CASE("the stored sample of version 2 opens, and every value in it is right") {
    const Rules rules = rulesOf("full-ring");
    const auto tables = Tables::open(BAGH_TESTS_DIR "/engine/tables/data/version-2", rules);
    REQUIRE(tables);
    REQUIRE(*tables != nullptr);
    CHECK(firstDisagreement(**tables, solveNaively(rules, 0)) == "");
}

} // namespace bagh::test
