// `analyse` and `review` on games with stacks, chains, and tigers that begin.

#include "tests/harness/json_lines.hpp"

namespace bagh::test {

TEST_CASE("analyse reads stacks, chains and an empty board") {
    const auto guti =
        answersOf({"analyse", "--json", "--variant", "baghguti", "--captures", "11", "--depth", "2"},
                  "T4/1(5)1(2)1/5/1(5)1G1/2T2 t 0 7 ; ring\nT4/1(5)1(2)1/5/1(5)1G1/2T2 t 0 7 moves c1xe3xc5xa3xc1\n");
    CHECK(fields(guti.at(0), {"score", "comment"}) == R"({"mate":1} "ring")");
    CHECK(fields(guti.at(1), {"fen", "result"}) == R"("T4/1(4)1G1/5/1(4)3/2T2 g 0 11" "tigers")");

    const auto hat =
        answersOf({"analyse", "--json", "--variant", "hatdiviyan", "--depth", "1"}, "1/3/3/3 t 7 0\n1... T@b4 2. a1\n");
    CHECK(fields(hat.at(0), {"line", "fen"}) == R"(1 "1/3/3/3 t 7 0")");
    CHECK(fields(hat.at(1), {"fen"}) == R"("T/3/3/G2 t 6 0")");
}

TEST_CASE("review numbers a game that the tigers begin, and keeps its columns beside a chain") {
    const Lines lines =
        runBagh({"review", "--depth", "1"}, "Variant: baghbandi\n1... a5 2. b4a4 a1 3. a4a3 a5c3e5c7a5\n").lines();
    REQUIRE(lines.size() > 6);
    CHECK(lines[1].starts_with("        move       before"));
    CHECK(lines[2].starts_with("   1... a5         ~"));
    CHECK(lines[6].starts_with("   3... a5c7e5c3a5 ~"));
}

} // namespace bagh::test
