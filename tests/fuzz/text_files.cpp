#include "tests/fuzz/fuzz.hpp"

#include "engine/record/reader.hpp"
#include "engine/support/text.hpp"
#include "tools/cli/console.hpp"
#include "tools/match/openings.hpp"
#include "tools/play/lessons/lessons.hpp"
#include "tools/reports/sample_file.hpp"

#include <algorithm>

namespace bagh::fuzz {
namespace {

void fuzzRecords(std::string_view text) {
    for (const RecordEntry& entry : readRecords(text)) {
        if (!accepted(entry.record)) continue;
        const Record& record = *entry.record;
        checkGame(record.game);
        const auto reread = readRecords(formatRecord(record));
        expect(reread.size() == 1 && reread.front().record, "a record reads back");
        const Record& copy = *reread.front().record;
        expect(std::ranges::equal(copy.game.positions(), record.game.positions()), "a record keeps its moves");
        expect(copy.outcome == record.outcome, "a record keeps its result");
    }
}

void fuzzOpenings(std::string_view bytes) {
    try {
        Openings openings(scratchFile("openings", bytes), {});
        expect(!openings.forRound(0).isOver(), "an opening can be played on");
    } catch (const Exit& refusal) {
        checkLine(refusal.what());
    }
}

void fuzzSamples(std::string_view text) {
    const Catalog& catalog = Catalog::builtIn();
    SampleReader reader(catalog, Rules(catalog.variants().front()));
    for (const std::string_view line : splitLines(text)) {
        const auto read = reader.read(line);
        if (!accepted(read) || !*read) continue;
        const MoveList legal = Game((*read)->rules, (*read)->position).legalMoves();
        const std::vector<Move>& sound = (*read)->soundMoves;
        expect(!sound.empty() && std::ranges::all_of(sound, [&](Move move) { return legal.contains(move); }),
               "a sample has sound moves, and they are legal");
    }
}

void fuzzPuzzles(std::string_view text) {
    for (const std::string_view line : splitLines(text)) {
        const auto lesson = parseLesson(line, Catalog::builtIn());
        if (!accepted(lesson) || !lesson->tip.empty()) continue;
        const auto reread = parseLesson(formatPuzzle(lesson->puzzle), Catalog::builtIn());
        expect(reread && reread->puzzle.solution == lesson->puzzle.solution, "a puzzle reads back");
    }
}

} // namespace

void parse(std::string_view bytes) {
    const std::string text = decodeText(bytes);
    fuzzRecords(text);
    fuzzOpenings(bytes);
    fuzzSamples(text);
    fuzzPuzzles(text);
}

} // namespace bagh::fuzz
