#include "tools/reports/review.hpp"

#include "engine/game/notation.hpp"
#include "engine/support/text.hpp"

#include <algorithm>

namespace bagh {
namespace {

constexpr std::size_t mostMovesNamed = 6;
constexpr std::size_t usualMoveWidth = 6;

/// "12. c3" or "12... a1b2".
std::string numberedMove(const Game& game, std::size_t ply) {
    return fmt::format("{} {}", moveNumber(game, ply), formatMove(game.board(), game.moves()[ply]));
}

/// An exact value is a word, and an estimate a score in goats.
std::string formatAssessment(const Assessment& assessment) {
    if (assessment.exact) return formatValue(assessment.value);
    if (isForced(assessment.score) || std::abs(assessment.score) >= provenWinScore)
        return fmt::format("~{}", verdictName(assessment.value.verdict));
    return fmt::format("~{:+.2f}", assessment.score / 100.0);
}

std::string rightMoves(const Board& board, const GradedMove& move) {
    if (move.sound.empty() || move.grade < Grade::mistake) return formatMove(board, move.best);
    const std::size_t named = std::min(move.sound.size(), mostMovesNamed);
    const std::size_t more = move.sound.size() - named;
    return formatMoves(board, std::span(move.sound).first(named)) + (more > 0 ? fmt::format(" or {} more", more) : "");
}

std::string heading(std::size_t number, const Record& record) {
    const Game& game = record.game;
    std::string text = fmt::format("Game {}: {}", number, game.rules().variant().name);
    if (record.tag("White") || record.tag("Black"))
        text += fmt::format(", {} (goats) v {} (tigers)", excerpt(record.tag("White").value_or("?")),
                            excerpt(record.tag("Black").value_or("?")));
    return text;
}

std::string resultLine(const Record& record) {
    const Game& game = record.game;
    if (record.outcome == GameOutcome::none) return "Result: unfinished";
    const std::string_view reason =
        game.isOver() ? reasonText(game.ending()) : record.tag("Reason").value_or("as recorded");
    return fmt::format("Result: {}{} ({})", outcomeName(record.outcome),
                       record.outcome == GameOutcome::draw ? "" : " win", excerpt(reason, 400));
}

std::string conclusion(const Record& record, const Review& review) {
    const Game& game = record.game;
    const auto basis = [](bool exact) { return exact ? "exact" : "estimated"; };
    if (review.loser && record.outcome == winFor(*review.loser))
        return fmt::format("No move lost the game: the {} were winning at the end ({}).",
                           sideName(opponent(*review.loser)), basis(review.atEnd.exact));
    if (!review.loser) return fmt::format("Neither side is lost at the end ({}).", basis(review.atEnd.exact));
    if (!review.losingMove)
        return fmt::format("The {} were lost from the start ({}).", sideName(*review.loser),
                           basis(review.moves.empty() ? review.atEnd.exact : review.moves.front().before.exact));
    const GradedMove& move = review.moves[*review.losingMove];
    return fmt::format("The losing move was the {}' {} ({}). To keep the {}: {}", sideName(*review.loser),
                       numberedMove(game, *review.losingMove), basis(move.isExact()),
                       verdictName(move.before.value.verdict), rightMoves(game.board(), move));
}

} // namespace

std::string reviewText(std::size_t number, const Record& record, const Review& review) {
    const Game& game = record.game;
    std::string text = heading(number, record) + "\n";
    std::size_t moveWidth = usualMoveWidth;
    for (const Move move : game.moves())
        moveWidth = std::max(moveWidth, formatMove(game.board(), move).size());
    const std::string columns = fmt::format("{{:>7}} {{:{}}} {{:9}}{{:9}}{{:12}}{{:11}}{{}}", moveWidth);
    const auto addRow = [&](const auto&... cells) {
        const std::string row = fmt::format(fmt::runtime(columns), cells...);
        text += row.substr(0, row.find_last_not_of(' ') + 1) + "\n";
    };
    if (!review.moves.empty()) addRow("", "move", "before", "after", "grade", "basis", "better");
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        const GradedMove& move = review.moves[ply];
        addRow(moveNumber(game, ply), formatMove(game.board(), move.played), formatAssessment(move.before),
               formatAssessment(move.after), gradeNames[static_cast<std::size_t>(move.grade)],
               move.isExact() ? "exact" : "estimated", move.best == move.played ? "" : rightMoves(game.board(), move));
    }
    return text + fmt::format("Fen: {}\n{}\n{}\n", formatFen(game.board(), game.position()), resultLine(record),
                              conclusion(record, review));
}

} // namespace bagh
