#include "tools/play/lobby/computer.hpp"

#include "engine/analysis/advice.hpp"
#include "engine/game/notation.hpp"

namespace bagh {
namespace {

constexpr std::uint64_t nodesToJudgeDraw = 100'000;

/// At full strength, whatever the level: a weak level's own scores mean little.
Verdict outlook(const Game& game, Side side, Searcher& searcher, const SearchOptions& aids,
                const std::stop_token& stop) {
    const Verdict verdict = weighMoves(game, searcher, {.nodes = nodesToJudgeDraw}, aids, stop).front().value.verdict;
    return game.position().side == side ? verdict : reversed(verdict);
}

} // namespace

Room afterComputer(Room room, Searcher& searcher, const Limits& limits, SearchOptions options,
                   const std::stop_token& stop) {
    const Side side = room.emptySeat().value_or(Side::tigers);
    const auto prospect = [&] { return outlook(room.game, side, searcher, options, stop); };
    if (room.offer && room.offer->by != side) {
        room.answer(side, room.game.quietPlies() >= pliesToAcceptDraw && prospect() != Verdict::win);
        return room;
    }

    options.level = room.level;
    options.multiPv = 1;
    options.variety = true;
    searcher.clear();
    room.play(side,
              formatMove(room.game.board(), searcher.search(room.game, limits, options, {.stop = stop}).bestMove()));

    const auto sinceOffer = static_cast<int>(room.game.moves().size() - room.drawOfferPly);
    const bool drags = std::min(room.game.quietPlies(), sinceOffer) >= pliesToOfferDraw;
    if (drags && !room.isOver() && !room.offer && prospect() == Verdict::draw) room.propose(side, Proposal::draw);
    return room;
}

Phrase declinePhrase(const Room& room, Offer offer) {
    if (room.company == Company::screen) return {offer.by == Side::goats ? "declined.by_tigers" : "declined.by_goats"};
    if (room.company == Company::distant)
        return {"declined." + std::string(proposalNames[static_cast<std::size_t>(offer.proposal)])};
    return {room.game.quietPlies() < pliesToAcceptDraw ? "declined.too_early" : "declined.ahead",
            {{"count", std::to_string(pliesToAcceptDraw / 2)}}};
}

} // namespace bagh
