// The part of the dialect that answers `go`.

#include "protocol/uci/uci.hpp"

#include "engine/game/moves.hpp"
#include "engine/game/perft.hpp"
#include "engine/support/text.hpp"

namespace bagh::protocol {

Status UciDialect::go(const Command& command) {
    Go request = parseGo(command.arguments(), engine_.game(), flavour_);
    if (const Status size = command.checkSize(); !size) {
        request.fault = size.error();
        request.infinite = toLower(command.text).find("infinite") != std::string::npos;
    }

    if (request.fault) {
        complain(*request.fault);
        answerNoMove(request);
    } else if (!engine_.game()) {
        inform(noPosition().message);
        answerNoMove(request);
    } else if (request.perft) {
        countLeaves(*request.perft);
    } else {
        if (debug_) {
            const Game& game = engine_.knownGame();
            inform(fmt::format("debug: {} in {} at {}, after {} plies", quote(command.text),
                               game.rules().variant().name, formatFen(game.board(), game.position()),
                               game.moves().size()));
        }
        search(request);
    }
    return {};
}

void UciDialect::search(const Go& request) {
    engine_.prepare();
    tellTableNews();
    const auto onReport = [this](const Report& report) {
        tellTableNews();
        for (const std::string& line : answers().info(report, engine_.hasTables()))
            loop_.say(line);
    };
    const auto onFinish = [this, limits = request.limits](const Report& report, Cut cut) {
        if (cut == Cut::quit) warnOfQuit(report, limits);
        loop_.say(answers().bestMove(report));
    };
    engine_.search({request.limits, request.infinite, request.ponder, onReport, onFinish});
}

void UciDialect::warnOfQuit(const Report& report, const Limits& limits) {
    const bool finished = !report.bestMove() || (limits.depth && report.depth >= *limits.depth);
    if (finished || warnedOfQuit_) return;
    warnedOfQuit_ = true;
    inform("'quit' cut this search short; leave it out of a script, and the engine ends when its searches do");
}

void UciDialect::answerNoMove(const Go& request) {
    const auto answer = [this](Cut) { loop_.say("bestmove (none)"); };
    if (request.infinite || request.ponder)
        loop_.start(
            {.span = request.infinite ? Span::infinite : Span::limited, .ponder = request.ponder, .finish = answer});
    else
        answer(Cut::none);
}

void UciDialect::countLeaves(int depth) {
    const Game& game = engine_.knownGame();
    const auto total = std::make_shared<std::uint64_t>(depth == 0 ? 1 : 0);
    const auto count = [this, total, depth, rules = game.rules(), position = game.position(),
                        style = engine_.settings().moveStyle](const std::stop_token& stop, const std::atomic<bool>&) {
        if (depth == 0 || rules.targetReached(position)) return;
        for (const Move move : generateMoves(rules, position)) {
            const auto leaves = perft(rules, position.after(move), depth - 1, stop);
            if (!leaves) return;
            *total += *leaves;
            const std::string line = fmt::format("{}: {}", formatMove(rules.board(), move, style), *leaves);
            loop_.synchronized([&] { loop_.say(line); });
        }
    };
    const auto finish = [this, total](Cut cut) {
        if (cut == Cut::none) loop_.say(fmt::format("Nodes searched: {}", *total));
    };
    loop_.start({.span = Span::whole, .work = count, .finish = finish});
}

} // namespace bagh::protocol
