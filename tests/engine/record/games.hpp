#pragma once

#include "engine/game/notation.hpp"
#include "engine/record/reader.hpp"
#include "engine/support/text_file.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/process.hpp"

#include <doctest/doctest.h>
#include <fmt/ranges.h>

namespace bagh::test {

[[nodiscard]] inline std::string sampleText(std::string_view name) {
    return *readTextFile(fmt::format("{}/engine/record/data/{}", BAGH_TESTS_DIR, name), 1);
}

/// Each game of a text as its moves and result, or as its number and what is wrong with it.
[[nodiscard]] inline Lines gamesIn(std::string_view text, const RecordDefaults& defaults = {}) {
    Lines games;
    for (const auto& [number, record, closed, caveats] : readRecords(text, defaults))
        games.push_back(record ? fmt::format("{} {}", formatMoves(record->game.board(), record->game.moves()),
                                             formatOutcome(record->outcome))
                               : fmt::format("game {}, {}", number, record.error().message));
    return games;
}

inline void checkEach(std::initializer_list<std::string> texts, const Lines& expected) {
    for (const std::string& text : texts) {
        INFO(text, "\ngave: ", fmt::to_string(fmt::join(gamesIn(text), " | ")));
        CHECK(gamesIn(text) == expected);
    }
}

[[nodiscard]] inline Record onlyGame(std::string_view text) {
    const auto entries = readRecords(text);
    REQUIRE(entries.size() == 1);
    if (!entries[0].record) FAIL(entries[0].record.error().message);
    return *entries[0].record;
}

[[nodiscard]] inline std::string startOf(const Record& record) {
    return formatFen(record.game.board(), record.game.positions().front());
}

/// The first game of each text has to be refused, with these words in the reason.
inline void checkEachRefused(std::initializer_list<std::string> texts, std::string_view words) {
    for (const std::string& text : texts) {
        const Lines games = gamesIn(text);
        INFO(text, "\ngave: ", fmt::to_string(fmt::join(games, " | ")));
        CHECK((!games.empty() && games[0].starts_with("game 1, line ") && contains(games[0], words)));
    }
}

} // namespace bagh::test
