#include "engine/search/table_guide.hpp"

#include "engine/game/moves.hpp"
#include "engine/search/path.hpp"

#include <algorithm>

namespace bagh {
namespace {

/// With more repeated positions than this, it is quicker to assume that one is in the way than to look.
constexpr std::size_t mostRepeatsToProbe = 128;

/// A win that takes longer than the quiet limit allows, unless a capture comes in time. Each ply over costs a point.
constexpr Score lateWinScore = likelyWinScore / 2;
constexpr int mostOverrun = 1000;

int sign(Verdict verdict) {
    return static_cast<int>(verdict) - 1;
}

Score toScore(Value value, int ply) {
    const bool countable = value.plies && isForced(winIn(ply + *value.plies));
    return sign(value.verdict) * (countable ? winIn(ply + *value.plies) : provenWinScore);
}

/// A capture, or a move of the goats that leaves none hanging.
bool looksNatural(const Board& board, Position position, Move move) {
    return position.side == Side::tigers ? move.isCapture() : !canCapture(board, position.after(move));
}

} // namespace

std::optional<Value> TableGuide::probe(Position position) {
    if (tables_ == nullptr || fault_) return std::nullopt;
    const auto value = tables_->probe(position);
    if (!value) {
        fault_ = value.error();
        return std::nullopt;
    }
    ++hits_;
    return *value;
}

std::optional<Value> TableGuide::probeWithDistance(Position position) {
    const auto value = probe(position);
    if (!value || value->plies || position.side != Side::tigers || position.hand != 1) return value;
    const auto valuation = tables_->probeMoves(position);
    return valuation ? valuation->value : value;
}

std::optional<Value> TableGuide::valueOf(Move move) {
    const auto next = probe(game_.position().after(move));
    if (!next) return std::nullopt;
    return next->beforeMove();
}

bool TableGuide::drawsByRule(Move move) const {
    const Rules& rules = game_.rules();
    if (move.isPlacement() || move.isCapture()) return false;
    return (rules.quietLimit() > 0 && game_.quietPlies() + 1 >= rules.quietLimit()) ||
           (rules.repetition() == Repetition::draw && game_.occurrences(game_.position().after(move)) >= 2);
}

bool TableGuide::holdsInThisGame(Move move, Value value, std::span<const Position> seenTwice) {
    const Rules& rules = game_.rules();
    if (value.plies == 1) return true;
    if (rules.repetition() == Repetition::forbid) return false;
    // The other rules only ever turn a win into a draw.
    if (value.verdict == Verdict::draw) return true;

    const bool progress = move.isPlacement() || move.isCapture();
    if (rules.quietLimit() > 0 &&
        (!value.plies || (progress ? -1 : game_.quietPlies()) + *value.plies > rules.quietLimit()))
        return false;
    if (progress) return true;

    // The quickest win passes only through positions that the same side wins sooner.
    const Side winner = value.verdict == Verdict::win ? game_.position().side : opponent(game_.position().side);
    return seenTwice.size() <= mostRepeatsToProbe && std::ranges::none_of(seenTwice, [&](Position seen) {
               const auto there = probe(seen);
               return !there || (there->verdict == (seen.side == winner ? Verdict::win : Verdict::loss) &&
                                 there->plies < value.plies);
           });
}

void TableGuide::rank(std::vector<RootMove>& moves) {
    if (tables_ == nullptr) return;
    const std::span<const Position> seenTwice = positionsSeenTwice(game_);
    expect(game_.position());
    std::vector<RootMove> ranked = moves;
    for (RootMove& root : ranked) {
        root.value = valueOf(root.move());
        if (!root.value) return;
        // Under `forbid`, even a move that reaches the quiet limit may win, by leaving no legal answer.
        if (root.value->plies != 1 && drawsByRule(root.move())) root.value = Value{};
        if (holdsInThisGame(root.move(), *root.value, seenTwice)) root.line.exact = root.value;
        root.rank = root.value->rank();
    }
    if (fault_) return;

    // A win that no rule can spoil comes before a quicker one in doubt.
    for (RootMove& root : ranked)
        if (!root.line.exact) root.rank = std::min(root.rank, 1);
    std::ranges::stable_sort(ranked, std::greater(),
                             [](const RootMove& root) { return std::pair(root.rank, root.value->rank()); });

    const bool lost = ranked.front().rank < 0;
    const auto inDoubt = [](const RootMove& root) { return !root.line.exact; };
    if (inDoubt(ranked.front()) || (lost && std::ranges::any_of(ranked, inDoubt))) leaveToSearch(ranked);
    moves = std::move(ranked);
}

void TableGuide::leaveToSearch(std::vector<RootMove>& moves) {
    const bool sliding = game_.position().after(moves.front().move()).isSliding();
    // A ban on repetition can turn any value into any other; the other rules can only turn it into a draw.
    const bool anyMayBeBest = sliding && game_.rules().repetition() == Repetition::forbid;
    const bool lost = moves.front().rank < 0;
    if (sliding) doubt_ = anyMayBeBest && moves.front().rank == 0 ? Doubt::drawUnderBan : Doubt::result;
    for (RootMove& root : moves) {
        if (doubt_ == Doubt::drawUnderBan && root.rank < 0) root.favour -= likelyWinScore;
        root.rank = anyMayBeBest ? 0 : std::clamp(root.rank, -1, 1);
        // The best line's value passes for the position's, which is not known to be lost while any move is in doubt.
        if (lost) root.line.exact.reset();
    }
}

std::optional<Score> TableGuide::leafScore(Position position, int ply, int quietPlies) {
    const Rules& rules = game_.rules();
    const Value value = probe(position).value_or(Value{});
    if (value.verdict == Verdict::draw && rules.repetition() == Repetition::forbid) return std::nullopt;
    const int overrun = rules.quietLimit() > 0 && value.plies ? quietPlies + *value.plies - rules.quietLimit() : 0;
    if (overrun > 0) return sign(value.verdict) * (lateWinScore - std::min(overrun, mostOverrun));
    return toScore(value, ply);
}

bool TableGuide::keeps(Position position, Value value, Move move) {
    if (value == Value{Verdict::loss}) return true;
    const auto next = probe(position.after(move));
    return next && next->beforeMove().verdict == value.verdict &&
           (!value.plies || next->beforeMove().plies == value.plies);
}

std::optional<Move> TableGuide::soundMove(Position position, Value value) {
    const MoveList moves = generateMoves(game_.rules(), position);
    for (const bool natural : {true, false})
        for (const Move move : moves)
            if (looksNatural(game_.board(), position, move) == natural && keeps(position, value, move)) return move;
    return std::nullopt;
}

std::vector<Move> TableGuide::soundLine(std::span<const Move> searched, std::size_t length) {
    std::vector<Move> line{searched.front()};
    Position position = game_.position().after(line.back());
    // A value with a distance is followed by another. Past the searched moves, only such a line has anything to show.
    for (bool hasDistance = true; line.size() < (hasDistance ? length : searched.size());) {
        const auto value = isFinal(game_.rules(), position) ? std::nullopt : probeWithDistance(position);
        if (!value) break;
        hasDistance = value->plies.has_value();
        if (line.size() < searched.size() && keeps(position, *value, searched[line.size()])) {
            line.push_back(searched[line.size()]);
        } else {
            const auto move = soundMove(position, *value);
            if (!move) break;
            line.push_back(*move);
            searched = {};
        }
        position = position.after(line.back());
    }
    return line;
}

Line TableGuide::present(const RootMove& move, int depth, bool movesOnly) {
    Line line = move.line;
    if (!isForced(line.score)) line.score -= move.favour;
    if (!move.value) return line;
    const Value value = *move.value;
    const auto plies = forcedPlies(line.score);

    if (line.exact) {
        if (value.plies || !plies || value.verdict == Verdict::draw) line.score = toScore(value, 0);
        const auto length = value.plies ? static_cast<std::size_t>(depth) : 0;
        line.moves = movesOnly ? std::vector{move.move()} : soundLine(line.moves, std::max(length, line.moves.size()));
    } else if (doubt_ == Doubt::result) {
        // Only a result inside the horizon has been tested against the rules.
        if (plies && std::abs(*plies) > depth) line.score = (*plies > 0 ? likelyWinScore : -likelyWinScore) - *plies;
    } else if (!plies && value.verdict != Verdict::draw) {
        line.score += sign(value.verdict) * likelyWinScore;
    }
    return line;
}

} // namespace bagh
