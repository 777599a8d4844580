#include "tools/reports/exploration.hpp"

#include "engine/game/notation.hpp"
#include "tools/reports/value_json.hpp"

#include <algorithm>

namespace bagh {
namespace {

/// The position's own value, as a branch with no move.
Branch trunkOf(const Game& game, std::span<const Branch> branches) {
    if (branches.empty()) return {.value = winner(game.ending()) ? Value{Verdict::loss, 0} : Value{}};
    const Branch& best = *std::ranges::max_element(branches, {}, [](const Branch& each) { return each.value.rank(); });
    Branch trunk{.value = best.value, .exact = best.exact};
    // A move of unknown length may be the quickest win, or the slowest loss.
    if (best.value.plies != 1 && std::ranges::count(branches, Value{best.value.verdict}, &Branch::value) > 0)
        trunk.value.plies.reset();
    return trunk;
}

std::string shownValue(const Branch& branch) {
    return (branch.exact ? "" : "~") + formatValue(branch.value);
}

using BranchRow = std::array<std::string, 5>;

void addBranchRows(std::vector<BranchRow>& rows, const Board& board, std::span<const Branch> branches,
                   std::size_t indent) {
    std::size_t original = 0;
    for (const Branch& branch : branches) {
        const std::string move = formatMove(board, branch.move);
        if (branch.mirrorOf) {
            rows[original].back().append(" ").append(move);
            continue;
        }
        original = rows.size();
        rows.push_back({std::string(indent, ' ') + move, shownValue(branch), std::to_string(branch.replies),
                        std::to_string(branch.soundReplies)});
        addBranchRows(rows, board, branch.later, indent + 2);
    }
}

Json branchesJson(const Board& board, std::span<const Branch> branches) {
    Json list = Json::array();
    for (const Branch& branch : branches) {
        Json& json = list.emplace_back(Json{{"move", formatMove(board, branch.move)}});
        addValue(json, branch.value);
        json["exact"] = branch.exact;
        json["replies"] = branch.replies;
        json["sound_replies"] = branch.soundReplies;
        json["mirror_of"] = branch.mirrorOf ? Json(formatMove(board, branch.mirrorOf)) : Json();
        if (!branch.later.empty()) json["moves"] = branchesJson(board, branch.later);
    }
    return list;
}

} // namespace

std::string explorationText(const PositionLine& line, std::span<const Branch> branches) {
    const Game& game = line.game;
    std::string text = formatFen(game.board(), game.position());
    if (game.isOver())
        text += fmt::format("  over: {} ({})", resultName(game.ending()), reasonText(game.ending()));
    else
        text += fmt::format("  {} to move: {}", sideName(game.position().side), shownValue(trunkOf(game, branches)));
    if (line.comment) text += "  ; " + excerpt(*line.comment, 8 * line.comment->size());
    if (game.isOver()) return text;

    std::vector<BranchRow> rows{{"move", "value", "replies", "sound", " mirror images"}};
    addBranchRows(rows, game.board(), branches, 0);
    std::size_t width = 0;
    for (const BranchRow& row : rows)
        width = std::max(width, row.front().size());
    for (const auto& [move, value, replies, sound, mirrors] : rows)
        text += fmt::format("\n  {:{}}  {:8} {:>7} {:>6}{}", move, width, value, replies, sound,
                            mirrors.empty() ? "" : " " + mirrors);
    return text;
}

std::string explorationJson(const PositionLine& line, std::span<const Branch> branches) {
    const Game& game = line.game;
    const Branch trunk = trunkOf(game, branches);
    Json json{{"line", line.number}, {"fen", formatFen(game.board(), game.position())}};
    addValue(json, trunk.value);
    json["exact"] = trunk.exact;
    json["result"] = resultName(game.ending());
    json["comment"] = line.comment ? Json(*line.comment) : Json();
    json["moves"] = branchesJson(game.board(), branches);
    return formatJson(json);
}

} // namespace bagh
