#include "tools/embed/python/native/actions.hpp"

#include "engine/game/moves.hpp"
#include "engine/game/notation.hpp"

#include <algorithm>
#include <utility>

namespace bagh::python {
namespace {

/// Of all the routes that leave one position, a game knows only the first.
Move asListed(const Rules& rules, const Position& position, Move move) {
    if (!move.isChain()) return move;
    const MoveList chains = generateCaptures(rules, position);
    return *std::ranges::find(chains, position.after(move), [&](Move each) { return position.after(each); });
}

} // namespace

Actions::Actions(const Rules& rules)
    : rules_(rules), points_(rules.board().size()), numbers_(std::size_t{points_} * points_) {
    const Board& board = rules.board();
    const auto add = [&](Move step) {
        numbers_[(step.from() * points_) + step.to()] = static_cast<Action>(steps_.size());
        steps_.push_back(step);
        names_.push_back(formatMove(board, step));
    };
    for (const Point point : board.points())
        add(Move::place(point));
    for (const Point from : board.points())
        for (const Point to : board.neighbours(from) | board.landings(from, board.points()))
            add(Move::jump(from, board.between(from, to), to));
    if (rules.hasChains()) names_.emplace_back("stop");
}

std::vector<Action> Actions::transformed(const Permutation& symmetry) const {
    std::vector<Action> images(size(), stop());
    std::ranges::transform(steps_, images.begin(),
                           [&](Move step) { return of(symmetry[step.from()], symmetry[step.to()]); });
    return images;
}

std::span<Action> Actions::list(const Game& game, Move soFar, std::span<Action> room) const {
    if (soFar || rules_.repetition() != Repetition::forbid) return list(game.position(), soFar, room);
    std::size_t count = 0;
    for (const Move move : game.legalMoves())
        if (!move.isChain()) room[count++] = of(move.from(), move.to());
    return room.first(count);
}

std::span<Action> Actions::list(const Position& position, Move soFar, std::span<Action> room) const {
    const Board& board = rules_.board();
    std::size_t count = 0;
    const auto addFrom = [&](Point from, PointSet targets) {
        for (const Point to : targets)
            room[count++] = of(from, to);
    };
    if (soFar) {
        addFrom(soFar.to(), onwardLandings(board, position, soFar));
        room[count++] = stop();
    } else if (position.isPlacing()) {
        for (const Point point : emptyPoints(board, position))
            room[count++] = static_cast<Action>(point);
    } else if (rules_.isNarrowFrom(position)) {
        forEachPiece(rules_.narrowBoard(), recast<NarrowSet>(position), addFrom);
    } else {
        forEachPiece(board, position, addFrom);
    }
    return room.first(count);
}

Turn Actions::take(const Position& position, Move soFar, Action action) const {
    if (!rules_.hasChains()) return {steps_[action], true};
    if (action == stop()) return {asListed(rules_, position, soFar), true};
    const Move step = steps_[action];
    const Move move = soFar ? soFar.then(step.prey(), step.to()) : step;
    if (move.isCapture() && onwardLandings(rules_.board(), position, move).any()) return {move, false};
    return {asListed(rules_, position, move), true};
}

Error Actions::whyIllegal(const Game& game, Move soFar, std::int64_t action) const {
    if (action < 0 || std::cmp_greater_equal(action, size()))
        return error("there is no action {}; they go from 0 to {}", action, size() - 1);
    const auto number = static_cast<std::size_t>(action);
    const auto because = [&](std::string_view reason) {
        return error("illegal action {} ({}): {}", action, names_[number], reason);
    };
    if (soFar)
        return because(fmt::format("the tiger on {} must jump another goat, or stop", game.board().name(soFar.to())));
    if (number == stop()) return because("no chain is under way");
    return because(moveAlong(game, routeOf(game.board(), steps_[number])).error().message);
}

std::vector<Action> Actions::spell(const Position& position, Move move) const {
    const std::vector<Point> route = routeOf(rules_.board(), move);
    if (route.size() == 1) return {of(route[0], route[0])};
    std::vector<Action> actions;
    Turn turn;
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
        actions.push_back(of(route[leg - 1], route[leg]));
        turn = take(position, turn.move, actions.back());
    }
    if (!turn.finished) actions.push_back(stop());
    return actions;
}

} // namespace bagh::python
