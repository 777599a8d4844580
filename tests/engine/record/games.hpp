#pragma once

#include "engine/game/notation.hpp"
#include "engine/record/reader.hpp"
#include "engine/support/text_file.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/process.hpp"

namespace bagh::test {

[[nodiscard]] inline std::string sampleText(std::string_view name) {
    return *readTextFile(fmt::format("{}/engine/record/data/{}", BAGH_TESTS_DIR, name), 1);
}

/// Each game of a text as its moves and result, or as its number and what is wrong with it.
[[nodiscard]] inline Lines gamesIn(std::string_view text, const RecordDefaults& defaults = {}) {
    Lines games;
    for (const auto& [number, record, closed] : readRecords(text, defaults))
        games.push_back(record ? fmt::format("{} {}", formatMoves(record->game.board(), record->game.moves()),
                                             formatOutcome(record->outcome))
                               : fmt::format("game {}, {}", number, record.error().message));
    return games;
}

} // namespace bagh::test
