#include "protocol/xboard/xboard.hpp"

#include "engine/support/text.hpp"
#include "protocol/views/board_text.hpp"
#include "protocol/xboard/answers.hpp"
#include "protocol/xboard/grid.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace bagh::protocol {
namespace {

bool looksLikeMove(std::string_view word) {
    return word.size() > 1 && (word[1] == '@' || (word[1] >= '0' && word[1] <= '9'));
}

} // namespace

std::span<const XboardDialect::Entry> XboardDialect::commands() {
    using enum Timing;
    using Self = XboardDialect;
    static constexpr auto table = std::to_array<Entry>({
        {"protover", queued, alongside, &Self::features, "list the features and options"},
        {"new", interrupting, interrupting, &Self::newGame, "start a game, with the engine as the tigers"},
        {"variant", queued, interrupting, &Self::variant, "choose the game, and describe it"},
        {"setboard", queued, interrupting, &Self::setBoard, "set the position"},
        {"force result", interrupting, interrupting, &Self::force, "play neither side"},
        {"go playother", queued, interrupting, &Self::go, "play the side to move, or the other"},
        {"usermove", queued, interrupting, &Self::userMove, "make a move: G@c3, T@c3, a1a2 or a1a2,a2a3"},
        {"?", immediate, immediate, &Self::moveNow, "move now"},
        {"undo remove", queued, interrupting, &Self::takeBack, "take back one ply, or two"},
        {"analyze exit", queued, interrupting, &Self::setAnalysis, "enter or leave analysis mode"},
        {"hint", queued, interrupting, &Self::hint, "suggest a move"},
        {"bk", queued, interrupting, &Self::book, "the exact value of each move, from the tables"},
        {"lift", alongside, alongside, &Self::lift, "highlight a piece's moves"},
        {"level st sd time", alongside, alongside, &Self::setTime, "set the limits of a search"},
        {"post nopost", alongside, alongside, &Self::setPost, "show the thinking, or not"},
        {"hard easy", alongside, interrupting, &Self::setPonder, "ponder, or not"},
        {"option", queued, interrupting, &Self::option, "set an option: NAME=VALUE"},
        {"ping", queued, alongside, &Self::ping, "answer pong, after any move that is due"},
        {"d", queued, alongside, &Self::display, "draw the board"},
        {"help", queued, alongside, &Self::help, "this list"},
        {"quit", immediate, immediate, &Self::quit, "leave"},
        {"xboard accepted rejected otim put hover . draw random computer name rating ics", alongside, alongside,
         nullptr, "ignored"},
    });
    return table;
}

const XboardDialect::Entry* XboardDialect::find(const Command& command) {
    const std::string name = looksLikeMove(command.name()) ? "usermove" : command.name();
    const auto entry = std::ranges::find_if(
        commands(), [&](const Entry& each) { return std::ranges::count(splitWords(each.names), name) > 0; });
    return entry == commands().end() ? nullptr : &*entry;
}

Timing XboardDialect::timing(const Command& command) const {
    const Entry* const entry = find(command);
    if (entry == nullptr || command.oversized) return background_ ? Timing::interrupting : Timing::queued;
    return background_ ? entry->inBackground : entry->whileThinking;
}

void XboardDialect::run(const Command& command) {
    const Entry* const entry = find(command);
    Status status = command.checkSize();
    if (!status && command.name() == "setboard") engine_.game().reset();
    if (status && entry == nullptr) status = error("unknown command");
    if (status && entry != nullptr && entry->run != nullptr) status = (this->*entry->run)(command);
    if (!status) loop_.say(fmt::format("Error ({}): {}", excerpt(status.error().message, 360), excerpt(command.text)));
}

void XboardDialect::complain(const Error& cause) {
    loop_.say("tellusererror " + excerpt(cause.message, longestMessage));
}

void XboardDialect::comment(std::string_view text) {
    loop_.say("# " + excerpt(text, longestMessage));
}

Status XboardDialect::features(const Command& /*command*/) {
    for (const std::string& line : featureLines(engine_.settings()))
        loop_.say(line);
    return {};
}

