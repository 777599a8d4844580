#include "engine/tables/layer.hpp"

#include "engine/game/moves.hpp"
#include "engine/game/symmetry.hpp"
#include "engine/support/parallel.hpp"
#include "engine/tables/store.hpp"

namespace bagh {

Layer::Layer(const Rules& rules, int hand)
    : rules_(rules), layouts_(rules.narrowBoard(), rules.tigers()), verdicts_(rules, hand, layouts_.size()),
      indexers_(layouts_.size()) {}

Result<Layer> Layer::load(const std::filesystem::path& file, const Rules& rules, Hands hands, unsigned threads) {
    const auto store = Store::open(file, rules);
    if (!store) return store.error();
    Layer layer(stageRules(rules, hands.tigers), hands.goats);
    const Status unpacked = tryEachInParallel(layer.layouts_.size(), threads, [&](std::size_t layout) -> Status {
        const auto order = (*store)->unpack(hands, layout, layer.verdicts_);
        if (!order) return order.error();
        layer.indexers_[layout] = order->indexer(rules.narrowBoard().points() - layer.layouts_[layout]);
        return {};
    });
    if (!unpacked) return unpacked.error();
    return layer;
}

Verdict Layer::forTigers(NarrowPosition position) const {
    if (rules_.targetReached(position)) return Verdict::win;
    const Layouts::Match match = layouts_.find(position.tigers);
    const NarrowPosition image = transformed(position, match.symmetry);
    const auto stored = [&](NarrowPosition own) {
        return verdicts_.at(match.layout, indexers_[match.layout](own.goats).bits());
    };
    if (image.side == Side::tigers) return stored(image);
    Verdict least = Verdict::win;
    for (const NarrowMove move : generateMoves(rules_, image))
        least = std::min(least, stored(image.after(move)));
    return least;
}

} // namespace bagh
