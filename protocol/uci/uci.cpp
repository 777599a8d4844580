#include "protocol/uci/uci.hpp"

#include "engine/support/text.hpp"
#include "protocol/settings/version.hpp"
#include "protocol/views/board_json.hpp"
#include "protocol/views/board_text.hpp"

#include <algorithm>
#include <array>

namespace bagh::protocol {
namespace {

Error refuseWithoutPosition(const Command& command) {
    return error("{}: {}", command.name(), noPosition().message);
}

/// The text after `word`, which is a view into it.
std::string_view after(std::string_view text, std::string_view word) {
    return trim(text.substr(static_cast<std::size_t>(word.data() - text.data()) + word.size()));
}

} // namespace

std::span<const UciDialect::Entry> UciDialect::commands() {
    using enum Timing;
    using Self = UciDialect;
    static constexpr auto table = std::to_array<Entry>({
        {"uci", queued, &Self::handshake, "", "speak UCI, and list the options"},
        {"ugi", queued, &Self::handshake, "", "speak UGI, and list the options"},
        {"isready", overtaking, &Self::isReady, "", "answer readyok; never waits for a search"},
        {"setoption", queued, &Self::setOption, "name NAME [value VALUE]", "set an option"},
        {"ucinewgame", queued, &Self::newGame, "", "forget what was searched"},
        {"uginewgame", queued, &Self::newGame, "", "the same"},
        {"position", queued, &Self::position, "startpos|fen FEN [moves ...]", "set the game"},
        {"go", queued, &Self::go, "[LIMITS]|perft N",
         "search; LIMITS: wtime btime winc binc movestogo movetime depth nodes mate searchmoves ponder infinite"},
        {"stop", immediate, &Self::stop, "", "end the searches and perfts asked for so far"},
        {"ponderhit", immediate, &Self::ponderHit, "", "the expected move was played: start the clock"},
        {"d", queued, &Self::display, "", "draw the board, with the FEN, the legal moves and the result"},
        {"state", queued, &Self::state, "", "the same facts and more, as JSON"},
        {"probe", queued, &Self::probe, "", "the exact value of the position and of each move"},
        {"query", queued, &Self::query, "p1turn|gameover|result", "UGI's questions"},
        {"debug", queued, &Self::debug, "on|off", "say what each search is given"},
        {"help", queued, &Self::help, "", "this list"},
        {"quit", immediate, &Self::quit, "", "stop every search and leave"},
    });
    return table;
}

const UciDialect::Entry* UciDialect::find(const Command& command) {
    const auto entry = std::ranges::find(commands(), command.name(), &Entry::name);
    return entry == commands().end() ? nullptr : &*entry;
}

Timing UciDialect::timing(const Command& command) const {
    const Entry* const entry = find(command);
    return entry != nullptr && !command.oversized ? entry->timing : Timing::queued;
}

void UciDialect::run(const Command& command) {
    const Entry* const entry = find(command);
    Status status = command.checkSize();
    // These two have more to do when they are refused.
    if (entry != nullptr && (status || entry->run == &UciDialect::position || entry->run == &UciDialect::go))
        status = (this->*entry->run)(command);
    else if (status)
        status = error("unknown command {}; 'help' lists the commands", quote(command.text));
    if (!status) complain(status.error());
}

void UciDialect::complain(const Error& cause) {
    inform("error: " + cause.message);
}

void UciDialect::inform(std::string_view text) {
    loop_.say("info string " + excerpt(text, longestMessage));
}

void UciDialect::tellTableNews() {
    engine_.tellTableNews([this](std::string_view text) { inform(text); }, *this);
}

Answers UciDialect::answers() const {
    const Settings& settings = engine_.settings();
    return {settings.variant.board.get(), settings.moveStyle, flavour_, settings.showChances};
}

Status UciDialect::handshake(const Command& command) {
    flavour_ = command.name() == "ugi" ? Flavour::ugi : Flavour::uci;
    loop_.say(fmt::format("id name Bagh {}", programVersion()));
    loop_.say("id author the Bagh project");
    for (const Option& option : optionTable())
        loop_.say(declaration(option, defaults_, engine_.settings()));
    loop_.say(command.name() + "ok");
    return {};
}

Status UciDialect::isReady(const Command& /*command*/) {
    if (!loop_.busy()) engine_.prepare();
    loop_.say("readyok");
    return {};
}

Status UciDialect::newGame(const Command& /*command*/) {
    engine_.newGame();
    return {};
}

Status UciDialect::setOption(const Command& command) {
    const std::string_view text = command.arguments();
    const std::vector<std::string_view> words = splitWords(text);
    if (words.size() < 2 || !equalsIgnoreCase(words.front(), "name"))
        return error("setoption takes 'name NAME [value VALUE]', not {}", quote(text));
    const auto keyword = std::ranges::find_if(words, [](auto word) { return equalsIgnoreCase(word, "value"); });
    const auto tell = [this](std::string_view notice) { inform(notice); };
    if (keyword == words.end()) return engine_.setOption(after(text, words.front()), "", tell);
    const std::string_view name = text.substr(0, static_cast<std::size_t>(keyword->data() - text.data()));
    return engine_.setOption(after(name, words.front()), after(text, *keyword), tell);
}

Status UciDialect::position(const Command& command) {
    engine_.game().reset();
    if (auto checked = command.checkSize(); !checked) return checked;
    auto game = parseGame(engine_.settings().rules(), command.arguments());
    if (!game) return game.error();
    engine_.game() = std::move(*game);
    return {};
}

Status UciDialect::stop(const Command& /*command*/) {
    loop_.stop();
    return {};
}

Status UciDialect::ponderHit(const Command& /*command*/) {
    loop_.ponderHit();
    return {};
}

Status UciDialect::quit(const Command& /*command*/) {
    loop_.quit();
    return {};
}

Status UciDialect::debug(const Command& command) {
    const std::string choice = toLower(command.arguments());
    if (choice != "on" && choice != "off") return error("debug takes on or off, not {}", quote(command.arguments()));
    debug_ = choice == "on";
    return {};
}

Status UciDialect::display(const Command& command) {
    const std::optional<Game>& game = engine_.game();
    if (!game) return refuseWithoutPosition(command);
    for (const std::string& line : describeGame(*game, engine_.settings().moveStyle))
        loop_.say(line);
    return {};
}

Status UciDialect::state(const Command& command) {
    const std::optional<Game>& game = engine_.game();
    if (!game) return refuseWithoutPosition(command);
    loop_.say("state " + stateJson(*game, engine_.settings().moveStyle));
    return {};
}

Status UciDialect::probe(const Command& command) {
    std::optional<Valuation> valuation;
    if (engine_.game()) {
        valuation = engine_.probe();
        tellTableNews();
    } else {
        complain(refuseWithoutPosition(command));
    }
    loop_.say(valuation ? answers().probe(*valuation) : "probe unknown");
    return {};
}

Status UciDialect::query(const Command& command) {
    const std::string question = toLower(command.arguments());
    if (question != "p1turn" && question != "gameover" && question != "result")
        return error("query takes p1turn, gameover or result, not {}", quote(command.arguments()));

    // A runner waits for its response, and would ask for moves for ever in a game that is never over.
    const std::optional<Game>& game = engine_.game();
    if (!game) complain(refuseWithoutPosition(command));
    if (question == "p1turn") {
        loop_.say(fmt::format("response {}", game && game->position().side == Side::goats));
    } else if (question == "gameover") {
        loop_.say(fmt::format("response {}", !game || game->isOver()));
    } else if (const auto side = game ? winner(game->ending()) : std::nullopt) {
        loop_.say(*side == Side::goats ? "response p1win" : "response p2win");
    } else {
        loop_.say(game && game->isOver() ? "response draw" : "response none");
    }
    return {};
}

Status UciDialect::help(const Command& /*command*/) {
    const auto describe = [this](std::string_view usage, std::string_view help) {
        inform(fmt::format("{:38} {}", usage, help));
    };
    for (const Entry& entry : commands())
        describe(fmt::format("{} {}", entry.name, entry.usage), entry.help);
    describe("xboard", "speak XBoard's protocol");
    return {};
}

} // namespace bagh::protocol
