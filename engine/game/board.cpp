#include "engine/game/board.hpp"

#include "engine/game/symmetry.hpp"
#include "engine/support/random.hpp"
#include "engine/support/text.hpp"

#include <algorithm>

namespace bagh {

std::optional<Point> BoardPlan::find(std::string_view name) const {
    for (Point point = 0; point < names.size(); ++point)
        if (equalsIgnoreCase(names[point], name)) return point;
    return std::nullopt;
}

Board::Board(BoardPlan plan) : plan_(std::move(plan)), points_(PointSet::below(size())) {
    for (const Point from : points_)
        between_[from].fill(static_cast<std::uint8_t>(from));
}

Result<Board> Board::make(BoardPlan plan) {
    Board board(std::move(plan));
    if (auto added = board.addEdges(); !added) return added.error();
    if (auto added = board.addJumps(); !added) return added.error();

    std::vector<PointSet> neighbours;
    for (const Point point : board.points_) {
        board.tabulateLandings(point);
        neighbours.push_back(board.neighbours(point));
    }
    board.neighbourMap_ = PointMap(neighbours);
    board.symmetries_ = findSymmetries(board);
    return board;
}

Status Board::addEdges() {
    for (const BoardLine& line : plan_.lines) {
        for (std::size_t i = 0; i + 1 < line.size(); ++i) {
            const Point a = line[i];
            const Point b = line[i + 1];
            if (a == b) return error("a line names {} twice in a row", name(a));
            if (neighbours(a).contains(b)) return error("the edge {}-{} is drawn twice", name(a), name(b));
            spokes_[a].neighbours |= PointSet::of(b);
            spokes_[b].neighbours |= PointSet::of(a);
        }
    }
    return {};
}

Status Board::addJumps() {
    for (const BoardLine& line : plan_.lines) {
        for (std::size_t i = 0; i + 2 < line.size(); ++i) {
            const Point first = line[i];
            const Point middle = line[i + 1];
            const Point last = line[i + 2];
            if (neighbours(first).contains(last))
                return error("the move {}{} would be both a slide and a jump", name(first), name(last));
            if (between(first, last) != first)
                return error("the move {}{} would jump both {} and {}", name(first), name(last),
                             name(between(first, last)), name(middle));
            between_[first][last] = between_[last][first] = static_cast<std::uint8_t>(middle);
            addToJumpGroup(std::min(first, last), middle, std::max(first, last));
        }
    }
    return {};
}

void Board::addToJumpGroup(Point first, Point middle, Point last) {
    const int fromFirst = static_cast<int>((middle - first) % maxPoints);
    const int fromLast = static_cast<int>((middle - last) % maxPoints);
    for (JumpGroup& group : jumpGroups_) {
        if (group.fromFirst == fromFirst && group.fromLast == fromLast) {
            group.middles |= PointSet::of(middle);
            return;
        }
    }
    jumpGroups_.push_back({PointSet::of(middle), fromFirst, fromLast});
}

void Board::tabulateLandings(Point from) {
    Spokes& spokes = spokes_[from];
    std::array<PointSet, maxPoints> landingOver{};
    for (const Point to : points_) {
        if (between(from, to) == from) continue;
        spokes.jumpable |= PointSet::of(between(from, to));
        landingOver[between(from, to)] = PointSet::of(to);
    }

    // Sparse multipliers hash best. A larger table is easier to hash into, so the search soon ends on any board.
    constexpr int triesPerSize = 400;
    Random random(from);
    spokes.offset = static_cast<std::uint32_t>(landingTable_.size());
    for (int tries = 0;; ++tries) {
        const int slotBits = std::max(spokes.jumpable.size(), 1) + (tries / triesPerSize);
        spokes.shift = static_cast<std::uint32_t>(64 - slotBits);
        spokes.multiplier = random.next();
        spokes.multiplier &= random.next();
        spokes.multiplier &= random.next();
        landingTable_.resize(spokes.offset);
        landingTable_.resize(spokes.offset + (std::size_t{1} << slotBits));
        if (tryLandingHash(from, landingOver)) return;
    }
}

bool Board::tryLandingHash(Point from, std::span<const PointSet> landingOver) {
    const Spokes& spokes = spokes_[from];
    const std::uint32_t all = spokes.jumpable.bits();
    for (std::uint32_t goats = all; goats != 0; goats = (goats - 1) & all) {
        const std::size_t slot = spokes.slot(PointSet(goats));
        // The first slot belongs to the empty set.
        if (slot == spokes.offset || landingTable_[slot].any()) return false;
        for (const Point goat : PointSet(goats))
            landingTable_[slot] |= landingOver[goat];
    }
    return true;
}

} // namespace bagh
