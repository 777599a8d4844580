#include "engine/train/patches.hpp"

#include "engine/game/geometry_bytes.hpp"

#include <algorithm>

namespace bagh::train {
namespace {

using network::InputPlan;

constexpr std::size_t mostNeighbourhoods = 8;

/// The pairs of points in `patch` that share none of the `patches` yet.
int newPairs(PointSet patch, std::span<const PointSet> patches) {
    int pairs = 0;
    for (const Point point : patch) {
        PointSet strangers = patch;
        for (const PointSet other : patches)
            if (other.contains(point)) strangers -= other;
        pairs += strangers.size();
    }
    return pairs;
}

std::vector<PointSet> linePatches(const Board& board) {
    std::vector<PointSet> patches;
    for (const BoardLine& line : board.plan().lines) {
        // A long line is cut into pieces that overlap by enough to hold every jump.
        constexpr std::size_t longest = InputPlan::maxPatchSize;
        for (std::size_t first = 0; first == 0 || first + 2 < line.size(); first += longest - 2) {
            PointSet& patch = patches.emplace_back();
            for (std::size_t at = first; at < std::min(first + longest, line.size()); ++at)
                patch |= PointSet::of(line[at]);
        }
    }
    return patches;
}

void addNeighbourhoods(const Board& board, InputPlan& plan) {
    std::vector<PointSet>& patches = plan.patches;
    for (std::size_t added = 0; added < mostNeighbourhoods && patches.size() < plan.maxPatches(); ++added) {
        PointSet best;
        for (const Point point : board.points()) {
            const PointSet around = board.neighbours(point) | PointSet::of(point);
            if (around.size() <= InputPlan::maxPatchSize && newPairs(around, patches) > newPairs(best, patches))
                best = around;
        }
        if (best.any()) patches.push_back(best);
    }
}

} // namespace

Result<InputPlan> planInputs(std::span<const Rules> games, network::Purpose purpose) {
    for (const Rules& rules : games)
        if (rules.hasStacks()) return error("{} has stacks, which a network cannot see", rules.variant().name);
    const Rules& first = games.front();
    InputPlan plan{.pack = network::Pack::of(first),
                   .purpose = purpose,
                   .leastSurplus = maxGoats,
                   .patches = linePatches(first.board())};
    if (purpose != network::Purpose::ban) addNeighbourhoods(first.board(), plan);
    if (plan.patches.size() > plan.maxPatches())
        return error("the board has {} lines, and a network can look at {}", plan.patches.size(), plan.maxPatches());
    if (const auto sets = binomial(static_cast<int>(first.board().size()), first.tigers());
        sets > InputPlan::maxTigerSets)
        return error("the tigers can stand in {} ways, and a network can learn {}", sets, InputPlan::maxTigerSets);

    for (const Rules& rules : games) {
        if (rules.tigers() != first.tigers() || geometryBytes(rules.board()) != geometryBytes(first.board()))
            return error("one network cannot serve {} and {}, which differ in their board or their number of tigers",
                         first.variant().name, rules.variant().name);
        if (network::Pack::of(rules) != plan.pack)
            return error("one network cannot serve {} and {}, which differ in their jumps or in the tigers to place",
                         first.variant().name, rules.variant().name);
        const int surplus = network::surplusOf(rules);
        plan.mostHand = std::max(plan.mostHand, rules.goats());
        plan.mostNeeded = std::max(plan.mostNeeded, rules.captures());
        plan.leastSurplus = std::min(plan.leastSurplus, surplus);
        plan.mostSurplus = std::max(plan.mostSurplus, surplus);
    }
    if (const auto rows = network::Inputs(first.variant().board, plan).rowCount(); rows > network::Inputs::maxRows)
        return error("the game needs {} rows of weights, and a network can have {}", rows, network::Inputs::maxRows);
    return plan;
}

} // namespace bagh::train
