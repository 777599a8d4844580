#include "tests/engine/tables/naive_solver.hpp"

#include "engine/game/moves.hpp"
#include "engine/game/notation.hpp"
#include "engine/game/symmetry.hpp"

#include <map>
#include <unordered_map>

namespace bagh::test {
namespace {

class Retrograde {
public:
    Retrograde(const Rules& rules, int mostInHand) : rules_(rules) {
        for (std::uint64_t tigers = 0; tigers <= rules.board().points().bits(); ++tigers)
            if (const int missing = rules.tigers() - std::popcount(tigers);
                missing >= 0 && missing <= rules.variant().tigersInHand)
                addPositions(PointSet(tigers), mostInHand);
    }

    std::vector<ValuedPosition> solve() {
        std::vector<std::size_t> settled;
        for (std::size_t at = 0; at < nodes_.size(); ++at) {
            link(at);
            if (nodes_[at].unrefuted > 0) continue;
            valued_[at].value = {Verdict::loss, 0};
            settled.push_back(at);
        }
        // Nearest to the end first: a win is settled by its quickest move, and a loss by its slowest.
        for (std::size_t next = 0; next < settled.size(); ++next) {
            const Value reached = valued_[settled[next]].value;
            const bool loses = reached.verdict == Verdict::loss;
            for (const std::size_t parent : nodes_[settled[next]].parents) {
                if (valued_[parent].value.verdict != Verdict::draw) continue;
                if (!loses && --nodes_[parent].unrefuted > 0) continue;
                valued_[parent].value = {loses ? Verdict::win : Verdict::loss, *reached.plies + 1};
                settled.push_back(parent);
            }
        }
        return std::move(valued_);
    }

private:
    struct Node {
        std::vector<std::size_t> parents;
        int unrefuted = 0; ///< its moves that are not yet known to lose
    };

    void addPositions(PointSet tigers, int mostInHand) {
        const std::uint64_t free = (rules_.board().points() - tigers).bits();
        const int most = rules_.goats();
        for (std::uint64_t goats = free;; goats = (goats - 1) & free) {
            const int away = most - std::popcount(goats);
            for (int hand = 0; hand <= away && hand <= mostInHand; ++hand) {
                if (away - hand >= rules_.captures()) continue;
                for (const Side side : {Side::goats, Side::tigers})
                    placeOf({tigers, PointSet(goats), static_cast<std::uint8_t>(hand),
                             static_cast<std::uint8_t>(away - hand), side,
                             static_cast<std::uint8_t>(rules_.tigers() - tigers.size())});
            }
            if (goats == 0) return;
        }
    }

    void link(std::size_t at) {
        const Position position = valued_[at].position;
        if (rules_.targetReached(position)) return;
        forEachMove(rules_, position, [&](Move move) {
            const std::size_t child = placeOf(position.after(move));
            nodes_[child].parents.push_back(at);
            ++nodes_[at].unrefuted;
        });
    }

    /// Adds a position that is new. The boards here have at most 24 points, so the key has room for the rest.
    std::size_t placeOf(Position position) {
        const std::uint64_t key = position.tigers.bits() << 32 | position.goats.bits() |
                                  std::uint64_t{position.hand} << 24 | static_cast<std::uint64_t>(position.side) << 31;
        if (const auto known = places_.find(key); known != places_.end()) return known->second;
        nodes_.emplace_back();
        valued_.push_back({position, {}});
        return places_[key] = nodes_.size() - 1;
    }

    Rules rules_;
    std::unordered_map<std::uint64_t, std::size_t> places_;
    std::vector<Node> nodes_;
    std::vector<ValuedPosition> valued_;
};

} // namespace

std::vector<ValuedPosition> solveNaively(const Rules& rules, int mostInHand) {
    return Retrograde(rules, mostInHand).solve();
}

std::vector<CensusLayer> countNaively(const Rules& rules, const std::vector<ValuedPosition>& truth) {
    std::map<int, CensusLayer> byOrder;
    for (const auto& [position, value] : truth) {
        if (rules.targetReached(position) || position.tigersInHand > 0) continue;
        const int order = (((2 * position.hand) + static_cast<int>(position.side)) * maxGoats) + position.captured;
        CensusLayer& layer =
            byOrder.try_emplace(order, CensusLayer{position.hand, position.captured, position.side}).first->second;
        const auto verdict = static_cast<std::size_t>(value.verdict);
        ++layer.all[verdict];
        if (canonical(rules.board(), position) == position) ++layer.distinct[verdict];
    }
    std::vector<CensusLayer> layers;
    layers.reserve(byOrder.size());
    for (const auto& [order, layer] : byOrder)
        layers.push_back(layer);
    return layers;
}

std::string firstDisagreement(const Tables& tables, const std::vector<ValuedPosition>& truth) {
    for (const auto& [position, value] : truth) {
        const auto probed = tables.probe(position);
        if (probed && (*probed == value || (!position.isSliding() && *probed == Value{value.verdict}))) continue;
        return fmt::format("{} is {}, but the tables say: {}", formatFen(tables.rules().board(), position),
                           formatValue(value), probed ? formatValue(*probed) : probed.error().message);
    }
    return "";
}

} // namespace bagh::test
