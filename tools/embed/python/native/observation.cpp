#include "tools/embed/python/native/observation.hpp"

#include "engine/game/notation.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

namespace bagh::python {
namespace {

template <typename Cell>
std::span<Cell> rowOf(std::span<Cell> observation, Plane plane) {
    const std::size_t points = observation.size() / planeNames.size();
    return observation.subspan(static_cast<std::size_t>(plane) * points, points);
}

} // namespace

void observe(const Position& position, Move soFar, std::span<std::int8_t> observation) {
    const Position seen = soFar ? position.after(soFar) : position;
    const auto mark = [&](Plane plane, PointSet points) {
        const auto row = rowOf(observation, plane);
        for (const Point point : points)
            row[point] = 1;
    };
    const auto fill = [&](Plane plane, int count) {
        const auto row = rowOf(observation, plane);
        if (count != 0) std::memset(row.data(), count, row.size());
    };
    // GCC 12's std::ranges::fill goes byte by byte, which would take half the time of a batch's step.
    std::memset(observation.data(), 0, observation.size());
    mark(Plane::tigers, seen.tigers);
    mark(Plane::goats, seen.goats);
    for (const Point point : seen.stacks.points())
        rowOf(observation, Plane::goats)[point] = static_cast<std::int8_t>(seen.goatsOn(point));
    if (soFar) mark(Plane::jumper, PointSet::of(soFar.to()));
    mark(Plane::jumped, soFar.taken());
    fill(Plane::side, static_cast<int>(position.side));
    fill(Plane::hand, seen.hand);
    fill(Plane::tigersInHand, seen.tigersInHand);
    fill(Plane::captured, seen.captured);
}

Result<Sight> readObservation(const Rules& rules, std::span<const std::int8_t> observation) {
    const auto marked = [&](Plane plane) {
        PointSet points;
        for (const Point point : rules.board().points())
            if (rowOf(observation, plane)[point] != 0) points |= PointSet::of(point);
        return points;
    };
    const auto count = [&](Plane plane) { return static_cast<std::uint8_t>(rowOf(observation, plane).front()); };
    const Position position{.tigers = marked(Plane::tigers),
                            .goats = marked(Plane::goats),
                            .hand = count(Plane::hand),
                            .captured = count(Plane::captured),
                            .side = count(Plane::side) == 0 ? Side::goats : Side::tigers,
                            .tigersInHand = count(Plane::tigersInHand)};

    std::vector<std::int8_t> again(observation.size());
    observe(position, {}, again);
    for (const Plane plane : {Plane::jumper, Plane::jumped})
        std::ranges::copy(rowOf(observation, plane), rowOf(std::span(again), plane).begin());
    const PointSet jumper = marked(Plane::jumper);
    const bool mayJump = rules.hasChains() && position.side == Side::tigers && position.tigersInHand == 0;
    if (!std::ranges::equal(again, observation) || !rules.admits(position) || jumper.size() > (mayJump ? 1 : 0) ||
        (jumper - position.tigers).any())
        return error("it is no observation of {}", rules.variant().name);

    Position stopped = position;
    if (jumper.any()) stopped.side = Side::goats;
    if (const auto held = parseFen(rules, formatFen(rules.board(), stopped)); !held) return held.error();
    return Sight{position, jumper.any() ? std::optional(jumper.first()) : std::nullopt};
}

} // namespace bagh::python
