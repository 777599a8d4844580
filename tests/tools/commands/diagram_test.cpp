#include "engine/game/catalog.hpp"
#include "tests/harness/needs_posix.hpp"
#include "tests/harness/process.hpp"
#include "tests/harness/temp_folder.hpp"
#include "tools/drawing/geometry.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace bagh::test {
namespace {

/// What a real XML parser makes of a diagram: its pieces on one line, then its texts, one a line.
Lines contentsOf(const Lines& arguments, std::string_view input = "") {
    Lines words{"diagram"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    const Outcome drawn = runBagh(words, input);
    REQUIRE_MESSAGE(drawn.status == 0, drawn.err);
    CHECK(!contains(drawn.out, "nan"));
    CHECK(!contains(drawn.out, "inf"));

    Process parser({"python3", "-X", "utf8", BAGH_TESTS_DIR "/tools/commands/svg_contents.py"}, "/usr/bin/env");
    parser.write(drawn.out);
    const Outcome parsed = parser.finish();
    REQUIRE_MESSAGE(parsed.status == 0, parsed.err);
    return parsed.lines();
}

} // namespace

TEST_CASE("a diagram shows the pieces, the edges' names and the state" * NeedsPosix{"Python"}) {
    CHECK(contentsOf({"startpos", "moves", "b5", "a5c5", "c3", "--arrow", "c5c4"}) ==
          Lines{"goat:c3 tiger:c5 tiger:e5 tiger:a1 tiger:e1", "1", "2", "3", "4", "5", "a", "b", "c", "d", "e",
                "Tigers to move · 18 in hand · 1 of 5 captured"});
    CHECK(contentsOf({"--variant", "lenchoa", "T/GGG/GGG/3 t 0 0"}) ==
          Lines{"goat:a3 goat:b3 goat:c3 goat:a2 goat:b2 goat:c2 tiger:b4", "b4", "a3", "b3", "c3", "a2", "b2", "c2",
                "a1", "b1", "c1", "Goats win · 0 in hand · 0 of 3 captured"});
}

TEST_CASE("a diagram shows the heights of stacks, a tiger in hand, and an arrow for each jump of a chain" *
          NeedsPosix{"Python"}) {
    CHECK(contentsOf({"--variant", "baghguti", "--no-labels", "startpos moves b2b3 c5a3c3"}) ==
          Lines{"goat:b4 goat:d4 goat:b2 goat:d2 tiger:c3 tiger:c1", "4", "5", "4", "5",
                "Goats to move · 0 in hand · 2 of 20 captured"});
    CHECK(contentsOf({"--variant", "kaooa"}).back() == "Goats to move · 7 goats and 1 tiger in hand · 0 of 4 captured");
    const Outcome chain = runBagh({"diagram", "--variant", "baghguti", "startpos moves b2b3", "--arrow", "c5a3c3e5"});
    CHECK(startingWith(chain.lines(), "<path transform").size() == 3);
}

TEST_CASE("every line of a built-in board is drawn straight") {
    for (const Variant& variant : Catalog::builtIn().variants()) {
        CAPTURE(variant.name);
        const BoardPlan& plan = variant.board->plan();
        for (const BoardLine& line : plan.lines) {
            const Coordinates first = plan.coordinates[line.front()];
            const Coordinates last = plan.coordinates[line.back()];
            for (const Point point : line) {
                const auto [x, y] = plan.coordinates[point];
                CHECK(std::abs(((x - first.x) * (last.y - first.y)) - ((y - first.y) * (last.x - first.x))) < 0.01);
            }
        }
    }
}

TEST_CASE("a diagram's position may come from a pipe, in another notation" * NeedsPosix{"Python"}) {
    CHECK(contentsOf({"-", "--no-labels", "--no-caption"}, "# mine\r\n\r\nB3B/5/2G2/5/B3B B 1 ; note\r\nrubbish") ==
          Lines{"goat:c3 tiger:a5 tiger:e5 tiger:a1 tiger:e1"});
}

TEST_CASE("a title stays text" * NeedsPosix{"Python"}) {
    CHECK(contentsOf({"--no-labels", "--no-caption", "--title", "</text><a>&amp; {} बाघ]]>\x01\xFF\uFFFF"}).back() ==
          "</text><a>&amp; {} बाघ]]>\\x01\\xff\uFFFD");
}

TEST_CASE("boards of odd shapes can be drawn" * NeedsPosix{"Python"}) {
    const TempFolder folder;
    const std::string file =
        folder.write("odd.ini", "[flat]\npoints = a1 b1 z1\nlines = a1 b1 z1\ntigers = a1\ngoats = 1\ncaptures = 1\n"
                                "[dot]\nbase = flat\nlayout = b1 0 0, z1 0 0\n"
                                "[tall]\nbase = flat\nlayout = b1 0 1e-300, z1 0 100\n");
    for (const char* name : {"flat", "dot", "tall"})
        CHECK(contentsOf({"--variants", file, "--variant", name, "startpos moves b1", "--arrow", "a1z1"}).front() ==
              "goat:b1 tiger:a1");
}

TEST_CASE("a diagram keeps the board's shape, and its pieces apart") {
    for (const Variant& variant : Catalog::builtIn().variants()) {
        const auto& places = variant.board->plan().coordinates;
        const Geometry geometry(*variant.board, 50);
        const auto& spots = geometry.spots;
        const double scale = (spots.back().y - spots.front().y) / (places.front().y - places.back().y);
        CHECK(scale > 0);
        for (std::size_t a = 0; a < spots.size(); ++a) {
            CHECK(spots[a].x - spots[0].x == doctest::Approx(scale * (places[a].x - places[0].x)));
            CHECK(spots[a].y - spots[0].y == doctest::Approx(scale * (places[0].y - places[a].y)));
            for (std::size_t b = 0; b < a; ++b)
                CHECK((spots[a] - spots[b]).length() > 2 * pieceRadius);
        }
    }
}

TEST_CASE("a bad position or arrow draws nothing") {
    for (const Lines& words : {Lines{"diagram", "5/5 g 1"}, Lines{"diagram", "--arrow", "a1"}, Lines{"diagram", "-"}}) {
        const Outcome outcome = runBagh(words);
        CHECK(outcome.status == 1);
        CHECK(outcome.out.empty());
        CHECK(contains(outcome.err, "error"));
    }
}

} // namespace bagh::test
