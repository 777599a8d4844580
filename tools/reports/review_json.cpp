#include "tools/reports/review.hpp"

#include "engine/game/notation.hpp"
#include "protocol/views/json.hpp"

namespace bagh {
namespace {

template <typename T>
Json orNull(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

Json moveJson(const Game& game, std::size_t ply, const GradedMove& move) {
    const Board& board = game.board();
    Json sound = move.sound.empty() ? Json() : Json::array();
    for (const Move other : move.sound)
        sound.push_back(formatMove(board, other));
    return {{"ply", ply + 1},
            {"side", sideName(game.positions()[ply].side)},
            {"move", formatMove(board, move.played)},
            {"before", verdictName(move.before.value.verdict)},
            {"after", verdictName(move.after.value.verdict)},
            {"best", formatMove(board, move.best)},
            {"grade", gradeNames[static_cast<std::size_t>(move.grade)]},
            {"exact", move.isExact()},
            {"sound", sound},
            {"plies_before", orNull(move.before.value.plies)},
            {"plies_after", orNull(move.after.value.plies)},
            {"score_before", move.before.score},
            {"score_after", move.after.score}};
}

} // namespace

std::string reviewJson(std::size_t number, const Record& record, const Review& review) {
    const Game& game = record.game;
    Json moves = Json::array();
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply)
        moves.push_back(moveJson(game, ply, review.moves[ply]));
    return formatJson({{"game", number},
                       {"variant", game.rules().variant().name},
                       {"goats", orNull(record.tag("White"))},
                       {"tigers", orNull(record.tag("Black"))},
                       {"start", formatFen(game.board(), game.positions().front())},
                       {"fen", formatFen(game.board(), game.position())},
                       {"result", outcomeName(record.outcome)},
                       {"reason", reasonCode(game.ending())},
                       {"loser", review.loser ? Json(sideName(*review.loser)) : Json()},
                       {"losing_move", review.losingMove ? moves[*review.losingMove] : Json()},
                       {"moves", moves}});
}

} // namespace bagh
