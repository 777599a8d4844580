#include "tools/play/lobby/coach.hpp"

#include "engine/game/moves.hpp"
#include "tools/play/lobby/views.hpp"

#include <algorithm>

namespace bagh {
namespace {

constexpr std::uint64_t nodesPerAdvice = 400'000;
constexpr Milliseconds timePerAdvice{2000};

/// A tenth of a goat: estimates that differ by no more are taken for equal.
constexpr Score negligibleScore = 10;

/// A review shares these among the game's moves, so that a long game takes no longer than a short one.
constexpr std::uint64_t nodesPerReview = 8'000'000;
constexpr std::uint64_t mostNodesPerMove = 150'000;

Limits adviceLimits() {
    return {.nodes = nodesPerAdvice, .moveTime = timePerAdvice};
}

bool isAsGood(const Opinion& other, const Opinion& best) {
    if (other.exact != best.exact || other.value != best.value) return false;
    // A slower win may be one that gets nowhere.
    return best.exact || (best.value.verdict != Verdict::win && best.score - other.score <= negligibleScore);
}

Json consult(LobbyState& state, Client& client, std::function<Json(Searcher&, const std::stop_token&)> think) {
    const Room* const room = client.entry != nullptr ? &client.entry->room : nullptr;
    if (room != nullptr && !room->allowsCoach() && !room->isWaiting()) throw Refusal("coach_off");
    state.clients.answerLater(client, [think = std::move(think)](Searcher& searcher, const std::stop_token& stop) {
        return [answer = std::make_shared<Json>(think(searcher, stop))](Client&) { return std::move(*answer); };
    });
    return nullptr;
}

} // namespace

std::vector<Opinion> coachOpinions(const Game& game, Searcher& searcher, const SearchOptions& aids,
                                   const std::stop_token& stop) {
    std::vector<Opinion> opinions = weighMoves(game, searcher, adviceLimits(), aids, stop);
    const auto safe = std::ranges::find_if(opinions, [&](const Opinion& opinion) {
        return isAsGood(opinion, opinions.front()) && !exposedBy(game, opinion.move).any();
    });
    if (safe != opinions.end()) std::rotate(opinions.begin(), safe, safe + 1);
    return opinions;
}

bool isSound(const Opinion& opinion, const Opinion& best) {
    if (opinion.value.verdict != best.value.verdict) return opinion.value.verdict > best.value.verdict;
    return opinion.exact || best.value.verdict != Verdict::draw || best.score - opinion.score < inaccurateDrop;
}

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
    if (const PointSet exposed = exposedBy(game, best.move); exposed.any() && !isOnly)
        phrases.push_back({"worth.sacrifice",
                           {{"points", joined(exposed, ", ", [&](Point point) { return game.board().name(point); })}}});
    return phrases;
}

PointSet exposedBy(const Game& game, Move move) {
    const Position position = game.position();
    if (position.side == Side::tigers) return {};
    const PointSet hanging = hangingGoats(game.board(), position.after(move));
    return hanging.any() && hasSafeMove(game.rules(), position) ? hanging : PointSet();
}

std::optional<Phrase> unearnedResult(const Room& room, const Review& review) {
    if (room.closure == Closure::none) return std::nullopt;
    if (room.closedAs == GameOutcome::draw) {
        if (!review.loser) return std::nullopt;
        return Phrase{fmt::format("review.{}_drew_win", sideName(opponent(*review.loser)))};
    }
    const Side beaten = room.closedAs == GameOutcome::goats ? Side::tigers : Side::goats;
    if (review.loser == beaten) return std::nullopt;
    std::string_view how = review.loser ? "resigned_win" : "resigned_draw";
    if (room.closure != Closure::resignation) how = "not_lost";
    return Phrase{fmt::format("review.{}_{}", sideName(beaten), how)};
}

std::optional<std::size_t> decisiveMove(const Game& game, const Review& review) {
    if (review.losingMove) return review.losingMove;
    for (std::size_t ply = review.moves.size(); ply-- > 0;)
        if (review.moves[ply].grade >= Grade::mistake && review.loser != opponent(game.positions()[ply].side))
            return ply;
    return std::nullopt;
}

Json askAdvice(LobbyState& state, Client& client, const Game& game) {
    const SearchOptions aids = state.aids(game.rules());
    return consult(state, client, [=](Searcher& searcher, const std::stop_token& stop) {
        return views::advice(game, coachOpinions(game, searcher, aids, stop));
    });
}

Json askExplorer(LobbyState& state, Client& client, const Game& game) {
    const SearchOptions aids = state.aids(game.rules());
    return consult(state, client, [=](Searcher& searcher, const std::stop_token& stop) {
        using Branches = std::vector<Branch>;
        const Result<Branches> branches = aids.tables ? explore(game, *aids.tables) : Branches();
        if (branches && aids.tables && std::ranges::all_of(*branches, &Branch::exact))
            return views::exploration(game, *branches);
        Json json = views::exploration(game, weighMoves(game, searcher, adviceLimits(), aids, stop));
        if (!branches) json["note"] = views::phrase({"explorer.unread"});
        return json;
    });
}

Json askReview(LobbyState& state, Client& client, const Room& room) {
    const Limits limits{.nodes = std::min(nodesPerReview / (room.game.moves().size() + 1), mostNodesPerMove)};
    const SearchOptions aids = state.aids(room.game.rules());
    return consult(state, client, [=](Searcher& searcher, const std::stop_token& stop) {
        return views::review(room, reviewGame(room.game, searcher, limits, aids, stop));
    });
}

} // namespace bagh
