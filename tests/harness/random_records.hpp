#pragma once

#include "engine/record/record.hpp"
#include "engine/support/random.hpp"

#include <array>

namespace bagh::test {

/// A teacher's game of Huli-Mane Ata, as Bagh writes it. The goats go wrong at their third and fourth moves.
inline constexpr std::string_view lessonFile = BAGH_TESTS_DIR "/engine/record/data/lesson.pgn";

/// Words that a reader of records could take for something else.
[[nodiscard]] inline std::string randomComment(Random& random) {
    constexpr auto words = std::to_array<std::string_view>({"बाघ",
                                                            "बाख्रा",
                                                            "र्‍य",
                                                            "।",
                                                            "c3",
                                                            "a1a2",
                                                            "1.",
                                                            "1-0",
                                                            "*",
                                                            "(",
                                                            ")",
                                                            "{",
                                                            "$4",
                                                            "!?",
                                                            ";",
                                                            "#",
                                                            "%x",
                                                            "\"",
                                                            "\\",
                                                            "[Event \"x\"]",
                                                            "[%clk 0:01]",
                                                            "Variant: lenchoa",
                                                            "Goats win",
                                                            "a  b",
                                                            "a\u00A0b",
                                                            "<b>",
                                                            "v",
                                                            "resigns",
                                                            "---"});
    const bool hasBrace = random.below(10) == 0;
    std::string text(hasBrace ? "}" : random.pick(words));
    for (auto left = random.below(24); left > 0; --left) {
        const bool parts = !hasBrace && random.below(12) == 0;
        text.append(parts ? "\n\nAnd " : " ").append(random.pick(words));
    }
    return text;
}

/// Plays up to `plies` random moves on the game, and gives them with notes down to `depth` levels of side lines.
[[nodiscard]] inline Note randomLine(Game& game, Random& random, std::size_t plies, int depth) {
    Note line{Note::Kind::sideLine};
    if (random.below(4) == 0) line.notes.push_back({Note::Kind::comment, 0, randomComment(random)});
    while (line.moves.size() < plies && !game.isOver()) {
        const Move move = line.moves.emplace_back(random.pick(game.legalMoves()));
        for (auto left = random.below(3); left > 0; --left) {
            Note note{Note::Kind::comment, 0, randomComment(random)};
            if (const auto kind = random.below(3); kind == 0) {
                note = {Note::Kind::mark, 0, fmt::format("${}", 1 + random.below(20))};
            } else if (kind == 1 && depth > 0) {
                Game aside = game;
                note = randomLine(aside, random, 1 + static_cast<std::size_t>(random.below(4)), depth - 1);
            }
            note.after = line.moves.size();
            line.notes.push_back(std::move(note));
        }
        game.play(move);
    }
    return line;
}

/// A game with unknown tags, and a tree of notes with up to four levels of side lines.
[[nodiscard]] inline Record randomRecord(const Rules& rules, Random& random) {
    Record record{Game(rules)};
    record.notes = randomLine(record.game, random, 1 + static_cast<std::size_t>(random.below(16)), 4).notes;
    record.outcome = outcomeOf(record.game.ending());
    record.tags = {{"White", "सीता"}, {"Annotator", R"(a "b" \ c)"}, {"Class_7", "ख"}};
    return record;
}

} // namespace bagh::test
