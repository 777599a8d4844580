#include "protocol/loop/engine_state.hpp"

#include <algorithm>

namespace bagh::protocol {
namespace {

bool samePieces(const Rules& a, const Rules& b) {
    return &a.board() == &b.board() && a.start() == b.start() && a.captures() == b.captures() &&
           a.hasChains() == b.hasChains();
}

/// The same moves under other draw rules.
Game replayed(const Game& game, const Rules& rules) {
    Game copy(rules, game.positions().front());
    for (const Move move : game.moves())
        copy.play(move);
    return copy;
}

/// Some runners take a score of 0 with a line of one move for the end of a drawn game. Where the game goes on, this
/// adds the reply that a search of one ply finds. `reply` remembers the last such pair of moves.
Report withReply(Report report, const Game& game, const SearchOptions& options, std::vector<Move>& reply) {
    Line& best = report.lines.front();
    if (best.score != drawScore || best.moves.size() != 1) return report;
    if (reply.empty() || reply.front() != best.moves.front()) {
        reply = best.moves;
        Game next = game;
        next.play(reply.front());
        const SearchOptions aids{.tables = report.tableFault ? nullptr : options.tables, .networks = nullptr};
        if (!next.isOver()) reply.push_back(Searcher(1).search(next, {.depth = 1}, aids).bestMove());
    }
    best.moves = reply;
    return report;
}

} // namespace

Status EngineState::setOption(std::string_view name, std::string_view value, const LineSink& inform) {
    const auto found = findOption(name);
    if (!found) return found.error();
    const Option& option = **found;

    const Rules rules = settings_.rules();
    const std::size_t hashMiB = settings_.hashMiB;
    if (auto set = option.set(settings_, value); !set) return set;

    if (settings_.hashMiB != hashMiB) {
        auto resized = searcher_.resizeHash(settings_.hashMiB);
        if (!resized) settings_.hashMiB = hashMiB;
        return resized;
    }
    if (option.name == variantPathOption) std::ranges::for_each(settings_.catalog.notices(), inform);
    if (option.topic == OptionTopic::tables) tables_.forget();
    if (option.topic == OptionTopic::tables || option.topic == OptionTopic::network || option.name == clearHashOption)
        searcher_.clear();
    if (option.topic == OptionTopic::game || option.topic == OptionTopic::drawRules)
        followRules(rules, option.topic == OptionTopic::game && option.name != variantPathOption);
    return {};
}

void EngineState::followRules(const Rules& before, bool restart) {
    const Rules rules = settings_.rules();
    const bool sameGame = samePieces(before, rules);
    if (!sameGame) tables_.forget();
    if (restart || !sameGame)
        game_.emplace(rules);
    else if (game_)
        game_ = replayed(*game_, rules);
    searcher_.clear();
}

void EngineState::newGame() {
    searcher_.clear();
    tables_.lookAgain();
    prepare();
}

void EngineState::prepare() {
    settings_.prepareNetworks(settings_.rules(), tables_.get(settings_) != nullptr);
}

void EngineState::tellTableNews(const LineSink& inform, Dialect& dialect) {
    const auto news = tables_.takeNews();
    if (!news) return;
    if (*news)
        inform(**news);
    else
        dialect.complain(news->error());
}

std::optional<Valuation> EngineState::probe() {
    const auto& tables = tables_.get(settings_);
    if (!tables) return std::nullopt;
    auto valuation = tables->probeMoves(knownGame().position());
    if (valuation) {
        const MoveList legal = knownGame().legalMoves();
        std::erase_if(valuation->moves, [&](MoveValue each) { return std::ranges::count(legal, each.move) == 0; });
        return std::move(*valuation);
    }
    tables_.reject(valuation.error());
    searcher_.clear();
    return std::nullopt;
}

void EngineState::search(SearchRequest request) {
    const auto last = std::make_shared<Report>();
    Job job{.span = request.limits.any() ? Span::limited : Span::unlimited, .ponder = request.ponder};
    if (request.infinite) job.span = Span::infinite;
    job.finish = [last, finish = request.onFinish](Cut cut) { finish(*last, cut); };
    job.work = [this, last, request = std::move(request), options = settings_.searchOptions(tables_.get(settings_))](
                   const std::stop_token& stop, const std::atomic<bool>& pondering) {
        std::vector<Move> reply;
        const auto onReport = [&](const Report& report) {
            *last = withReply(report, knownGame(), options, reply);
            loop_.synchronized([&] {
                if (last->tableFault) tables_.reject(*last->tableFault);
                request.onReport(*last);
            });
        };
        searcher_.search(knownGame(), request.limits, options, {stop, &pondering, onReport});
    };
    loop_.start(std::move(job));
}

} // namespace bagh::protocol
