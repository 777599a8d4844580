#include "tools/play/lobby/coach.hpp"

#include "engine/game/moves.hpp"
#include "tools/play/lobby/views.hpp"

#include <algorithm>

namespace bagh {
namespace {

/// A review shares these among the game's moves, so that a long game takes no longer than a short one.
constexpr std::uint64_t nodesPerReview = 8'000'000;
constexpr std::uint64_t mostNodesPerMove = 150'000;

Json consult(LobbyState& state, Client& client, std::function<Json(Searcher&, const std::stop_token&)> think) {
    const Room* const room = client.entry != nullptr ? &client.entry->room : nullptr;
    if (room != nullptr && !room->allowsCoach() && !room->isWaiting()) throw Refusal("coach_off");
    state.clients.answerLater(client, [think = std::move(think)](Searcher& searcher, const std::stop_token& stop) {
        return [answer = std::make_shared<Json>(think(searcher, stop))](Client&) { return std::move(*answer); };
    });
    return nullptr;
}

} // namespace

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

Json askAdvice(LobbyState& state, Client& client, const Game& game) {
    const SearchOptions aids = state.aids(game.rules());
    return consult(state, client, [=](Searcher& searcher, const std::stop_token& stop) {
        return views::advice(game, weighMoves(game, searcher, coachLimits(), aids, stop));
    });
}

Json askReview(LobbyState& state, Client& client) {
    const Game& game = client.game().room.game;
    const Limits limits{.nodes = std::min(nodesPerReview / (game.moves().size() + 1), mostNodesPerMove)};
    const SearchOptions aids = state.aids(game.rules());
    return consult(state, client, [=](Searcher& searcher, const std::stop_token& stop) {
        const bool usesNetwork = aids.networks && aids.networks->find(game.rules()) != nullptr;
        return views::review(game, reviewGame(game, searcher, limits, aids, stop), usesNetwork);
    });
}

} // namespace bagh
