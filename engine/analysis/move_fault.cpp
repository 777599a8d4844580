#include "engine/analysis/move_fault.hpp"

#include "engine/game/moves.hpp"

namespace bagh {

std::string_view moveFault(const Game& game, Move move) {
    if (game.legalMoves().contains(move)) return {};
    const Position position = game.position();
    const bool goats = position.side == Side::goats;
    if (game.isOver()) return "game_over";
    if (move.isPlacement() && !goats) return "pick_tiger";
    if (move.isPlacement() && position.isSliding()) return "pick_goat";
    if (!move.isPlacement()) {
        if (isPlacing(position)) return "must_place";
        if (!(goats ? position.goats : position.tigers).contains(move.from()))
            return goats ? "no_goat_there" : "no_tiger_there";
        if (!move.isCapture() && !game.board().neighbours(move.from()).contains(move.to())) return "no_line";
        if (move.isCapture() && goats) return "goats_cannot_jump";
        if (move.isCapture() && !position.goats.contains(move.prey())) return "no_prey";
    }
    return position.occupied().contains(move.to()) ? "occupied" : "repetition";
}

} // namespace bagh
