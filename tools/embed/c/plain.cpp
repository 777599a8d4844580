#include "tools/embed/c/plain.hpp"

#include "engine/game/chains.hpp"
#include "engine/game/notation.hpp"
#include "tools/embed/c/failure.hpp"

#include <algorithm>

namespace bagh::library {
namespace {

/// Into a field that is all zeros.
void copy(std::string_view text, std::span<char> field) {
    if (text.size() >= field.size()) throw Failure(BAGH_ERROR_INTERNAL, error("'{}' is too long for its field", text));
    std::ranges::copy(text, field.begin());
}

template <typename Number>
Number notNegative(Number number, std::string_view name) {
    if (number < 0) throw Failure(BAGH_ERROR_ARGUMENT, error("{} must be 0 or more, not {}", name, number));
    return number;
}

Milliseconds duration(std::int64_t count, std::string_view name) {
    return std::min<Milliseconds>(Milliseconds(notNegative(count, name)), std::chrono::years(1));
}

bagh_side plainSide(Side side) {
    return side == Side::goats ? BAGH_GOATS : BAGH_TIGERS;
}

bagh_result plainResult(Ending ending) {
    if (const auto side = winner(ending)) return *side == Side::goats ? BAGH_GOATS_WIN : BAGH_TIGERS_WIN;
    return ending == Ending::none ? BAGH_PLAYING : BAGH_DRAWN;
}

} // namespace

bagh_move plainMove(const Board& board, Move move) {
    bagh_move plain{};
    if (!move) return plain;
    if (const std::string text = formatMove(board, move); text.size() < sizeof plain.text) copy(text, plain.text);
    copy(board.name(move.to()), plain.to);
    if (!move.isPlacement()) copy(board.name(move.from()), plain.from);
    if (move.isCapture()) copy(board.name(move.prey()), plain.prey);
    return plain;
}

void checkFits(const Board& board, Move move, std::string_view instead) {
    if (move.isChain() && plainMove(board, move).text[0] == '\0')
        throw Failure(BAGH_ERROR_TOO_LONG, error("the chain {} is too long for a bagh_move; {} gives it whole",
                                                 formatMove(board, move), instead));
}

bagh_value plainValue(std::optional<Value> value) {
    constexpr std::array verdicts{BAGH_LOSS, BAGH_DRAW, BAGH_WIN};
    if (!value) return {BAGH_UNKNOWN, -1};
    return {verdicts[static_cast<std::size_t>(value->verdict)], value->plies.value_or(-1)};
}

bagh_state plainState(const Game& game) {
    const Position position = game.position();
    bagh_state state{.side = plainSide(position.side),
                     .hand = position.hand,
                     .captured = position.captured,
                     .plies = static_cast<int>(game.moves().size()),
                     .result = plainResult(game.ending())};
    const std::string fen = formatFen(game.board(), position);
    if (fen.size() >= sizeof state.fen)
        throw Failure(
            BAGH_ERROR_TOO_LONG,
            error("a FEN of {} bytes is too long for a bagh_state; bagh_get_position gives it whole", fen.size()));
    copy(fen, state.fen);
    copy(reasonCode(game.ending()), state.reason);
    return state;
}

Limits limitsOf(const bagh_limits& limits) {
    Limits made;
    if (limits.depth != 0) made.depth = std::min(notNegative(limits.depth, "depth"), maxDepth);
    if (limits.nodes != 0) made.nodes = limits.nodes;
    if (limits.movetime_ms != 0) made.moveTime = duration(limits.movetime_ms, "movetime_ms");
    if (limits.clock_ms != 0)
        made.clock = {duration(limits.clock_ms, "clock_ms"), duration(limits.increment_ms, "increment_ms"),
                      notNegative(limits.moves_to_go, "moves_to_go")};
    else if (limits.increment_ms != 0 || limits.moves_to_go != 0)
        throw Failure(BAGH_ERROR_ARGUMENT, {"increment_ms and moves_to_go need a clock_ms"});
    if (!made.any() && limits.stopper == nullptr && limits.on_report == nullptr)
        throw Failure(BAGH_ERROR_ARGUMENT, {"a search needs a limit, a stopper or an on_report to end it"});
    return made;
}

std::span<const bagh_route> RouteStore::keep(const Board& board, std::span<const Move> moves) {
    names_ = board.plan().names;
    spellings_.clear();
    spellings_.reserve(moves.size());
    routes_.clear();
    for (const Move move : moves) {
        auto& [text, points, taken] = spellings_.emplace_back();
        const std::vector<Point> route = move ? routeOf(board, move) : std::vector<Point>();
        for (std::size_t i = 0; i < route.size(); ++i) {
            text += names_[route[i]];
            points.push_back(names_[route[i]].c_str());
            if (i > 0 && move.isCapture()) taken.push_back(names_[board.between(route[i - 1], route[i])].c_str());
        }
        routes_.push_back({text.c_str(), points.size(), points.data(), taken.size(), taken.data()});
    }
    return routes_;
}

bagh_position PositionStore::keep(const Game& game) {
    const Position position = game.position();
    fen_ = formatFen(game.board(), position);
    reason_ = reasonCode(game.ending());
    names_ = game.board().plan().names;
    points_.clear();
    for (const Point point : game.board().points())
        points_.push_back({names_[point].c_str(), position.tigers.contains(point) ? 1 : 0, position.goatsOn(point)});
    return {.fen = fen_.c_str(),
            .side = plainSide(position.side),
            .goats_in_hand = position.hand,
            .tigers_in_hand = position.tigersInHand,
            .captured = position.captured,
            .plies = static_cast<int>(game.moves().size()),
            .result = plainResult(game.ending()),
            .reason = reason_.c_str(),
            .count = points_.size(),
            .points = points_.data()};
}

bagh_report ReportStore::keep(const Board& board, const Report& report) {
    moves_.clear();
    moves_.reserve(report.lines.size());
    lines_.clear();
    for (const Line& line : report.lines)
        lines_.push_back({moves_.emplace_back(formatMoves(board, line.moves)).c_str(), line.score,
                          forcedMoves(line.score).value_or(0), plainValue(line.exact)});
    warning_ = report.tableFault ? report.tableFault->message : "";
    return {.best = plainMove(board, report.bestMove()),
            .depth = report.depth,
            .nodes = report.nodes,
            .time_ms = std::chrono::duration_cast<Milliseconds>(report.elapsed).count(),
            .count = lines_.size(),
            .lines = lines_.data(),
            .warning = report.tableFault ? warning_.c_str() : nullptr};
}

} // namespace bagh::library
