#include "tools/match/exam/marks.hpp"

#include "engine/game/notation.hpp"
#include "protocol/views/json.hpp"

#include <algorithm>

namespace bagh {
namespace {

constexpr std::array<std::pair<const char*, bool>, 2> phases{{{"placement", false}, {"sliding", true}}};

double share(Marks::Count count) {
    return static_cast<double>(count.wrong) / static_cast<double>(count.positions);
}

std::string formatCount(Marks::Count count) {
    return count.positions == 0 ? "-"
                                : fmt::format("{:.1f}% ({}/{})", 100 * share(count), count.wrong, count.positions);
}

Json countJson(Marks::Count count) {
    return {{"positions", count.positions},
            {"wrong", count.wrong},
            {"share", count.positions == 0 ? Json() : Json(share(count))}};
}

} // namespace

bool Attempt::isWrong() const {
    return std::ranges::count(question.soundMoves, move) == 0;
}

std::string describeAttempt(const Attempt& attempt) {
    const LabelledPosition& question = attempt.question;
    const Board& board = question.rules.board();
    return fmt::format("line {}: {}: it {}; to keep the {}: {}", attempt.line, formatFen(board, question.position),
                       attempt.move ? "played " + formatMove(board, attempt.move) : attempt.fault,
                       verdictName(question.verdict), formatMoves(board, question.soundMoves));
}

std::string attemptJson(const Attempt& attempt) {
    const LabelledPosition& question = attempt.question;
    const Board& board = question.rules.board();
    Json best = Json::array();
    for (const Move move : question.soundMoves)
        best.push_back(formatMove(board, move));
    return formatJson({{"line", attempt.line},
                       {"fen", formatFen(board, question.position)},
                       {"value", verdictName(question.verdict)},
                       {"best", best},
                       {"move", attempt.move ? Json(formatMove(board, attempt.move)) : Json()},
                       {"wrong", attempt.isWrong()},
                       {"fault", attempt.move ? Json() : Json(attempt.fault)}});
}

void Marks::add(const Attempt& attempt) {
    const Position position = attempt.question.position;
    Count& cell = counts_[position.side][position.isSliding() ? 1 : 0];
    ++cell.positions;
    cell.wrong += attempt.isWrong() ? 1 : 0;
    faults_ += attempt.move ? 0 : 1;
}

Marks::Count Marks::count(std::optional<Side> side, std::optional<bool> sliding) const {
    Count sum;
    for (const Side each : bothSides) {
        for (const auto& [name, isSliding] : phases) {
            if (side.value_or(each) != each || sliding.value_or(isSliding) != isSliding) continue;
            const Count& cell = counts_[each][isSliding ? 1 : 0];
            sum.positions += cell.positions;
            sum.wrong += cell.wrong;
        }
    }
    return sum;
}

std::string Marks::text(std::string_view engine) const {
    std::string text =
        fmt::format("Wrong moves of {}\n{:8}{:>22}{:>22}{:>22}\n", engine, "", "placement", "sliding", "both");
    for (const std::optional<Side> side :
         {std::optional(Side::goats), std::optional(Side::tigers), std::optional<Side>()})
        text +=
            fmt::format("{:8}{:>22}{:>22}{:>22}\n", side ? sideName(*side) : "both", formatCount(count(side, false)),
                        formatCount(count(side, true)), formatCount(count(side, std::nullopt)));
    if (faults_ > 0) text += fmt::format("It gave no legal move for {} of them.\n", faults_);
    return text;
}

std::string Marks::json(std::string_view engine) const {
    const auto withPhases = [&](std::optional<Side> side) {
        Json part = countJson(count(side, std::nullopt));
        for (const auto& [name, isSliding] : phases)
            part[name] = countJson(count(side, isSliding));
        return part;
    };
    Json all{{"name", engine}, {"faults", faults_}};
    all.update(withPhases(std::nullopt));
    for (const Side side : bothSides)
        all[std::string(sideName(side))] = withPhases(side);
    return formatJson(all);
}

} // namespace bagh
