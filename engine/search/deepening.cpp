#include "engine/search/deepening.hpp"

#include "engine/search/traps.hpp"

#include <algorithm>

namespace bagh {
namespace {

/// With `variety`, moves that score within this of each other count as equally good.
constexpr std::uint64_t mostFavour = 10;

/// What a trap adds to a move's score: more than any evaluation can make up for.
constexpr Score trapFavour = 2 * maxEvaluation;

/// Where the evaluation does not know what is level, a side that looks this far behind still plays on: four goats, or
/// a third of the capture target if that is more.
Score unfittedContempt(const Rules& rules) {
    return std::max(400, 100 * rules.captures() / 3);
}

/// Only a forced result can overrule the tables under a ban, so no short one may be pruned away.
constexpr int fullDepthUnderBan = 3;

/// The stand-in for the opponent searches this much for a reply, or else a part of the nodes that there are.
constexpr std::uint64_t mostStandInNodes = 100'000;
constexpr std::uint64_t leastTrials = 4;
constexpr std::uint64_t trapNodesPerSquarePly = 1000;

} // namespace

Deepening::Deepening(const Game& game, const Limits& limits, const SearchOptions& options, const SearchControl& control,
                     HashTable& table, std::span<MoveHistory> histories)
    : game_(game), limits_(limits), options_(options), control_(control),
      handicap_(handicapAt(options.level, game.position().side)), histories_(histories),
      networks_(options.networks && !handicap_ ? options.networks->find(game.rules()) : network::Networks()),
      guide_(game, handicap_ ? nullptr : options.tables.get()), ranked_(rankedMoves()), siege_(siege()),
      plan_{game,      width(), judgement(),
            table,     guide_,  guide_.doubt() == Doubt::drawUnderBan ? fullDepthUnderBan : 0,
            contempt()},
      lineCount_(static_cast<std::size_t>(std::max(options.multiPv, 1))),
      watch_(control, limits.nodes, budget(), start_, nodes_), root_(makeRoot(histories.front(), watch_)) {}

std::vector<RootMove> Deepening::rankedMoves() {
    const MoveList legal = game_.legalMoves();
    const auto isAskedFor = [&](Move move) {
        return std::ranges::find(limits_.searchMoves, move) != limits_.searchMoves.end();
    };
    const bool restricted = std::ranges::any_of(legal, isAskedFor);

    std::vector<RootMove> moves;
    for (const Move move : legal)
        if (!restricted || isAskedFor(move)) moves.push_back({.line = {.moves = {move}}});
    if (handicap_ || options_.variety) {
        Random random(options_.seed ^ hashKey(game_.position(), game_.moves().size()));
        random.shuffle(moves);
        for (RootMove& root : moves)
            root.favour = static_cast<Score>(random.below(mostFavour + 1));
    }
    guide_.rank(moves);
    return moves;
}

std::optional<Siege> Deepening::siege() const {
    if (!options_.networks || !looksForTraps() || ranked_.front().rank != 0 || !Siege::isOn(game_)) return std::nullopt;
    auto network = options_.networks->findSiege(game_.rules());
    return network ? std::optional<Siege>(std::move(network)) : std::nullopt;
}

std::optional<TimeBudget> Deepening::budget() const {
    const auto budget = planTime(limits_, game_.position(), options_.moveOverhead);
    if (budget && looksForTraps()) return forTraps(*budget, game_.position(), siege_.has_value());
    if (budget && ranked_.front().line.exact) return forTieBreak(*budget);
    return budget;
}

bool Deepening::looksForTraps() const {
    const auto& exact = ranked_.front().line.exact;
    return options_.traps && exact && exact->verdict != Verdict::win && !limits_.mate && lastDepth() > 1 &&
           ranked_.size() > 1 && ranked_[1].rank == ranked_[0].rank;
}

void Deepening::favourTrap() {
    const auto plies = static_cast<std::uint64_t>(lastDepth());
    const std::uint64_t nodes = std::min(plies * plies * trapNodesPerSquarePly, limits_.nodes.value_or(UINT64_MAX) / 2);
    auto budget = watch_.budget();
    if (budget) budget->limit = siege_ ? budget->target * 15 / 16 : budget->target * 2 / 3;
    Watch watch(control_, nodes, budget, start_, nodes_);
    watch.arm();

    const auto count = std::ranges::count(ranked_, ranked_.front().rank, &RootMove::rank);
    const std::span equals = std::span(ranked_).first(static_cast<std::size_t>(count));
    TrapFinder finder(plan_, watch, std::min(mostStandInNodes, nodes / leastTrials));
    const auto trap = siege_ ? finder.besiege(equals, *siege_) : finder.find(equals);
    if (!trap) return;
    ranked_[*trap].favour += trapFavour;
    root_.adopt(ranked_);
}

Judgement Deepening::judgement() const {
    if (handicap_) return {.haze = handicap_->haze, .meekness = handicap_->meekness, .seed = options_.seed};
    return {networks_, looksForTraps() ? network::Scale::pressure : network::Scale::chances,
            networks_ ? std::make_shared<network::ScoreCache>(histories_.size()) : nullptr};
}

Scorer Deepening::scorer() const {
    if (!networks_) return Scorer::handMade;
    return networks_.ban || isLongGame(game_.rules()) ? Scorer::guard : Scorer::network;
}

Width Deepening::width() const {
    if (guide_.doubt() == Doubt::result) return Width::tables;
    return limits_.mate || handicap_ ? Width::full : Width::selective;
}

Score Deepening::contempt() const {
    const bool playsToWin = options_.traps && options_.multiPv == 1 && !limits_.mate;
    const bool guesses =
        !ranked_.front().value && !isLikeFittedGames(game_.rules()) && (!networks_ || isLongGame(game_.rules()));
    return playsToWin && guesses ? unfittedContempt(game_.rules()) : 0;
}

int Deepening::lastDepth() const {
    int depth = std::min(limits_.depth.value_or(maxDepth), handicap_ ? handicap_->depth : maxDepth);
    if (limits_.mate) depth = std::min(depth, (2 * std::min(*limits_.mate, maxDepth)) - 1);
    return std::max(depth, 1);
}

Root Deepening::makeRoot(MoveHistory& history, Watch& watch) {
    return {plan_, ranked_, lineCount_, history, watch};
}

void Deepening::startHelpers(HelperThreads& helpers) {
    // A search of the tables takes no score from the hash table, so another thread could not help it.
    if (plan_.width == Width::tables) return;
    for (MoveHistory& history : histories_.subspan(1)) {
        if (!helpers.add([this, &history](Watch& watch) { return makeRoot(history, watch); })) return;
        watch_.arm();
        if (watch_.expired()) return;
    }
}

Report Deepening::run() {
    if (siege_ || (looksForTraps() && game_.position().isPlacing())) favourTrap();
    HelperThreads helpers(lastDepth(), watch_);
    int stableDepths = 0;
    for (int depth = 0;;) {
        if (depth == 1) startHelpers(helpers);
        const Line before = root_.best();
        root_.deepen(depth + 1);
        depth = helpers.share(root_, watch_.expired() ? depth : depth + 1);

        const Line& best = root_.best();
        stableDepths = best.moves.front() == before.moves.front() ? stableDepths + 1 : 0;
        // Exact lines take many probes, so no report is made that nobody reads.
        std::optional<Report> found;
        if (control_.onReport) found = report(depth);
        if (guide_.fault()) return report(depth);
        if (found) control_.onReport(*found);
        watch_.arm();
        if (watch_.expired() || isEnough(depth, urgency(stableDepths, before.score - best.score)))
            return found ? *std::move(found) : report(depth);
    }
}

bool Deepening::answersMate() const {
    if (!limits_.mate) return false;
    const Line& best = root_.best();
    if (best.exact && (best.exact->plies || best.exact->verdict != Verdict::win)) return true;
    return best.score > 0 && isForced(best.score) && forcedMoves(best.score) <= limits_.mate;
}

bool Deepening::isEnough(int depth, double timeFactor) const {
    if (depth >= lastDepth() || watch_.pastTarget(timeFactor) || answersMate()) return true;
    const auto& budget = watch_.budget();
    if (!budget) return false;

    const bool noChoice = ranked_.size() == 1 || (lineCount_ == 1 && ranked_[1].rank != ranked_[0].rank);
    if (noChoice && (budget->flexible || root_.best().exact)) return true;
    // Reductions can hide a quicker win for a while, but hardly for twice its length.
    return std::ranges::all_of(root_.lines(), [&](const RootMove& root) {
        return depth > 2 * std::abs(forcedPlies(root.line.score).value_or(maxDepth));
    });
}

Report Deepening::report(int depth) {
    Report found{.depth = depth, .selectiveDepth = root_.deepestPly(), .nodes = watch_.nodes()};
    for (const RootMove& root : root_.lines())
        found.lines.push_back(guide_.present(root, depth, options_.movesOnly));
    if (found.lines.front().score == drawScore - plan_.contempt) found.lines.front().score = drawScore;
    // Ranks and favours order the lines too, so an estimate may have come out above that of a better line.
    const auto isEstimate = [](const Line& line) { return std::abs(line.score) < provenWinScore && !line.exact; };
    for (std::size_t i = 1; i < found.lines.size(); ++i)
        if (isEstimate(found.lines[i - 1]) && isEstimate(found.lines[i]))
            found.lines[i].score = std::min(found.lines[i].score, found.lines[i - 1].score);
    const Rules& rules = game_.rules();
    const bool hasDraws = rules.repetition() != Repetition::forbid || rules.quietLimit() > 0;
    found.gauge = {scorer(), hasDraws, plan_.judgement.haze};
    found.tableHits = guide_.hits();
    found.hashPermille = plan_.table.permille();
    found.elapsed = watch_.elapsed();
    found.tableFault = guide_.fault();
    return found;
}

} // namespace bagh
