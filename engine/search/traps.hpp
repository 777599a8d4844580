#pragma once

#include "engine/search/siege.hpp"
#include "engine/search/tree.hpp"

#include <optional>
#include <span>

namespace bagh {

/// Looks for a move that catches a fair player, by trying each on a stand-in: a short search with the hand-made
/// evaluation.
class TrapFinder {
public:
    /// It works until the `watch` expires, and gives the stand-in up to `standInNodes` for each reply.
    TrapFinder(const SearchPlan& plan, Watch& watch, std::uint64_t standInNodes)
        : plan_(plan), watch_(watch), standInNodes_(standInNodes) {}

    /// The place of such a move among `equals`, which all have one exact value. Only moves that leave a wrong reply
    /// are tried, first those that leave the most.
    [[nodiscard]] std::optional<std::size_t> find(std::span<const RootMove> equals);

    /// The place among `equals`, which are drawn, of the move that carries a `siege` on best. The most hopeful are
    /// tried, and judged again by where the stand-in's reply leaves the goats.
    [[nodiscard]] std::size_t besiege(std::span<const RootMove> equals, const Siege& siege);

private:
    /// With the goats to move: 1 if they have a win, and else that of their best sound move.
    [[nodiscard]] float hopeIn(const Game& game, const Siege& siege);

    /// The replies that leave the other side more than its `verdict`.
    [[nodiscard]] std::vector<Move> wrongReplies(const Game& game, Verdict verdict);

    /// No move if the watch has expired meanwhile.
    [[nodiscard]] Move standInsReply(const Game& game);

    const SearchPlan& plan_;
    Watch& watch_;
    std::uint64_t standInNodes_;
    MoveHistory history_;
};

} // namespace bagh
