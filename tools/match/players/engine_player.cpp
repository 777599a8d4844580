#include "tools/match/players/engine_player.hpp"

#include "engine/game/notation.hpp"
#include "engine/record/move_words.hpp"
#include "engine/support/text.hpp"
#include "protocol/settings/options.hpp"
#include "tools/cli/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace bagh {
namespace {

using namespace std::chrono_literals;

/// An engine stops at its `movetime` and not before, so it always answers a little late.
constexpr auto moveTimeGrace = 1s;
constexpr std::size_t maxNameBytes = 200;
constexpr std::uint64_t seedRange = std::numeric_limits<std::int32_t>::max();

std::string_view firstWord(std::string_view line) {
    return line.substr(0, line.find_first_of(" \t"));
}

/// A print with no newline may come before the word.
bool isSignal(std::string_view line, std::string_view word) {
    return line.ends_with(word) && !line.starts_with("info ");
}

/// The move of a line that ends in a whole `bestmove` answer.
std::optional<std::string_view> moveInMidLine(std::string_view line) {
    const std::size_t start = line.rfind("bestmove ");
    if (start == std::string_view::npos || line.starts_with("info ")) return std::nullopt;
    const auto words = splitWords(line.substr(start));
    const bool whole = words.size() == 2 || (words.size() == 4 && words[2] == "ponder");
    return whole && (looksLikeMove(words[1]) || words[1] == "(none)") ? std::optional(words[1]) : std::nullopt;
}

std::string setOptionCommand(std::string_view name, std::string_view value) {
    return fmt::format("setoption name {} value {}", name, value);
}

std::string positionCommand(const Game& game) {
    const Position start = game.positions().front();
    return fmt::format("position {}{}{}",
                       start == game.rules().start() ? "startpos" : "fen " + formatFen(game.board(), start),
                       game.moves().empty() ? "" : " moves ", formatMoves(game.board(), game.moves()));
}

/// "+0.35/12" or "-M4/20", from an `info` line.
std::string summarise(std::string_view info) {
    const auto words = splitWords(info);
    const auto numberAfter = [&](std::string_view key) -> std::optional<std::int64_t> {
        const auto found = std::ranges::find(words, key);
        if (words.end() - found < 2) return std::nullopt;
        const auto number = parseInteger(found[1], key, -1'000'000'000, 1'000'000'000);
        return number ? std::optional(*number) : std::nullopt;
    };
    std::string text;
    if (const auto mate = numberAfter("mate")) text = fmt::format("{}M{}", *mate > 0 ? '+' : '-', std::abs(*mate));
    if (const auto cp = numberAfter("cp")) text = fmt::format("{:+.2f}", static_cast<double>(*cp) / 100);
    if (const auto depth = numberAfter("depth"); depth && !text.empty()) text += fmt::format("/{}", *depth);
    return text;
}

/// A bound says only on which side of it the score lies.
bool scoresBestLine(std::string_view line) {
    if (firstWord(line) != "info") return false;
    auto words = splitWords(line);
    words.erase(std::ranges::find(words, "string"), words.end());
    const auto has = [&](std::string_view word) { return std::ranges::find(words, word) != words.end(); };
    const auto rank = std::ranges::find(words, "multipv");
    return has("score") && !has("lowerbound") && !has("upperbound") && (words.end() - rank < 2 || rank[1] == "1");
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): the log asks for an error only where there is one
EnginePlayer::~EnginePlayer() {
    if (sound_) connection_->quit();
}

std::string EnginePlayer::introduce() {
    start();
    std::vector<OptionValue> wanted = venue_.options;
    std::erase_if(wanted, [](const OptionValue& option) {
        const OptionTopic topic = (*findOption(option.first))->topic;
        return topic != OptionTopic::game && topic != OptionTopic::drawRules;
    });
    wanted.insert(wanted.end(), spec_.options.begin(), spec_.options.end());
    for (const auto& [name, value] : wanted)
        if (!declares(name))
            printNote(fmt::format("Note: {} lists no option {}, so it may not follow {}={}.", quote(spec_.command),
                                  quote(name), excerpt(name), excerpt(value)));
    return ownName_;
}

void EnginePlayer::newGame(std::string_view label, std::uint64_t seed) {
    label_ = label;
    if (sound_) {
        try {
            beginGame(seed);
            return;
        } catch (const Forfeit&) { // NOLINT(bugprone-empty-catch): it failed between games, which loses none
        }
    }
    start();
    beginGame(seed);
}

Reply EnginePlayer::choose(const Game& game, const Allowance& allowance) {
    // Waiting here keeps the position's parsing off the clock, and any stray `bestmove` out of the answer.
    refusal_.clear();
    connection_->send(positionCommand(game));
    synchronise();

    std::string info;
    std::string answer;
    sound_ = false;
    const Duration spent =
        connection_->ask(goCommand(game.position().side, allowance), moveWait(allowance), [&](std::string_view line) {
            noteRefusal(line);
            if (scoresBestLine(line)) info = line;
            return hearSearch(line, answer);
        });
    sound_ = true;

    const auto move = parseMove(game, answer);
    if (move) return {*move, spent, summarise(info)};
    throw Forfeit(Fault::illegalMove, fmt::format("sent the {}{}", move.error().message,
                                                  refusal_.empty() ? "" : "; it said " + quote(refusal_, 200)));
}

/// Returns whether the search is over. A `bestmove` in mid-line may be the answer after a print with no newline, or
/// just a print. It stands if no proper one comes before the engine is ready again.
bool EnginePlayer::hearSearch(std::string_view line, std::string& answer) {
    if (firstWord(line) == "bestmove") {
        answer = firstWord(trim(line.substr(firstWord(line).size())));
        return true;
    }
    if (const auto move = moveInMidLine(line)) {
        answer = *move;
        if (!std::exchange(owesReady_, true)) connection_->send("isready");
    }
    return isSignal(line, "readyok") && std::exchange(owesReady_, false);
}

void EnginePlayer::start() {
    sound_ = owesReady_ = false;
    connection_.reset();
    connection_ =
        std::make_unique<Connection>(orFail(Child::start(spec_.words, spec_.folder)), venue_.log.get(), party());
    shakeHands();
    configure();
}

void EnginePlayer::shakeHands() {
    declared_.clear();
    bool greeted = false;
    const auto hear = [&](std::string_view line) { return greeted = hearGreeting(line) || greeted; };
    if (spec_.protocol != EngineProtocol::ugi) {
        // An engine that passes over `uci` and answers `isready` speaks UGI, so nobody waits for a timeout.
        const bool detect = spec_.protocol == EngineProtocol::detect;
        if (detect) connection_->send("uci");
        connection_->ask(detect ? "isready" : "uci", {venue_.timeout, Fault::stall, "'uciok' and 'readyok'"},
                         [&](std::string_view line) { return (hear(line) && !detect) || isSignal(line, "readyok"); });
    }
    if (!greeted) connection_->ask("ugi", {venue_.timeout, Fault::stall, "'uciok' or 'ugiok'"}, hear);
}

/// Returns whether the line ends the greeting.
bool EnginePlayer::hearGreeting(std::string_view line) {
    const auto words = splitWords(line);
    if (words.size() > 2 && words[0] == "id" && words[1] == "name")
        ownName_ = excerpt({words[2].begin(), line.end()}, maxNameBytes);
    if (words.size() > 2 && words[0] == "option" && words[1] == "name")
        declared_.insert(toLower(
            fmt::to_string(fmt::join(words.begin() + 2, std::find(words.begin() + 2, words.end(), "type"), " "))));
    if (!isSignal(line, "uciok") && !isSignal(line, "ugiok")) return false;
    ugi_ = isSignal(line, "ugiok");
    return true;
}

void EnginePlayer::configure() {
    refusal_.clear();
    for (const auto& [name, value] : venue_.options)
        if (declares(name) && !isSetBySpec(name)) connection_->send(setOptionCommand(name, value));
    for (const auto& [name, value] : spec_.options)
        connection_->send(setOptionCommand(name, value));
    synchronise();
    if (!refusal_.empty()) fail(error("{} refused a setting: {}", quote(spec_.command), excerpt(refusal_, 300)));
}

void EnginePlayer::beginGame(std::uint64_t seed) {
    connection_->setParty(party());
    if (declares("Seed") && !isSetBySpec("Seed"))
        connection_->send(setOptionCommand("Seed", std::to_string((seed % seedRange) + 1)));
    connection_->send(ugi_ ? "uginewgame" : "ucinewgame");
    synchronise();
}

void EnginePlayer::synchronise() {
    sound_ = false;
    connection_->ask("isready", {venue_.timeout, Fault::stall, "'readyok'"}, [&](std::string_view line) {
        noteRefusal(line);
        return isSignal(line, "readyok") && !std::exchange(owesReady_, false);
    });
    sound_ = true;
}

void EnginePlayer::noteRefusal(std::string_view line) {
    constexpr std::string_view prefix = "info string error:";
    if (refusal_.empty() && line.starts_with(prefix)) refusal_ = trim(line.substr(prefix.size()));
}

bool EnginePlayer::declares(std::string_view option) const {
    return declared_.contains(toLower(option));
}

bool EnginePlayer::isSetBySpec(std::string_view option) const {
    return std::ranges::any_of(spec_.options,
                               [&](const OptionValue& own) { return equalsIgnoreCase(own.first, option); });
}

std::string EnginePlayer::party() const {
    return fmt::format("[{}] {}", label_, excerpt(spec_.name.empty() ? spec_.command : spec_.name));
}

std::string EnginePlayer::goCommand(Side side, const Allowance& allowance) const {
    const Limits& limits = allowance.limits;
    std::string command = "go";
    if (limits.clock) {
        const Clock other = allowance.opponentClock.value_or(*limits.clock);
        const Clock goats = side == Side::goats ? *limits.clock : other;
        const Clock tigers = side == Side::goats ? other : *limits.clock;
        command += fmt::format(" {0}time {2} {1}time {3} {0}inc {4} {1}inc {5}", ugi_ ? "p1" : "w", ugi_ ? "p2" : "b",
                               goats.remaining.count(), tigers.remaining.count(), goats.increment.count(),
                               tigers.increment.count());
        if (limits.clock->movesToGo > 0) command += fmt::format(" movestogo {}", limits.clock->movesToGo);
    }
    if (limits.moveTime) command += fmt::format(" movetime {}", limits.moveTime->count());
    if (limits.depth) command += fmt::format(" depth {}", *limits.depth);
    if (limits.nodes) command += fmt::format(" nodes {}", *limits.nodes);
    return command;
}

Connection::Wait EnginePlayer::moveWait(const Allowance& allowance) const {
    std::optional<Duration> patience = allowance.flagFalls;
    if (const auto moveTime = allowance.limits.moveTime)
        patience = std::min<Duration>(patience.value_or(Duration::max()), *moveTime + moveTimeGrace);
    return {patience.value_or(venue_.timeout), patience ? Fault::time : Fault::stall, "its move"};
}

} // namespace bagh
