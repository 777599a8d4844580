#include "tests/protocol/dialogue.hpp"

#include "engine/support/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>

doctest::String doctest::StringMaker<bagh::test::Lines>::convert(const bagh::test::Lines& lines) {
    return fmt::format("{}", lines).c_str();
}

namespace bagh::test {

Lines talk(std::string_view script, const std::vector<std::string>& arguments) {
    const Outcome outcome = runBagh(arguments, script);
    CHECK(outcome.status == 0);
    CHECK(outcome.err == "");
    return outcome.lines();
}

Lines wordsOf(std::string_view line) {
    const auto words = splitWords(line);
    return {words.begin(), words.end()};
}

std::string field(std::string_view line, std::string_view key, std::size_t count) {
    Lines words = wordsOf(line);
    const auto found = std::ranges::find(words, key);
    if (found == words.end()) return "";
    words.erase(words.begin(), found + 1);
    words.resize(std::min(count, words.size()));
    return fmt::to_string(fmt::join(words, " "));
}

Lines after(const Lines& lines, std::string_view prefix) {
    Lines found = startingWith(lines, prefix);
    for (std::string& line : found)
        line.erase(0, prefix.size());
    return found;
}

std::string only(const Lines& lines, std::string_view prefix) {
    const Lines found = after(lines, prefix);
    REQUIRE_MESSAGE(found.size() == 1, "'", prefix, "' in ", lines);
    return found.front();
}

Lines bestMoves(const Lines& lines) {
    Lines found = startingWith(lines, "bestmove ");
    for (std::string& line : found)
        line = field(line, "bestmove");
    return found;
}

Lines errors(const Lines& lines) {
    return after(lines, "info string error: ");
}

std::string lastReport(const Lines& lines) {
    const Lines reports = startingWith(lines, "info depth ");
    REQUIRE_MESSAGE(!reports.empty(), lines);
    return reports.back();
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i)
        all += text;
    return all;
}

} // namespace bagh::test
