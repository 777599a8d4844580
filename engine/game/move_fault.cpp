#include "engine/game/move_fault.hpp"

#include "engine/game/moves.hpp"

namespace bagh {

MoveFault moveFault(const Game& game, Move move) {
    using enum MoveFault;
    if (game.legalMoves().contains(move)) return none;
    const Position position = game.position();
    const bool goats = position.side == Side::goats;
    if (game.isOver()) return gameOver;
    if (move.isPlacement() && !position.isPlacing()) return goats ? pickGoat : pickTiger;
    if (!move.isPlacement()) {
        if (position.isPlacing()) return goats ? mustPlace : mustPlaceTiger;
        if (!(goats ? position.goats : position.tigers).contains(move.from()))
            return goats ? noGoatThere : noTigerThere;
        if (!move.isCapture() && !game.board().neighbours(move.from()).contains(move.to())) return noLine;
        if (move.isCapture() && goats) return goatsCannotJump;
        if (move.isCapture() && !position.goats.contains(move.prey())) return noPrey;
    }
    return position.occupied().contains(move.to()) ? occupied : repetition;
}

std::string_view faultCode(MoveFault fault) {
    constexpr std::array codes{
        "",        "game_over",         "pick_tiger", "pick_goat", "must_place", "no_goat_there",   "no_tiger_there",
        "no_line", "goats_cannot_jump", "no_prey",    "occupied",  "repetition", "must_place_tiger"};
    return codes[static_cast<std::size_t>(fault)];
}

} // namespace bagh
