#include "tools/play/lobby/coach.hpp"

#include "engine/game/moves.hpp"

#include <algorithm>

namespace bagh {

std::vector<Phrase> hintPhrases(const Game& game, std::span<const Opinion> opinions) {
    const Opinion& best = opinions.front();
    const bool isOnly = opinions.size() > 1 && std::ranges::all_of(opinions.subspan(1), [&](const Opinion& other) {
                            return other.exact && other.value.verdict < best.value.verdict;
                        });
    std::string_view kind = isOnly ? "only" : "exact";
    if (!best.exact) kind = "estimate";
    std::vector<Phrase> phrases{motivePhrase(game.rules(), game.position(), best.move),
                                {fmt::format("worth.{}_{}", kind, verdictName(best.value.verdict))}};
    if (const int plies = best.value.plies.value_or(0); plies > 1)
        phrases.push_back({"worth.distance", {{"count", std::to_string((plies + 1) / 2)}}});
    return phrases;
}

PointSet exposedBy(const Game& game, Move move) {
    const Position position = game.position();
    if (position.side == Side::tigers) return {};
    const PointSet hanging = hangingGoats(game.board(), position.after(move));
    return hanging.any() && hasSafeMove(game.board(), position) ? hanging : PointSet();
}

} // namespace bagh