Status XboardDialect::newGame(const Command& /*command*/) {
    applyPendingOptions();
    engine_.game().emplace(engine_.settings().rules());
    engine_.newGame();
    time_.newGame();
    side_ = analysing_ ? std::nullopt : std::optional(Side::tigers);
    return {};
}

Status XboardDialect::variant(const Command& command) {
    applyPendingOptions();
    // At start-up XBoard may not have a name for the variant yet.
    if (command.arguments().empty()) return {};
    const auto chosen = engine_.settings().catalog.find(command.arguments());
    if (!chosen) return chosen.error();
    Status set = checkForXboard(*chosen);
    if (set) set = setOption(variantOption, chosen->name);
    if (!set) {
        // XBoard offered this game to the user, and shows no `Error`.
        complain(set.error());
        return set;
    }
    engine_.prepare();
    for (const std::string& line : Grid(*chosen->board).setup(engine_.settings().rules().start(), showHoles_))
        loop_.say(line);
    gameShown_ = true;
    return {};
}

Status XboardDialect::setBoard(const Command& command) {
    const Rules rules = engine_.settings().rules();
    const Grid grid(rules.board());
    const auto position = grid.parseFen(rules, command.arguments());
    if (position) {
        engine_.game().emplace(rules, *position);
        return {};
    }
    // Until it has read `setup`, XBoard believes in a chess board.
    const bool chessBoard = std::ranges::count(command.arguments(), '/') == 7 && grid.ranks() != 8;
    if (chessBoard) return {};
    engine_.game().reset();
    complain(error("Illegal position: {}", position.error().message));
    return {};
}

Status XboardDialect::option(const Command& command) {
    const std::string_view text = command.arguments();
    const std::size_t equals = text.find('=');
    const std::string_view name = trim(text.substr(0, equals));
    std::string_view value = equals == std::string_view::npos ? "" : trim(text.substr(equals + 1));
    if (equalsIgnoreCase(name, showHolesOption)) {
        const auto show = parseInteger(value, showHolesOption, 0, 1);
        if (!show) return show.error();
        showHoles_ = *show == 1;
        return {};
    }

    const auto found = findOption(name);
    if (!found) return found.error();
    const Option& option = **found;
    if (option.type == OptionType::check && (value == "0" || value == "1")) value = value == "1" ? "true" : "false";

    const bool deferred = gameShown_ && option.topic == OptionTopic::game;
    Settings trial = engine_.settings();
    if (const Status set = deferred ? option.set(trial, value) : setOption(option.name, value); !set) {
        complain(set.error());
    } else if (deferred) {
        pendingOptions_[&option] = value;
        loop_.say(fmt::format("telluser {} changes when the next game starts", option.name));
    }
    return {};
}

Status XboardDialect::setOption(std::string_view name, std::string_view value) {
    return engine_.setOption(name, value,
                             [this](std::string_view notice) { loop_.say(fmt::format("telluser {}", notice)); });
}

void XboardDialect::applyPendingOptions() {
    for (const auto& [option, value] : std::exchange(pendingOptions_, {}))
        if (const Status set = setOption(option->name, value); !set) complain(set.error());
}

Status XboardDialect::setTime(const Command& command) {
    return time_.set(command.name(), command.arguments());
}

Status XboardDialect::setPost(const Command& command) {
    post_ = command.name() == "post";
    return {};
}

Status XboardDialect::setPonder(const Command& command) {
    return setOption(ponderOption, command.name() == "hard" ? "true" : "false");
}

Status XboardDialect::ping(const Command& command) {
    loop_.say("pong " + excerpt(command.arguments()));
    return {};
}

Status XboardDialect::quit(const Command& /*command*/) {
    loop_.quit();
    return {};
}

Status XboardDialect::display(const Command& /*command*/) {
    const std::optional<Game>& game = engine_.game();
    if (!game) return noPosition();
    for (const std::string& line : describeGame(*game, MoveStyle::plain))
        loop_.say("# " + line);
    return {};
}

Status XboardDialect::help(const Command& /*command*/) {
    for (const Entry& entry : commands())
        comment(fmt::format("{:16}  {}", entry.names, entry.help));
    return {};
}

} // namespace bagh::protocol
