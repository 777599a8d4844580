// Files that are not what the solver wrote.

#include "engine/game/layouts.hpp"
#include "engine/tables/format/table_file.hpp"
#include "engine/tables/layer.hpp"
#include "engine/tables/slots.hpp"
#include "tests/engine/tables/small_games.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/needs_posix.hpp"
#include "tests/harness/process.hpp"
#include "tests/harness/refusal.hpp"

#include <set>

namespace bagh::test {
namespace {

constexpr std::size_t headerBytes = 56;
constexpr std::size_t entryBytes = 12;

struct TablesToDamage : SolvedGame {
    TablesToDamage() : SolvedGame(rulesOf("hulimane")) {}

    [[nodiscard]] Status openAndCheck(std::string_view contents) const {
        // Writing over a file makes some file systems wait for the disk.
        std::filesystem::remove(folder.path(name));
        folder.write(name, contents);
        const auto tables = open();
        return tables ? (*tables)->checkBytes() : tables.error();
    }

    [[nodiscard]] std::string flipped(std::size_t at, int bits = 1) const {
        std::string damaged = bytes;
        damaged.at(at) = static_cast<char>(damaged[at] ^ bits);
        return damaged;
    }

    [[nodiscard]] Outcome solveWith(const Lines& flags) const {
        Lines arguments{"solve", "--variant", "hulimane", "--tables", folder.path()};
        arguments.insert(arguments.end(), flags.begin(), flags.end());
        return runBagh(arguments);
    }

