#include "engine/tables/solver/space.hpp"

#include "engine/tables/solver/kernels.hpp"

#include <numeric>

namespace bagh {
namespace {

/// The points, from the best for a slot inside a vector to the worst. Few moves should touch those, and a symmetry
/// should keep them among themselves: so the fewest neighbours first, then the largest set of mirror images.
std::vector<Point> byFitnessForVectors(const NarrowBoard& board) {
    const auto key = [&](Point point) {
        NarrowSet images;
        for (const NarrowMap& symmetry : board.symmetries())
            images |= symmetry(NarrowSet::of(point));
        return std::tuple(board.neighbours(point).size(), -images.size(), images.first(), point);
    };
    std::vector<Point> points(board.size());
    std::iota(points.begin(), points.end(), 0U);
    std::ranges::sort(points, {}, key);
    return points;
}

/// Keeps each of the first points in the same slot in every layout, so that most moves shift few slots or none.
SlotOrder steadyOrder(std::vector<Point> points, NarrowSet tigers) {
    const auto isTiger = [&](Point point) { return tigers.contains(point); };
    for (std::size_t slot = 0; slot < std::min<std::size_t>(Cube::runSlots, points.size()); ++slot) {
        if (!isTiger(points[slot])) continue;
        const auto spares = points.begin() + std::min<std::ptrdiff_t>(Cube::runSlots, std::ssize(points));
        const auto spare = std::find_if_not(spares, points.end(), isTiger);
        if (spare != points.end()) std::swap(points[slot], *spare);
    }
    std::erase_if(points, isTiger);
    return SlotOrder(points);
}

Transfer identity() {
    Transfer transfer;
    std::iota(transfer.targetSlot.begin(), transfer.targetSlot.end(), 0U);
    return transfer;
}

const NarrowMap& inverse(const NarrowBoard& board, const NarrowMap& symmetry) {
    return *std::ranges::find_if(board.symmetries(), [&](const NarrowMap& other) {
        NarrowSet moved;
        for (const Point point : board.points())
            moved |= other(symmetry(NarrowSet::of(point))) ^ NarrowSet::of(point);
        return moved.empty();
    });
}

std::vector<Link> linksFrom(const NarrowBoard& board, const Layouts& layouts, NarrowSet tigers) {
    std::vector<Link> links;
    for (const Point from : tigers) {
        for (const Point to : (board.neighbours(from) | board.landings(from, board.points() - tigers)) - tigers) {
            const auto [next, symmetry] = layouts.find(tigers ^ NarrowSet::of(from) ^ NarrowSet::of(to));
            links.push_back(
                {NarrowMove::jump(from, board.between(from, to), to), next, &symmetry, &inverse(board, symmetry)});
        }
    }
    return links;
}

} // namespace

Space::Space(const Rules& rules)
    : rules_(rules), layouts_(rules.narrowBoard(), rules.tigers()), slots_(slotCount(rules)),
      goatsToMove_(layouts_.size(), slots_), tigersToMove_(layouts_.size(), slots_) {
    const std::vector<Point> points = byFitnessForVectors(rules.narrowBoard());
    for (std::size_t layout = 0; layout < layouts_.size(); ++layout) {
        orders_.push_back(steadyOrder(points, layouts_[layout]));
        links_.push_back(linksFrom(rules.narrowBoard(), layouts_, layouts_[layout]));
    }
}

void Space::moveTigers(std::size_t layout, int hand, Cube into) const {
    std::ranges::fill(into.words(), 0);
    for (const Link& link : links_[layout])
        addMove(layout, link, liveCounts(rules_, hand), into);
}

void Space::addMove(std::size_t layout, const Link& link, GoatCounts counts, Cube into) const {
    const NarrowSet tigers = layouts_[layout];
    const NarrowMove move = link.move;
    const auto sourceSlot = [&](Point point) {
        return orders_[link.next].slot((*link.forward)(NarrowSet::of(point)).first());
    };

    // The point that the tiger leaves takes the slot of the one that it lands on: both are empty of goats.
    Transfer transfer = identity();
    for (const Point point : rules_.narrowBoard().points() - tigers)
        transfer.targetSlot[sourceSlot(point == move.to() ? move.from() : point)] = orders_[layout].slot(point);
    transfer.vacant = sourceSlot(move.from());
    if (move.isCapture()) transfer.prey = sourceSlot(move.prey());
    kernels::addTransferred(goatsToMove_[link.next], into, transfer, counts);
}

void Space::moveGoats(std::size_t layout, int hand, Cube into) const {
    GoatCounts counts = liveCounts(rules_, hand);
    const bool canBeLost = rules_.goats() - hand >= rules_.captures();
    if (canBeLost) --counts.least;
    if (hand > 0) {
        kernels::placeGoats(tigersToMove_[layout], into, slots_, counts, canBeLost);
        return;
    }

    std::vector<kernels::Edge> edges;
    const SlotOrder& order = orders_[layout];
    for (Slot low = 0; low < slots_; ++low)
        for (const Point point : rules_.narrowBoard().neighbours(order.point(low)) - layouts_[layout])
            if (order.slot(point) > low) edges.emplace_back(low, order.slot(point));
    kernels::slideGoats(tigersToMove_[layout], into, edges, counts, canBeLost);
}

void Space::reorder(std::size_t layout, int hand, const SlotOrder& wanted, Cube into) const {
    Transfer transfer = identity();
    for (Slot slot = 0; slot < slots_; ++slot)
        transfer.targetSlot[slot] = wanted.slot(orders_[layout].point(slot));
    std::ranges::fill(into.words(), 0);
    kernels::addTransferred(tigersToMove_[layout], into, transfer, liveCounts(rules_, hand));
}

} // namespace bagh
