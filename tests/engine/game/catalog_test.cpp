#include "engine/game/notation.hpp"
#include "engine/support/text.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/needs_posix.hpp"
#include "tests/harness/refusal.hpp"

#include <fmt/format.h>

namespace bagh {
namespace {

const std::filesystem::path sample = BAGH_TESTS_DIR "/engine/game/data/variants-v1.ini";

/// The start position and capture target, then the counts of edges, directed jumps and symmetries.
std::string summary(const Variant& variant) {
    const Board& board = *variant.board;
    int edgeEnds = 0;
    int jumps = 0;
    for (const Point point : board.points()) {
        edgeEnds += board.neighbours(point).size();
        jumps += board.landings(point, board.points()).size();
    }
    return fmt::format("{}, {}; {} {} {}", formatFen(board, Rules(variant).start()), variant.captures, edgeEnds / 2,
                       jumps, board.symmetries().size());
}

std::string summaryOfLast(std::string_view text) {
    const auto catalog = Catalog::parse(decodeText(text));
    return catalog ? summary(catalog->variants().back()) : catalog.error().message;
}

void refuses(const std::string& text, std::string_view words) {
    checkRefused(Catalog::parse(text), words);
}

} // namespace

TEST_CASE("the built-in variants are the traditional ones") {
    const Catalog& catalog = Catalog::builtIn();
    CHECK(catalog.variants().front().name == "baghchal");
    CHECK(summary(*catalog.find("BaghChal")) == "T3T/5/5/5/T3T g 20 0, 5; 56 80 8");
    CHECK(summary(*catalog.find("aaduhuli")) == "T/6/6/6/T2T g 15 0, 6; 38 56 2");
    CHECK(summary(*catalog.find("aadupuli")) == "T/2TT2/6/6/4 g 15 0, 5; 38 56 2");
    CHECK(summary(*catalog.find("lenchoa")) == "T/3/3/3 g 6 0, 3; 15 18 2");
    CHECK(summary(*catalog.find("hulimane")) == "T/3/3/3 g 5 0, 2; 15 18 2");
    checkRefused(catalog.find("chess"), "unknown variant 'chess'; there are baghchal, aaduhuli");
}

TEST_CASE("a variants file of version 1 still reads") {
    const Catalog catalog = *Catalog::load(sample);
    CHECK(summary(*catalog.find("tiny")) == "3/3/T2 g 7 0, 2; 16 16 8");
    CHECK(summary(*catalog.find("smallherd")) == "T3T/5/5/5/T3T g 18 0, 5; 56 80 8");
    const Variant kite = *catalog.find("kite");
    CHECK(summary(kite) == "1T1/3/3 g 7 0, 2; 16 16 8");
    const BoardPlan& plan = kite.board->plan();
    CHECK(plan.coordinates[*plan.find("b3")] == Coordinates{1, 2.5});
    CHECK(plan.coordinates[*plan.find("c2")] == Coordinates{2, 1});
}

TEST_CASE("a variants file of version 2 reads") {
    const Catalog catalog = *Catalog::load(sample.parent_path() / "variants-v2.ini");
    CHECK(summary(*catalog.find("pen")) == "T2/1(3)1/G2 t 2 0, 3; 16 16 8");
    CHECK(Rules(*catalog.find("pen")).tigers() == 2);
    CHECK(summary(*catalog.find("open")) == "T2/3/3 g 6 0, 3; 16 16 8");
    CHECK(Rules(*catalog.find("open")).hasChains());
    CHECK(catalog.notices().empty());
    CHECK(summaryOfLast("[v]\nbase = baghguti\nHerd = B2 * 5, d2* 5 b4 *5,\n d4*5.0\nfirst = Goats\njumps = CHAIN") ==
          summary(*catalog.find("baghguti")));
}

TEST_CASE("a file keeps its own game of a name that a later game has taken") {
    const std::string own = "[kaooa]\nbase = lenchoa\n";
    const Catalog catalog = *Catalog::parse(own + "[v]\nbase = kaooa");
    CHECK(summary(*catalog.find("kaooa")) == summary(*catalog.find("lenchoa")));
    CHECK(summary(*catalog.find("v")) == summary(*catalog.find("lenchoa")));
    CHECK(catalog.variants().size() == Catalog::builtIn().variants().size() + 1);
    REQUIRE(catalog.notices().size() == 1);
    CHECK(catalog.notices().front().find("kaooa") != std::string::npos);
    refuses(own + own, "line 3: the name 'kaooa' is taken");
    refuses("[hulimane]", "is taken");
}

TEST_CASE("a start or a way of jumping that cannot be played is refused with its cause") {
    const std::string head = "[v]\nbase = lenchoa\n";
    refuses(head + "herd = b4", "line 3: a tiger and a goat of the herd both start on b4");
    refuses(head + "herd = a1 a1", "line 3: the herd has a1 twice");
    refuses(head + "herd = a1*0", "line 3: a stack's height must be");
    refuses(head + "herd = a1*2*2", "line 3: a stack looks like b2*5");
    refuses(head + "herd = a1*64 b1", "line 3: a herd has at most 64 goats");
    refuses(head + "herd = a1*7", "line 1: 'goats' counts them all, but is 6 where the herd alone has 7");
    refuses(head + "tigers = ? ? ? ? ? ? ? ? ? ?", "line 3: the tigers leave no point");
    refuses(head + "tigers = ????????\nherd = a1 b1 c1", "line 4: the herd leaves no point to place a tiger on");
    refuses(head + "first = me", "line 3: 'first' is goats or tigers");
    refuses(head + "jumps = long", "line 3: 'jumps' is single or chain");
    refuses("[v]\nbase = liebre\ntigers = a1", "line 1: a tiger and a goat of the herd both start on a1");
    checkRefused(Rules::make(builtInRules("liebre").variant(), {.goats = 11}), "starts with 12 goats on the board");
    CHECK(Catalog::parse("[v]\nbase = diviyankeliya\njumps = chain"));

    // Each two of 8 points are joined by a jump of their own.
    std::string tangle = "[v]\ntigers = a0\ngoats = 9\ncaptures = 9\njumps = chain\npoints = a0 a1 a2 a3 a4 a5 a6 a7";
    std::string lines = "\nlines =";
    for (int a = 0; a < 8; ++a) {
        for (int b = 0; b < a; ++b) {
            tangle += fmt::format(" b{}{}", a, b);
            lines += fmt::format(" a{0} b{0}{1} a{1},", a, b);
        }
    }
    refuses(tangle + lines, "line 5: a position could have too many chains: this board's jumps form 21 loops");
}

TEST_CASE("a file as people type it reads like a clean one") {
    const std::string expected = "T1/2 g 2 0, 1; 3 2 1";
    CHECK(summaryOfLast("[v]\npoints = a2 b2 / a1 b1\nlines = a2 b2 b1, a2 a1\ntigers = a2\ngoats = 2\ncaptures = 1") ==
          expected);
    CHECK(summaryOfLast("\xEF\xBB\xBF; mine\r\n [ V ] # new\r\n\tCAPTURES: +1\r\nGoats = \"2\"\r\nTigers=A2,\r\n"
                        "Lines =\r\n  A2  B2 B1,\r\n\r\n  a2 a1,\r\nPoints = a2, b2 /\r a1\xC2\xA0"
                        "b1 \r\n") == expected);
}

TEST_CASE("a base's lines, tigers and layout follow their points onto a larger board") {
    const Catalog catalog = *Catalog::parse("[v]\nbase = lenchoa\npoints = d9 b4 / a3 b3 c3 / a2 b2 c2 / a1 b1 c1");
    const Variant& variant = catalog.variants().back();
    CHECK(summary(variant) == "1T/3/3/3 g 6 0, 3; 15 18 1");
    CHECK(variant.board->plan().coordinates[1] == Coordinates{1.5, 3});
}

TEST_CASE("a wrong heading, key or version is refused with its line") {
    refuses("\n[v", "line 2: a heading looks like [name]");
    refuses("[]", "line 1: a heading looks like [name]");
    refuses("[my game]", "line 1: a variant's name");
    refuses("[" + std::string(33, 'v') + "]", "up to 32");
    refuses("[BaghChal]", "line 1: the name 'baghchal' is taken");
    refuses("[v]\nbase=lenchoa\n[v]", "line 3: the name 'v' is taken");
    refuses("goats = 3", "line 1: 'goats' stands before any [name]");
    refuses("[v]\nbase lenchoa", "line 2: expected [name] or key = value");
    refuses("[v]\ngoat = 3", "line 2: unknown key 'goat'");
    refuses("[v]\ngoats = 3\nGoats = 4", "line 3: 'goats' is already set on line 2");
    refuses("[v]\nbase = w\n[w]\nbase = lenchoa", "line 2: the base must be an earlier variant");
    refuses("[v]\ngoats = 3", "line 1: [v] has no 'points'");
    refuses("version = 3", "line 1: version 3 needs a newer Bagh");
    refuses("[v]\nwolves = 1\nversion = 3", "line 3: version 3 needs a newer Bagh");
    refuses("version = one", "version must be a whole number");
}

TEST_CASE("a wrong value is refused with its line") {
    const auto refusesEntry = [](const std::string& entry, const std::string& words) {
        refuses("[v]\nbase = lenchoa\n" + entry, "line 3: " + words);
    };
    for (const std::string name : {"1a", "a", "a01", "a100", "aa1", "a+1"})
        refusesEntry("points = b1 " + name, "a point's name is a letter and a number");
    refusesEntry("points = a1 A1", "the point a1 is listed twice");
    refusesEntry("points = a1", "a board needs at least 2 points");
    refusesEntry("lines = a1 z9", "'z9' is not one of the points");
    refusesEntry("lines = a1", "the line 'a1' needs at least 2 points");
    refusesEntry("lines =", "a board needs at least one line");
    refusesEntry("lines = a1 a1", "a line names a1 twice in a row");
    refusesEntry("lines = a1 b1, b1 a1", "the edge b1-a1 is drawn twice");
    refusesEntry("lines = a1 b1 c1, a1 c1", "the move a1c1 would be both a slide and a jump");
    refusesEntry("lines = a1 b1 c1, a1 b2 c1", "the move a1c1 would jump both b1 and b2");
    refusesEntry("tigers = 3", "'3' is not one of the points");
    refusesEntry("tigers = a1 a1", "two tigers start on a1");
    refusesEntry("tigers =", "'tigers' should list");
    refusesEntry("tigers = b4 a3 b3 c3 a2 b2 c2 a1 b1 c1", "the tigers leave no point for a goat");
    refusesEntry("goats = 65", "goats must be a whole number from 1 to 64");
    refusesEntry("captures = 0", "captures must be a whole number from 1 to 64");
    refusesEntry("layout = a1 1", "a layout entry looks like");
    for (const std::string number : {"nan", "inf", "101", "1x"})
        refusesEntry("layout = a1 0 " + number, "a coordinate is a number");
}

TEST_CASE("in a value of several lines, an error names the line with the fault") {
    const std::string head = "[v]\nbase = lenchoa\n";
    refuses(head + "lines = a3 b3 c3,\n a2 b2 c2,\n\n a1 b1 z9", "line 6: 'z9'");
    refuses(head + "lines = a3 z9,\n a2 b2 c2", "line 3: 'z9'");
    refuses(head + "lines =\n a2 b2,\n c2,\n a1 b1", "line 5: the line 'c2'");
    refuses(head + "points = a2 /\n a1 1b /\n c1", "line 4: a point's name");
    refuses(head + "layout = a1 0 0,\n b1 1", "line 4: a layout entry");
    refuses(head + "layout = a1 0 0,\n b1 1 x", "line 4: a coordinate");
    refuses(head + "tigers = a1,\n a1", "line 4: two tigers");
}

TEST_CASE("what is inherited must fit the new board") {
    refuses("[v]\nbase = lenchoa\npoints = a1 b1", "line 1: the base's 'lines' use a3");
    refuses("[v]\nbase = lenchoa\npoints = a1 b1\nlines = a1 b1", "line 1: the base's 'tigers' use b4");
    refuses("[v]\nbase = aadupuli\npoints = c5 c4 d4\nlines = c5 c4", "line 1: the tigers leave no point for a goat");
}

TEST_CASE("each limit is named when it is passed") {
    std::string points = "[v]\npoints =";
    for (int i = 1; i <= 65; ++i)
        points += fmt::format(" a{}", i);
    refuses(points, "at most 64 points");

    std::string many = hubSection("v");
    for (std::size_t i = 1; i < Catalog::maxOwnVariants; ++i)
        many += fmt::format("[v{}]\nbase = v\n", i);
    CHECK(Catalog::parse(many));
    refuses(many + "[last]\nbase = v\n", "at most 1000 variants");

    std::string hubs;
    for (std::size_t i = 0; i < Catalog::maxOwnVariants; ++i)
        hubs += hubSection(fmt::format("v{}", i));
    refuses(hubs, "limit of 64 MiB");

    if (test::hasPosix("/dev/zero")) checkRefused(Catalog::load("/dev/zero"), "limit of 1 MiB");
}

TEST_CASE("an error in a file names the file") {
    checkRefused(Catalog::load(BAGH_TESTS_DIR "/harness/boards.hpp"), "boards.hpp, line ");
}

} // namespace bagh
