#pragma once

#include "tests/harness/process.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <string>
#include <vector>

template <>
struct doctest::StringMaker<bagh::test::Lines> {
    static String convert(const bagh::test::Lines& lines);
};

namespace bagh::test {

// Positions of Bagh Chal.
inline const std::string startFen = "T3T/5/5/5/T3T g 20 0";
inline const std::string winInOne = "GG3/GGTTG/GGGTG/GGG1G/GG1GT t 0 4"; ///< by e1c1
inline const std::string lossInOne = "TG3/G3G/5/4G/TG1TT g 11 4";
inline const std::string tigersTrapped = "TGGGT/GGGGG/G1GGG/GGGGG/TGGGT t 0 0";
inline const std::string goatsBlocked = "GGGGG/GGGGG/GGTGG/TTGGG/1TGGG g 0 0";
inline const std::string shuffle = "TGGGG/G1GGG/GTGGG/G1TGG/TGGGG g 0 1";
inline const std::string cycle = "a4b4 b3b2 b4a4 b2b3"; ///< leads from `shuffle` back to it

/// Long enough for a wrong answer to show up, as a rule. No test fails because it passed.
inline constexpr std::chrono::milliseconds moment{150};

/// The answers to a whole script, which must end with status 0 and nothing on standard error.
Lines talk(std::string_view script, const std::vector<std::string>& arguments = {});

[[nodiscard]] Lines wordsOf(std::string_view line);

/// The words of `line` after the word `key`, at most `count` of them, with spaces between. Empty without the key.
[[nodiscard]] std::string field(std::string_view line, std::string_view key, std::size_t count = 1);

/// What follows `prefix` in each line that starts with it.
[[nodiscard]] Lines after(const Lines& lines, std::string_view prefix);

/// The same, of the only such line.
[[nodiscard]] std::string only(const Lines& lines, std::string_view prefix);

[[nodiscard]] Lines bestMoves(const Lines& lines);
[[nodiscard]] Lines errors(const Lines& lines);

/// The last `info depth` line.
[[nodiscard]] std::string lastReport(const Lines& lines);

[[nodiscard]] std::string repeated(std::string_view text, std::size_t times);

} // namespace bagh::test
