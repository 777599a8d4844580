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

} // namespace

Space::Space(const Rules& rules, const Space* afterPlacement)
    : rules_(rules), onward_(afterPlacement != nullptr ? *afterPlacement : *this),
      passages_(placesTigers() ? Passages::ofPlacements(rules.narrowBoard()) : Passages::ofMoves(rules)),
      layouts_(rules.narrowBoard(), rules.tigers()), slots_(slotCount(rules)), goatsToMove_(layouts_.size(), slots_),
      tigersToMove_(layouts_.size(), slots_) {
    const std::vector<Point> points = byFitnessForVectors(rules.narrowBoard());
    for (std::size_t layout = 0; layout < layouts_.size(); ++layout) {
        orders_.push_back(steadyOrder(points, layouts_[layout]));
        links_.push_back(linksFrom(layouts_[layout]));
    }
}

std::vector<Link> Space::linksFrom(NarrowSet tigers) const {
    const NarrowBoard& board = rules_.narrowBoard();
    const auto isBlocked = [&](Passage passage) { return (passage.points() & tigers).any(); };
    std::vector<Link> links;
    for (const Point from : placesTigers() ? board.points() - tigers : tigers) {
        const NarrowSet others = tigers - NarrowSet::of(from);
        for (const Point to : board.points() - others) {
            const std::span passages = passages_.between(from, to);
            if (std::ranges::all_of(passages, isBlocked)) continue;
            const auto [next, symmetry] = onward_.layouts_.find(others | NarrowSet::of(to));
            links.push_back({from, to, passages, next, &symmetry, &inverse(board, symmetry)});
        }
    }
    return links;
}

void Space::moveTigers(std::size_t layout, int hand, Cube into) const {
    std::ranges::fill(into.words(), 0);
    for (const Link& link : links_[layout])
        addMoves(layout, link, liveCounts(rules_, hand), into);
}

void Space::addMoves(std::size_t layout, const Link& link, GoatCounts counts, Cube into) const {
    const NarrowSet tigers = layouts_[layout];
    const SlotOrder& order = orders_[layout];
    const auto sourceSlot = [&](Point point) {
        return onward_.orders_[link.next].slot((*link.forward)(NarrowSet::of(point)).first());
    };

    // The point that the tiger leaves takes the slot of the one that it lands on, and has no goat after the move. A
    // placed tiger leaves none, and the slot past the source's last stands in.
    const Slot left = placesTigers() ? onward_.slots_ : sourceSlot(link.from);
    Transfer transfer = identity();
    for (const Point point : rules_.narrowBoard().points() - tigers)
        transfer.targetSlot[point == link.to ? left : sourceSlot(point)] = order.slot(point);

    // A chain that passes the capture target reads bits that hold anything, but its first jumps have won already.
    for (const Passage passage : link.passages) {
        if ((passage.points() & tigers).any() || passage.taken.size() > counts.most) continue;
        transfer.vacant = NarrowSet(order.index(passage.vacant));
        transfer.prey = NarrowSet(order.index(passage.taken));
        kernels::addTransferred(onward_.goatsToMove_[link.next], into, transfer, counts);
    }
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
