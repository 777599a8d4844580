// The part of the dialect that makes, takes back and weighs moves.

#include "protocol/xboard/xboard.hpp"

#include "engine/support/text.hpp"
#include "protocol/xboard/answers.hpp"
#include "protocol/xboard/grid.hpp"

#include <algorithm>

namespace bagh::protocol {
namespace {

constexpr Milliseconds hintTime{500};

} // namespace

Status XboardDialect::force(const Command& /*command*/) {
    side_.reset();
    return {};
}

Status XboardDialect::go(const Command& command) {
    const std::optional<Game>& game = engine_.game();
    if (!game) return noPosition();
    analysing_ = false;
    side_ = command.name() == "go" ? game->position().side : opponent(game->position().side);
    proceed();
    return {};
}

Status XboardDialect::userMove(const Command& command) {
    const std::string_view text = command.name() == "usermove" ? command.arguments() : command.text;
    std::optional<Game>& game = engine_.game();
    const auto move = game ? parseXboardMove(*game, text) : noPosition();
    if (!game || !move) {
        // XBoard overlooks a refusal that holds such words as "board" or "time", so the reason goes apart.
        comment(move.error().message);
        loop_.say("Illegal move: " + excerpt(text));
        return {};
    }
    game->play(*move);
    if (!analysing_) proceed();
    return {};
}

/// Claims the result, or thinks if it is the engine's turn.
void XboardDialect::proceed() {
    const Game& game = engine_.knownGame();
    if (game.isOver()) {
        loop_.say(resultLine(game.ending()));
    } else if (side_ == game.position().side) {
        const auto play = [this](const Report& report, Cut cut) {
            if (cut == Cut::interruption) return;
            Game& played = engine_.knownGame();
            loop_.say("move " + formatXboardMove(played.board(), report.bestMove(), played.position().side));
            played.play(report.bestMove());
            if (played.isOver()) loop_.say(resultLine(played.ending()));
        };
        search({.limits = time_.limits(game.moves().size(), engine_.settings().moveOverhead), .onFinish = play}, true);
    }
}

void XboardDialect::idle() {
    const std::optional<Game>& game = engine_.game();
    if (!game) return;
    // Pondering searches the opponent's choice, which fills the hash table for every reply.
    const bool ponder = engine_.settings().ponder && side_ == opponent(game->position().side) &&
                        !game->moves().empty() && !game->isOver();
    if (analysing_ || ponder) search({.infinite = true, .onFinish = [](const Report&, Cut) {}}, analysing_);
}

void XboardDialect::search(SearchRequest request, bool showThinking) {
    engine_.prepare();
    tellTableNews();
    background_ = request.infinite;
    request.onReport = [this, showThinking](const Report& report) {
        tellTableNews();
        if (!showThinking || !(post_ || analysing_)) return;
        for (const std::string& line : thinkingLines(engine_.knownGame(), report))
            loop_.say(line);
    };
    engine_.search(std::move(request));
}

void XboardDialect::tellTableNews() {
    engine_.tellTableNews([this](std::string_view text) { comment(text); }, *this);
}

Status XboardDialect::moveNow(const Command& /*command*/) {
    loop_.stop();
    return {};
}

Status XboardDialect::takeBack(const Command& command) {
    const std::size_t plies = command.name() == "remove" ? 2 : 1;
    std::optional<Game>& game = engine_.game();
    if (!game || game->moves().size() < plies) return error("no move to take back");
    for (std::size_t i = 0; i < plies; ++i)
        game->undo();
    return {};
}

Status XboardDialect::setAnalysis(const Command& command) {
    analysing_ = command.name() == "analyze";
    side_.reset();
    return {};
}

Status XboardDialect::hint(const Command& /*command*/) {
    const std::optional<Game>& game = engine_.game();
    if (!game || game->isOver()) return {};
    const auto tell = [this, mover = game->position().side](const Report& report, Cut cut) {
        if (cut != Cut::interruption)
            loop_.say("Hint: " + formatXboardMove(*engine_.settings().variant.board, report.bestMove(), mover));
    };
    search({.limits = {.moveTime = hintTime}, .onFinish = tell}, false);
    return {};
}

Status XboardDialect::book(const Command& /*command*/) {
    const std::optional<Game>& game = engine_.game();
    if (!game) return noPosition();
    auto valuation = engine_.probe();
    tellTableNews();
    // Each line starts with a space, and an empty one ends the list.
    if (valuation) {
        loop_.say(fmt::format(" For the {}: {}", sideName(game->position().side), formatValue(valuation->value)));
        std::ranges::stable_sort(valuation->moves, std::greater(), [](MoveValue each) { return each.value.rank(); });
        for (const auto& [move, value] : valuation->moves)
            loop_.say(fmt::format(" {}  {}", formatXboardMove(game->board(), move, game->position().side),
                                  formatValue(value)));
    } else {
        loop_.say(" Exact values need the tables that 'bagh solve' builds.");
    }
    loop_.say("");
    return {};
}

Status XboardDialect::lift(const Command& command) {
    const std::optional<Game>& game = engine_.game();
    if (!game) return {};
    const auto point = game->board().plan().find(command.arguments());
    if (!point && !equalsIgnoreCase(command.arguments(), Grid(game->board()).handSquare(game->position().side)))
        return {};

    // After the first leg of a jump, XBoard lifts the goat.
    for (const Move move : game->legalMoves()) {
        if (move.isCapture() && lifted_ == move.from() && point == move.prey()) {
            loop_.say(highlightLanding(game->board(), move));
            return {};
        }
    }
    lifted_ = point;
    loop_.say(highlightTargets(*game, point));
    return {};
}

} // namespace bagh::protocol
