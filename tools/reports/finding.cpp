#include "tools/reports/finding.hpp"

#include "engine/game/notation.hpp"
#include "engine/support/text.hpp"
#include "tools/reports/value_json.hpp"

#include <algorithm>

namespace bagh {
namespace {

Json scoreJson(Score score) {
    const auto mate = forcedMoves(score);
    return mate ? Json{{"mate", *mate}} : Json{{"cp", score}};
}

Json movesJson(const Board& board, const Line& line) {
    Json names = Json::array();
    for (const Move move : line.moves)
        names.push_back(formatMove(board, move));
    return names;
}

/// An exact value in words, or else the score in goats.
std::string judgement(const Line& line) {
    if (line.exact) {
        const auto& [verdict, plies] = *line.exact;
        if (!plies) return std::string(verdictName(verdict));
        return fmt::format("{} in {} {}", verdictName(verdict), *plies, *plies == 1 ? "ply" : "plies");
    }
    if (const auto mate = forcedMoves(line.score)) return fmt::format("mate {}", *mate);
    return fmt::format("{:+.2f}", line.score / 100.0);
}

} // namespace

std::optional<Value> Finding::value() const {
    if (!game.isOver()) return report.lines.front().exact;
    const auto won = winner(game.ending());
    if (!won) return Value{Verdict::draw};
    return Value{*won == game.position().side ? Verdict::win : Verdict::loss, 0};
}

std::string findingText(const Finding& finding, bool listMoves) {
    const Game& game = finding.game;
    const Board& board = game.board();
    const Line& best = finding.report.lines.front();
    std::string text = formatFen(board, game.position());
    if (game.isOver()) {
        text += fmt::format("  over: {} ({})", resultName(game.ending()), reasonText(game.ending()));
    } else {
        text += fmt::format("  best {}  {} ({})  pv {}", formatMove(board, finding.report.bestMove()), judgement(best),
                            best.exact ? "exact" : fmt::format("depth {}", finding.report.depth),
                            formatMoves(board, best.moves));
    }
    // An escape takes four bytes for one, so nothing is cut at this limit.
    if (finding.comment) text += "  ; " + excerpt(*finding.comment, 8 * finding.comment->size());
    if (!listMoves || game.isOver()) return text;
    std::size_t moveWidth = 6;
    for (const Line& line : finding.report.lines)
        moveWidth = std::max(moveWidth, formatMove(board, line.moves.front()).size());
    for (const Line& line : finding.report.lines)
        text += fmt::format("\n    {:{}} {:18} {}", formatMove(board, line.moves.front()), moveWidth, judgement(line),
                            formatMoves(board, line.moves));
    return text;
}

std::string findingJson(const Finding& finding, bool listMoves) {
    const Game& game = finding.game;
    const Board& board = game.board();
    const Report& report = finding.report;
    Json object = Json::object();
    object["line"] = finding.line;
    object["fen"] = formatFen(board, game.position());
    object["bestmove"] = report.bestMove() ? Json(formatMove(board, report.bestMove())) : Json();
    object["score"] = scoreJson(report.lines.front().score);
    object["pv"] = movesJson(board, report.lines.front());
    object["depth"] = report.depth;
    object["nodes"] = report.nodes;
    addValue(object, finding.value());
    object["result"] = resultName(game.ending());
    object["comment"] = finding.comment ? Json(*finding.comment) : Json();
    if (listMoves) {
        Json& moves = object["moves"] = Json::array();
        for (const Line& line : report.lines) {
            if (line.moves.empty()) continue;
            addValue(moves.emplace_back(Json{{"move", formatMove(board, line.moves.front())},
                                             {"score", scoreJson(line.score)},
                                             {"pv", movesJson(board, line)}}),
                     line.exact);
        }
    }
    return formatJson(object);
}

} // namespace bagh
