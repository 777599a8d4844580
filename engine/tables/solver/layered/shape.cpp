#include "engine/tables/solver/layered/shape.hpp"

#include "engine/game/layouts.hpp"

namespace bagh::layered {
namespace {

/// The sums after so many `rows` that are like this one.
Row skipRows(Row row, std::size_t rows) {
    row.number += rows;
    row.lanesBefore += rows * row.stride();
    row.stripsBefore += rows * row.strips;
    row.scoresBefore += rows * row.strips * row.stride();
    return row;
}

} // namespace

Geometry::Geometry(const Rules& rules) : split(rules, Split::chooseLow(rules.board())), bits(split) {
    for (int lowGoats = 0; lowGoats <= std::min(split.low().size(), rules.goats()); ++lowGoats)
        lanes.emplace_back(split, lowGoats);
}

Shape::Shape(const Geometry& geometry, int goats) : geometry_(geometry), goats_(goats), firsts_(1) {
    const Split& split = geometry.split;
    const Rules& rules = geometry.rules();
    for (int highGoats = split.fewestHigh(goats); highGoats <= split.mostHigh(goats); ++highGoats) {
        Row& row = firsts_.back();
        row.highGoats = split.highSets(highGoats).front();
        row.lanes = &geometry.lanes[static_cast<std::size_t>(goats - highGoats)];
        row.strips = static_cast<std::size_t>(binomial(rules.board().points().size() - highGoats, rules.tigers()));
        firsts_.push_back(skipRows(row, split.highSets(highGoats).size()));
    }
}

Row Shape::row(std::size_t number) const {
    const Row* like = firsts_.data();
    while (like[1].number <= number)
        ++like;
    Row found = skipRows(*like, number - like->number);
    found.highGoats = geometry_.split.highSets(like->highGoats.size())[number - like->number];
    return found;
}

Row Shape::row(const Split::Fold& fold) const {
    Row found = skipRows(first(fold.highGoats.size()), fold.place);
    found.highGoats = fold.highGoats;
    return found;
}

} // namespace bagh::layered
