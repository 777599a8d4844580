#include "protocol/views/board_json.hpp"

#include "engine/game/moves.hpp"
#include "protocol/views/json.hpp"

#include <vector>

namespace bagh {
namespace {

template <typename Points>
Json names(const Board& board, const Points& points) {
    Json list = Json::array();
    for (const Point point : points)
        list.push_back(board.name(point));
    return list;
}

Json heights(const Board& board, const Position& position, PointSet points) {
    Json goatsByPoint = Json::object();
    for (const Point point : points)
        goatsByPoint[board.name(point)] = position.goatsOn(point);
    return goatsByPoint;
}

Json moveJson(const Board& board, Move move, MoveStyle style) {
    const std::vector<Point> route = routeOf(board, move);
    Json taken = Json::array();
    for (std::size_t leg = 1; move.isCapture() && leg < route.size(); ++leg)
        taken.push_back(board.name(board.between(route[leg - 1], route[leg])));
    return {{"move", formatMove(board, move, style)},
            {"from", move.isPlacement() ? Json() : Json(board.name(move.from()))},
            {"to", board.name(move.to())},
            {"prey", move.isCapture() ? Json(board.name(move.prey())) : Json()},
            {"route", names(board, route)},
            {"taken", taken}};
}

} // namespace

std::string rulesJson(const Rules& rules) {
    const Board& board = rules.board();
    const Position start = rules.start();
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
                       {"tigers", names(board, start.tigers)},
                       {"goats", rules.goats()},
                       {"captures", rules.captures()},
                       {"repetition", repetitionNames[static_cast<std::size_t>(rules.repetition())]},
                       {"quiet_limit", rules.quietLimit()},
                       {"start", formatFen(board, start)},
                       {"tigers_in_hand", start.tigersInHand},
                       {"herd", heights(board, start, start.goats)},
                       {"first", sideName(start.side)},
                       {"jumps", jumpsNames[static_cast<std::size_t>(rules.variant().jumps)]}});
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
                       {"reason", reasonCode(game.ending())},
                       {"stacks", heights(board, position, position.stacks.points())},
                       {"tigers_in_hand", position.tigersInHand}});
}

} // namespace bagh
