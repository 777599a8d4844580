#include "protocol/views/board_json.hpp"

#include "engine/game/moves.hpp"
#include "protocol/views/json.hpp"

namespace bagh {
namespace {

template <typename Points>
Json names(const Board& board, const Points& points) {
    Json list = Json::array();
    for (const Point point : points)
        list.push_back(board.name(point));
    return list;
}

Json moveJson(const Board& board, Move move, MoveStyle style) {
    return {{"move", formatMove(board, move, style)},
            {"from", move.isPlacement() ? Json() : Json(board.name(move.from()))},
            {"to", board.name(move.to())},
            {"prey", move.isCapture() ? Json(board.name(move.prey())) : Json()}};
}

} // namespace

std::string rulesJson(const Rules& rules) {
    const Board& board = rules.board();
    Json coordinates = Json::object();
    for (const Point point : board.points())
        coordinates[board.name(point)] = {board.plan().coordinates[point].x, board.plan().coordinates[point].y};
    Json lines = Json::array();
    for (const BoardLine& line : board.plan().lines)
        lines.push_back(names(board, line));
    return formatJson({{"name", rules.variant().name},
                       {"points", names(board, board.points())},
                       {"rows", board.plan().rowLengths},
                       {"coordinates", coordinates},
                       {"lines", lines},
                       {"symmetries", board.symmetries().size()},
                       {"tigers", names(board, rules.start().tigers)},
                       {"goats", rules.goats()},
                       {"captures", rules.captures()},
                       {"repetition", repetitionNames[static_cast<std::size_t>(rules.repetition())]},
                       {"quiet_limit", rules.quietLimit()},
                       {"start", formatFen(board, rules.start())}});
}

std::string stateJson(const Game& game, MoveStyle style) {
    const Board& board = game.board();
    const Position position = game.position();
    Json moves = Json::array();
    for (const Move move : game.legalMoves())
        moves.push_back(moveJson(board, move, style));
    return formatJson({{"variant", game.rules().variant().name},
                       {"fen", formatFen(board, position)},
                       {"side", sideName(position.side)},
                       {"phase", phaseName(position)},
                       {"hand", position.hand},
                       {"captures", position.captured},
                       {"target", game.rules().captures()},
                       {"tigers", names(board, position.tigers)},
                       {"goats", names(board, position.goats)},
                       {"moves", moves},
                       {"trapped", names(board, trappedTigers(board, position))},
                       {"hanging", names(board, hangingGoats(board, position))},
                       {"result", resultName(game.ending())},
                       {"reason", reasonCode(game.ending())}});
}

} // namespace bagh