    std::size_t layouts = Layouts(rules.narrowBoard(), rules.tigers()).size();
    std::size_t sections = (layouts + 1) * static_cast<std::size_t>(rules.goats() + 1);
    std::size_t indexOffset = bytes.size() - (sections * entryBytes);
};

/// What the error says of a byte that has had its bit 1 flipped.
std::string_view causeAt(std::size_t at, std::size_t indexOffset) {
    if (at < 8) return "not a table file";
    if (at < 12) return "its format, version";
    if (at < 16) return "its codec, number";
    if (at < headerBytes) return "its header is damaged";
    return at < indexOffset ? "fails its checksum" : "its index is damaged";
}

} // namespace

TEST_CASE_FIXTURE(TablesToDamage,
                  "a flipped bit is found in every region of the file, and the error names the region") {
    REQUIRE(openAndCheck(bytes));
    for (std::size_t at = 0; at < bytes.size(); at += at < headerBytes ? 1 : 11) {
        CAPTURE(at);
        checkRefused(openAndCheck(flipped(at, 2)), causeAt(at, indexOffset));
    }
    checkRefused(openAndCheck(flipped(8)), "its header is damaged");
}

TEST_CASE_FIXTURE(TablesToDamage, "a file that is cut short anywhere does not open") {
    for (std::size_t size = bytes.size(); size-- > 0;) {
        std::filesystem::resize_file(folder.path(name), size);
        checkRefused(open(), "truncated");
    }
}

TEST_CASE_FIXTURE(TablesToDamage, "a folder or a pipe in the file's place is refused, without waiting") {
    std::filesystem::remove(folder.path(name));
    if (hasPosix("a pipe in a folder")) {
        makeNamedPipe(folder.path(name));
        checkRefused(open(), "not a file");
        std::filesystem::remove(folder.path(name));
    }
    std::filesystem::create_directory(folder.path(name));
    checkRefused(open(), "not a file");
}

TEST_CASE_FIXTURE(TablesToDamage, "a layer does not load from a damaged file, or one for other rules") {
    checkRefused(Layer::load(folder.path(name), rulesOf("lenchoa"), {}, 1), "other rules");
    folder.write(name, flipped(indexOffset - 1));
    checkRefused(Layer::load(folder.path(name), rules, {rules.goats()}, 2), "fails its checksum");
}

TEST_CASE(
    "the fingerprint follows the board, the counts and the moves, but not the start, the names or the draw rules") {
    const Catalog catalog = *Catalog::parse(R"(
        [one]
        points = a2 b2 c2 / a1 b1 c1
        lines = a2 b2 c2, a1 b1 c1, a1 a2
        tigers = a1
        goats = 3
        captures = 2
        [renamed]
        points = x9 y9 z9 / x8 y8 z8
        lines = x8 x9, z9 y9 x9, x8 y8 z8
        tigers = y9
        goats = 3
        captures = 2
        [edge]
        base = one
        lines = a2 b2 c2, a1 b1 c1, a1 a2, b1 b2
        [jump]
        base = one
        lines = a2 b2, b2 c2, a1 b1, b1 c1, a1 a2
        [rows]
        base = one
        points = a2 b2 / c2 a1 b1 c1
        [tigers]
        base = one
        tigers = a1 c2
        [set]
        base = one
        herd = b1 b2
        first = tigers
        [chains]
        base = one
        jumps = chain
        [stack]
        base = one
        herd = b1*2
        [placed]
        base = one
        tigers = a1 ?
        [elsewhere]
        base = one
        tigers = ? b2
        [both]
        base = one
        tigers = ? ?
    )");
    const auto of = [&](const char* variant, HouseRules house = {}) {
        return fingerprint(Rules(*catalog.find(variant), house));
    };
    CHECK(of("renamed") == of("one"));
    CHECK(of("one", {.repetition = Repetition::forbid, .quietLimit = 9}) == of("one"));
    CHECK(of("set") == of("one"));
    CHECK(of("elsewhere") == of("placed"));
    std::set distinct{of("one", {4, 2}), of("one", {3, 1})};
    for (const char* variant : {"one", "edge", "jump", "rows", "tigers", "chains", "stack", "placed", "both"})
        distinct.insert(of(variant));
    CHECK(distinct.size() == 11);
    CHECK(tableFileName(rulesOf("baghchal")) == "25p-4t-20g-5c-1de5298ba24103b1.bagh");
}

TEST_CASE_FIXTURE(TablesToDamage, "nonsense under sound checksums is refused or read within bounds") {
    forge([](std::vector<Bytes>& all) { all.pop_back(); });
    checkRefused(open(), "its index is damaged");

    Random random(4);
    int refused = 0;
    int read = 0;
    for (std::size_t section = 1; section < sections; ++section) {
        forge([&](std::vector<Bytes>& all) {
            Bytes& victim = all[section];
            if (section % 4 == 0) victim.resize(1 + random.below(2 * victim.size()));
            victim[random.below(victim.size())] = static_cast<std::uint8_t>(random.next());
        });
        const auto layer = Layer::load(folder.path(name), rules, {static_cast<int>(section / (layouts + 1))}, 1);
        if (!layer) checkRefused(layer, "cannot be decoded");
        ++(layer ? read : refused);
    }
    CHECK(refused > 0);
    CHECK(read > 0);
}

TEST_CASE_FIXTURE(TablesToDamage,
                  "--verify passes sound tables, and fails on damaged or missing ones without building any") {
    const Outcome sound = solveWith({"--verify"});
    CHECK(sound.status == 0);
    CHECK(contains(sound.err, "Verified"));

    for (const std::size_t at :
         {std::size_t{0}, std::size_t{8}, std::size_t{20}, headerBytes, indexOffset - 1, indexOffset}) {
        folder.write(name, flipped(at, 2));
        const Outcome outcome = solveWith({"--verify"});
        INFO(outcome.err);
        CHECK(outcome.status == 1);
        CHECK(contains(outcome.err, name));
        CHECK(contains(outcome.err, causeAt(at, indexOffset)));
        CHECK(outcome.out == "");
        CHECK((folder.read(name) == flipped(at, 2)));
    }

    std::filesystem::remove(folder.path(name));
    const Outcome missing = solveWith({"--verify"});
    CHECK(missing.status == 1);
    CHECK(contains(missing.err, "has no tables"));
    CHECK(namesIn(folder).empty());
}

TEST_CASE_FIXTURE(TablesToDamage, "--verify finds wrong values under sound checksums, in either phase") {
    // The same board and live counts, so the blocks of one hand are well formed in the other game.
    const SolvedGame other(rulesOf("hulimane", {.goats = 6}));
    const TableReader donor = *TableReader::open(other.folder.path(other.name), fingerprint(other.rules));
    const auto takeHand = [&](std::vector<Bytes>& all, std::size_t hand) {
        for (std::size_t i = 0; i <= layouts; ++i)
            all[(hand * (layouts + 1)) + i] = *donor.read(((hand + 1) * (layouts + 1)) + i);
    };
    const auto drawOneLayout = [&](std::vector<Bytes>& all) {
        all[1].resize(slotCount(rules));
        all[1].insert(all[1].end(), 2, static_cast<std::uint8_t>(Verdict::draw));
    };
    for (const bool sliding : {false, true}) {
        forge([&](std::vector<Bytes>& all) { sliding ? drawOneLayout(all) : takeHand(all, 1); });
        REQUIRE((*open())->checkBytes());
        const Outcome outcome = solveWith({"--verify", "--seed", "1"});
        CHECK(outcome.status == 1);
        CHECK_MESSAGE(contains(outcome.err, "are wrong: they hold"), outcome.err);
    }
}

TEST_CASE_FIXTURE(TablesToDamage, "solve leaves sound tables alone, and mends unsound ones") {
    const Outcome idle = solveWith({});
    CHECK(idle.status == 0);
    CHECK(contains(idle.err, "there already"));
    CHECK(!contains(idle.err, "Solving"));

    for (const std::string& unsound : {flipped(indexOffset - 1), bytes.substr(0, 100), flipped(8, 2)}) {
        folder.write(name, unsound);
        const Outcome mended = solveWith({});
        CHECK(mended.status == 0);
        CHECK(contains(mended.err, "building them again"));
        CHECK(mended.out == idle.out);
        CHECK((folder.read(name) == bytes));
    }
}

} // namespace bagh::test
