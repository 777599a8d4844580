#include "protocol/uci/answers.hpp"

#include "engine/support/text.hpp"

#include <fmt/format.h>

namespace bagh::protocol {
namespace {

std::string scoreWords(const Report& report, const Line& line, const Answers& answers) {
    const auto distance = answers.flavour == Flavour::ugi ? forcedPlies(line.score) : forcedMoves(line.score);
    std::string words = distance ? fmt::format("score mate {}", *distance) : fmt::format("score cp {}", line.score);
    if (line.exact || answers.showChances) {
        const Chances chances = report.chances(line);
        words += fmt::format(" wdl {} {} {}", chances.win, chances.draw, chances.loss);
    }
    return words;
}

} // namespace

std::vector<std::string> Answers::info(const Report& report, bool withTables) const {
    if (!report.bestMove()) return {"info depth 0 " + scoreWords(report, report.lines.front(), *this)};

    const std::string effort =
        fmt::format("nodes {} nps {} hashfull {}{} time {}", report.nodes, report.nodesPerSecond(), report.hashPermille,
                    withTables ? fmt::format(" tbhits {}", report.tableHits) : "",
                    std::chrono::duration_cast<Milliseconds>(report.elapsed).count());
    std::vector<std::string> lines;
    lines.reserve(report.lines.size());
    for (const Line& line : report.lines)
        lines.push_back(fmt::format("info depth {} seldepth {} multipv {} {} {} pv {}", report.depth,
                                    report.selectiveDepth, lines.size() + 1, scoreWords(report, line, *this), effort,
                                    formatMoves(*board, line.moves, style)));
    return lines;
}

std::string Answers::bestMove(const Report& report) const {
    const std::vector<Move>& moves = report.lines.front().moves;
    if (moves.empty()) return "bestmove (none)";
    std::string line = "bestmove " + formatMove(*board, moves[0], style);
    if (moves.size() > 1 && flavour == Flavour::uci) line += " ponder " + formatMove(*board, moves[1], style);
    return line;
}

std::string Answers::probe(const Valuation& valuation) const {
    std::string line = "probe " + formatValue(valuation.value);
    for (const auto& [move, value] : valuation.moves)
        line += fmt::format(" {}={}", formatMove(*board, move, style), formatValue(value));
    return line;
}

std::string declaration(const Option& option, const Settings& defaults, const Settings& settings) {
    constexpr std::size_t longestPath = 4096;
    const std::string head = fmt::format("option name {} type ", option.name);
    const std::string byDefault = excerpt(option.get(defaults), longestPath);
    switch (option.type) {
    case OptionType::check: return head + "check default " + byDefault;
    case OptionType::spin:
        return head + fmt::format("spin default {} min {} max {}", byDefault, option.least, option.most);
    case OptionType::combo:
        return head + fmt::format("combo default {} var {}", byDefault, fmt::join(option.choices(settings), " var "));
    case OptionType::file:
    case OptionType::folder: return head + "string default " + (byDefault.empty() ? "<empty>" : byDefault);
    case OptionType::button: break;
    }
    return head + "button";
}

} // namespace bagh::protocol
