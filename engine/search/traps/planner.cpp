#include "engine/search/traps/planner.hpp"

#include <algorithm>
#include <cmath>

namespace bagh::traps {
namespace {

constexpr int mostVisits = 20000;
constexpr int mostPlies = 40;

/// The opponent first looks `firstDepth` plies ahead. Each time a node's visits grow `visitsPerTier`-fold, it looks
/// `depthPerTier` further there. Where it is not about to err, that takes `quietDelay` times as many visits.
constexpr int firstDepth = 2;
constexpr int depthPerTier = 3;
constexpr int visitsPerTier = 3;
constexpr int quietDelay = 20;
constexpr std::size_t tiers = 5;
constexpr double leastErrorToCheck = 0.15;

/// The chance that a real opponent shares the first one's error. It rises to 1 for the deepest one's.
constexpr double firstTrust = 0.08;

/// The share of a reply's chance that still comes from shallower opponents.
constexpr double shallowShare = 0.1;

constexpr double worthPerPromise = 0.2;
constexpr double curiosity = 0.5;
constexpr double leastCuriosity = 0.05;
constexpr double mostRisk = 0.3;
constexpr double leastChance = 0.03;

template <typename Node, typename Merit>
Node& bestBy(std::vector<Node>& nodes, Merit merit) {
    return *std::ranges::max_element(nodes, {}, merit);
}

} // namespace

Planner::Planner(const SearchPlan& plan, Verdict verdict, Watch& watch)
    : game_(plan.game), watch_(watch), oracle_(plan.game, verdict, plan.guide, plan.judgement.networks.usual),
      opponent_(plan.table, plan.guide, watch) {}

std::vector<double> Planner::rate(std::span<const Move> moves) {
    Node root;
    for (const Move move : moves)
        root.children.emplace_back(nodeAfter(move, true)).weight = 1;
    for (; root.visits < mostVisits && !watch_.expired(); ++root.visits)
        visitOwnTurn(root);
    std::vector<double> chances(moves.size());
    std::ranges::transform(root.children, chances.begin(), &Node::worth);
    return chances;
}

Planner::Node Planner::nodeAfter(Move move, bool isOwn) {
    game_.play(move);
    Node node{.move = move, .isGain = (!isOwn || game_.isOver()) && oracle_.isGain(game_)};
    node.isLeaf = node.isGain || game_.isOver();
    if (node.isLeaf) {
        node.worth = node.isGain ? 1 : 0;
    } else {
        const Outlook outlook = oracle_.guess(game_.position());
        node.weight = 1 - outlook.risk;
        node.promise = outlook.promise;
        node.worth = worthPerPromise * outlook.promise;
    }
    game_.undo();
    watch_.pollSoon();
    watch_.countNode();
    return node;
}

void Planner::visit(Node& node, bool isOwnTurn) {
    if (!node.isLeaf && ply_ < mostPlies) {
        game_.play(node.move);
        ++ply_;
        watch_.countNode();
        isOwnTurn ? visitOwnTurn(node) : visitOpponent(node);
        --ply_;
        game_.undo();
    }
    ++node.visits;
}

void Planner::visitOwnTurn(Node& node) {
    if (node.children.empty()) {
        for (const Move move : game_.legalMoves()) {
            if (watch_.expired()) return;
            if (Node child = nodeAfter(move, true); child.weight >= 1 - mostRisk)
                node.children.push_back(std::move(child));
        }
        node.isLeaf = node.children.empty();
        if (node.isLeaf) node.worth = 0;
        if (node.isLeaf) return;
    }
    const auto worthOf = [](const Node& child) { return child.weight * child.worth; };
    const double urge = curiosity * std::sqrt(node.visits + 1);
    visit(bestBy(node.children,
                 [&](const Node& child) {
                     return worthOf(child) + (urge * (leastCuriosity + child.promise) / (child.visits + 1));
                 }),
          false);
    node.worth = worthOf(bestBy(node.children, worthOf));
}

void Planner::visitOpponent(Node& node) {
    int visitsDue = 0;
    for (std::size_t tier = 0; tier < node.predictions; ++tier)
        visitsDue = (visitsDue * visitsPerTier) + 1;
    if (node.error < leastErrorToCheck) visitsDue *= quietDelay;
    if (node.predictions < tiers && node.visits >= visitsDue)
        predictReplies(node);
    else
        visit(bestBy(node.children,
                     [](const Node& child) { return child.isGain ? 0 : child.weight / (child.visits + 1); }),
              true);
    if (watch_.expired()) return;

    double error = 0;
    double sound = leastChance;
    double later = 0;
    for (const Node& child : node.children) {
        (child.isGain ? error : sound) += child.weight;
        later += child.isGain ? 0 : child.weight * child.worth;
    }
    const double depthShare = static_cast<double>(node.predictions - 1) / static_cast<double>(tiers - 1);
    const double now = error * (firstTrust + ((1 - firstTrust) * depthShare * depthShare));
    node.error = error;
    node.worth = now + ((1 - now) * later / sound);
}

void Planner::predictReplies(Node& node) {
    const auto replies = opponent_.predict(game_, firstDepth + (depthPerTier * static_cast<int>(node.predictions)));
    const double share = node.predictions++ == 0 ? 1 : 1 - shallowShare;
    for (Node& child : node.children)
        child.weight *= 1 - share;
    for (const auto& [move, chance] : replies) {
        const auto known = std::ranges::find(node.children, move, &Node::move);
        if (known != node.children.end())
            known->weight += share * chance;
        else if (!watch_.expired() && (chance >= leastChance || node.children.empty()))
            node.children.emplace_back(nodeAfter(move, false)).weight = share * chance;
    }
}

} // namespace bagh::traps
