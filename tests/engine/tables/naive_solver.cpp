#include "tests/engine/tables/naive_solver.hpp"

#include "engine/game/moves.hpp"
#include "engine/game/notation.hpp"
#include "engine/game/symmetry.hpp"

#include <map>
#include <unordered_map>

namespace bagh::test {
namespace {

/// Calls `visit` with each set of up to `most` of the `points`, added to those `chosen`.
template <typename Visit>
void forEachSet(PointSet points, int most, const Visit& visit, PointSet chosen = {}) {
    visit(chosen);
    for (const Point point : most > 0 ? points : PointSet())
        forEachSet(points & PointSet::below(point), most - 1, visit, chosen | PointSet::of(point));
}

using Key = std::pair<std::uint64_t, std::uint64_t>;

struct KeyHash {
    std::size_t operator()(const Key& key) const { return scramble(key.first) + key.second; }
};

class Retrograde {
public:
    Retrograde(const Rules& rules, int mostInHand) : rules_(rules) {
        forEachSet(rules.board().points(), rules.tigers(), [&](PointSet tigers) {
            if (rules.tigers() - tigers.size() > rules.variant().tigersInHand) return;
            forEachSet(rules.board().points() - tigers, rules.goats(),
                       [&](PointSet goats) { addPositions(tigers, goats, mostInHand); });
        });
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

    void addPositions(PointSet tigers, PointSet goats, int mostInHand) {
        const int away = rules_.goats() - goats.size();
        for (int hand = std::max(away - rules_.captures() + 1, 0); hand <= away && hand <= mostInHand; ++hand)
            for (const Side side : {Side::goats, Side::tigers})
                placeOf({tigers, goats, static_cast<std::uint8_t>(hand), static_cast<std::uint8_t>(away - hand), side,
                         static_cast<std::uint8_t>(rules_.tigers() - tigers.size())});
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

    /// Adds a position that is new. The boards here have at most 40 points, so the key has room for the rest.
    std::size_t placeOf(Position position) {
        const Key key(position.tigers.bits(), position.goats.bits() | std::uint64_t{position.hand} << 40 |
                                                  static_cast<std::uint64_t>(position.side) << 48);
        if (const auto known = places_.find(key); known != places_.end()) return known->second;
        nodes_.emplace_back();
        valued_.push_back({position, {}});
        return places_[key] = nodes_.size() - 1;
    }

    Rules rules_;
    std::unordered_map<Key, std::size_t, KeyHash> places_;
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
        if (position.hand > 0 || position.side == Side::goats || !value.plies) continue;
        auto& longest = layer.longestWins[value.verdict == Verdict::win ? 1 : 0];
        if (!longest || *value.plies > longest->plies) longest = {position, *value.plies};
    }
    std::vector<CensusLayer> layers;
    layers.reserve(byOrder.size());
    for (const auto& [order, layer] : byOrder)
        layers.push_back(layer);
    return layers;
}

std::string censusText(const std::vector<CensusLayer>& layers, int mostInHand) {
    const auto pliesOf = [](const std::optional<LongestWin>& win) { return win ? win->plies : -1; };
    std::string text;
    for (const CensusLayer& layer : layers)
        if (layer.hand <= mostInHand)
            text += fmt::format("{} in hand, {} captured, {}: {}; {}; longest {} {}\n", layer.hand, layer.captured,
                                sideName(layer.toMove), fmt::join(layer.all, " "), fmt::join(layer.distinct, " "),
                                pliesOf(layer.longestWins[0]), pliesOf(layer.longestWins[1]));
    return text;
}

std::string wrongLongestWin(const Tables& tables, const std::vector<CensusLayer>& layers) {
    for (const CensusLayer& layer : layers) {
        for (const auto& [winner, verdict] : {std::pair(Side::goats, Verdict::loss), {Side::tigers, Verdict::win}}) {
            const auto& win = layer.longestWins[static_cast<std::size_t>(winner)];
            if (win && (!tables.rules().admits(win->position) || win->position.captured != layer.captured ||
                        *tables.probe(win->position) != Value{verdict, win->plies}))
                return formatFen(tables.rules().board(), win->position);
        }
    }
    return "";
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
