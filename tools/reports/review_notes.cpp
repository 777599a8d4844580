#include "tools/reports/review.hpp"

#include "engine/game/notation.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <utility>

namespace bagh {
namespace {

/// Counts the plies that have been reviewed.
constexpr std::string_view reviewedTag = "BaghReviewed";

/// How our own comments start.
constexpr std::string_view signature = "Bagh:";

std::string glyphOf(Grade grade) {
    if (grade == Grade::inaccuracy) return "$6";
    return grade == Grade::mistake ? "$2" : "$4";
}

std::string commentOn(const Board& board, const GradedMove& move) {
    const std::string best = formatMove(board, move.best);
    if (move.grade == Grade::inaccuracy)
        return fmt::format("{} an inaccuracy (estimated). {} is better.", signature, best);
    const std::size_t others = move.sound.empty() ? 0 : move.sound.size() - 1;
    std::string choice = others == 0 && move.isExact() ? "Only " + best : best;
    if (others > 0) choice += fmt::format(", like {} other move{},", others, others == 1 ? "" : "s");
    const std::string_view before = verdictName(move.before.value.verdict);
    return fmt::format("{} a {}, which turns a {} into a {} ({}). {} keeps the {}.", signature,
                       gradeNames[static_cast<std::size_t>(move.grade)], before, verdictName(move.after.value.verdict),
                       move.isExact() ? "exact" : "estimated", choice, before);
}

/// Adds to the notes of one move, where PGN's readers look for each kind: marks, then comments, then side lines.
void addFault(std::vector<Note>& notes, const Game& game, const GradedMove& move, const LineFinder& findLine) {
    using enum Note::Kind;
    const auto isOurs = [](const Note& note) { return note.kind == comment && note.text.starts_with(signature); };
    if (std::ranges::any_of(notes, isOurs)) return;

    const std::size_t after = game.moves().size() + 1;
    const Note glyph{mark, after, glyphOf(move.grade)};
    if (std::ranges::count(notes, glyph) == 0)
        notes.insert(std::ranges::find_if(notes, [](const Note& note) { return note.kind != mark; }), glyph);
    notes.insert(std::ranges::find(notes, sideLine, &Note::kind), {comment, after, commentOn(game.board(), move)});
    const auto showsBest = [&](const Note& note) { return note.kind == sideLine && note.moves.front() == move.best; };
    if (std::ranges::none_of(notes, showsBest)) notes.push_back({sideLine, after, "", findLine(game, move)});
}

} // namespace

Record annotated(Record record, const Review& review, const LineFinder& findLine) {
    const std::size_t plies = review.moves.size();
    const auto stated = parseInteger(record.tag(reviewedTag).value_or("0"), reviewedTag, 0, INT32_MAX);
    const auto seen = static_cast<std::size_t>(stated ? *stated : 0);
    setTag(record.tags, {std::string(reviewedTag), std::to_string(plies)});

    std::vector<std::vector<Note>> byPly(plies + 1);
    for (Note& note : std::exchange(record.notes, {}))
        byPly[note.after].push_back(std::move(note));
    Game game(record.game.rules(), record.game.positions().front());
    for (std::size_t ply = 0; ply < plies; ++ply) {
        const GradedMove& move = review.moves[ply];
        if (move.grade >= Grade::inaccuracy && move.best != move.played && (move.isExact() || ply >= seen))
            addFault(byPly[ply + 1], game, move, findLine);
        game.play(record.game.moves()[ply]);
    }
    for (std::vector<Note>& notes : byPly)
        std::ranges::move(notes, std::back_inserter(record.notes));
    return record;
}

} // namespace bagh
