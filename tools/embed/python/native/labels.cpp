#include "tools/embed/python/native/labels.hpp"

#include <algorithm>

namespace bagh::python {
namespace {

std::int8_t asLabel(Verdict verdict) {
    return static_cast<std::int8_t>(static_cast<int>(verdict) - 1);
}

PointSet landingsOf(const Board& board, const Position& position, Point jumper) {
    return board.landings(jumper, position.goats) - position.occupied();
}

Result<std::int8_t> labelOfStopping(const Tables& tables, Position position) {
    position.side = Side::goats;
    const auto value = tables.probe(position);
    if (!value) return value.error();
    return asLabel(reversed(value->verdict));
}

/// Of the best chain that starts with this jump.
Result<std::int8_t> labelOfJump(const Tables& tables, const Position& position, Point from, Point to) {
    const Board& board = tables.rules().board();
    Position next = position.after(Move::jump(from, board.between(from, to), to));
    next.side = Side::tigers;
    auto best = labelOfStopping(tables, next);
    for (const Point onward : landingsOf(board, next, to)) {
        if (!best || *best == asLabel(Verdict::win)) break;
        const auto label = labelOfJump(tables, next, to, onward);
        if (!label || *label > *best) best = label;
    }
    return best;
}

} // namespace

Result<std::int8_t> labelOf(const Tables& tables, const Sight& sight) {
    if (sight.jumper) {
        const Actions actions(tables.rules());
        std::vector<std::int8_t> labels(actions.size());
        return labelActions(tables, actions, sight, labels);
    }
    const auto value = tables.probe(sight.position);
    if (!value) return value.error();
    return asLabel(value->verdict);
}

Result<std::int8_t> labelActions(const Tables& tables, const Actions& actions, const Sight& sight,
                                 std::span<std::int8_t> labels) {
    const Position& position = sight.position;
    std::ranges::fill(labels, illegalLabel);
    if (const auto jumper = sight.jumper) {
        const auto stopping = labelOfStopping(tables, position);
        if (!stopping) return stopping.error();
        labels[actions.stop()] = *stopping;
        for (const Point to : landingsOf(tables.rules().board(), position, *jumper)) {
            const auto label = labelOfJump(tables, position, *jumper, to);
            if (!label) return label.error();
            labels[actions.of(*jumper, to)] = *label;
        }
        return std::ranges::max(labels);
    }

    const auto valuation = tables.probeMoves(position);
    if (!valuation) return valuation.error();
    for (const auto& [move, value] : valuation->moves) {
        if (move.isChain()) continue;
        const bool mayGoOn = tables.rules().hasChains() && move.isCapture();
        const auto label = mayGoOn ? labelOfJump(tables, position, move.from(), move.to()) : asLabel(value.verdict);
        if (!label) return label.error();
        labels[actions.of(move.from(), move.to())] = *label;
    }
    return asLabel(valuation->value.verdict);
}

} // namespace bagh::python
