#include "tools/play/terminal/terminal.hpp"

#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"
#include "engine/system/draft_file.hpp"
#include "engine/system/user_folders.hpp"
#include "tools/cli/console.hpp"
#include "tools/play/lobby/coach.hpp"
#include "tools/play/lobby/computer.hpp"
#include "tools/play/terminal/screen.hpp"
#include "tools/play/terminal/words.hpp"

#include <map>

namespace bagh {
namespace {

constexpr std::string_view playerToken = "terminal";
constexpr std::size_t maxRecordMiB = 16;

void tell(const Phrase& phrase) {
    printLine(say(phrase));
}

std::string fileName(std::string_view text) {
    const bool isQuoted = text.size() > 1 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    if (text.empty()) throw Refusal("no_file_name");
    if (isQuoted) text = text.substr(1, text.size() - 2);
    return typedPath(text).string();
}

} // namespace

Terminal::Terminal(TerminalOptions options)
    : options_(std::move(options)), searcher_(options_.settings.hashMiB), room_{Game(options_.settings.rules())} {
    begin(room_, options_.side.value_or(Side::goats), options_.level.value_or(firstLevel));
}

void Terminal::begin(Room room, std::optional<Side> side, int level) {
    const bool isFriendly = options_.withFriend || !side;
    room.company = isFriendly ? Company::screen : Company::computer;
    room.level = level;
    for (const Side each : {Side::goats, Side::tigers})
        room.seat(each).token = isFriendly || each == side ? playerToken : "";
    knownFile_ = {};
    const auto tables = options_.settings.openTables(room.game.rules());
    if (!tables) printError(tables.error());
    tables_ = tables ? *tables : nullptr;
    room_ = std::move(room);
}

void Terminal::load(std::string_view path) {
    const auto text = readTextFile(path, maxRecordMiB);
    if (!text) throw Refusal("file", {{"detail", text.error().message}});
    const Settings& settings = options_.settings;
    const auto [record, note] = importRecord(*text, {settings.catalog, settings.variant, settings.house});
    if (note) tell(*note);

    Room room = Room::fromRecord(record);
    std::optional<Side> side = room.recogniseComputer();
    const int level = side ? room.level : firstLevel;
    if (!side && options_.level) side = room.game.position().side;
    begin(std::move(room), options_.side ? options_.side : side, options_.level.value_or(level));
}

void Terminal::restart() {
    const bool isFriendly = room_.company == Company::screen;
    Room fresh{.game = Game(room_.game.rules()), .seats = room_.seats};
    fresh.dropOffers();
    begin(std::move(fresh), isFriendly ? std::nullopt : std::optional(player()), room_.level);
}

void Terminal::introduce() const {
    if (const auto flaw = flawIn(room_.game.rules())) tell(flaw->phrase());
    if (room_.game.rules().variant().tigersInHand > 0) tell({"terminal.place_tiger"});
    if (room_.game.rules().hasStacks()) tell({"terminal.stacks"});
    if (room_.game.rules().hasChains()) tell({"terminal.chains"});
    if (room_.company == Company::screen)
        tell({"terminal.friends"});
    else
        tell({fmt::format("terminal.you_{}", sideName(player())), {{"level", std::to_string(room_.level)}}});
}

void Terminal::run(LineReader& input) {
    tell({"terminal.welcome"});
    introduce();
    if (!room_.awaitsComputer()) show();
    for (;;) {
        letComputerPlay();
        if (isTerminal(Stream::input)) print("> ");
        const auto line = input.next();
        if (!line) return;
        try {
            if (line->oversized) throw Refusal("too_large", maxLineBytes >> 10);
            if (!obey(trim(line->text))) return;
        } catch (const Refusal& refusal) {
            tell(refusal.phrase());
        }
    }
}

bool Terminal::obey(std::string_view line) {
    if (line.empty()) return true;
    const std::string command = toLower(splitWords(line).front());
    const std::string_view operand = trim(line.substr(command.size()));
    if (command == "quit" || command == "exit") return false;

    const auto redrawn = [this](const std::function<void()>& action) {
        return [this, action] {
            action();
            if (!room_.awaitsComputer()) show();
        };
    };
    const std::map<std::string_view, std::function<void()>> commands{
        {"help", [] { tell({"terminal.help"}); }},
        {"rules", [&] { print(describeRules(room_.game.rules())); }},
        {"board", [&] { show(); }},
        {"moves", [&] { listMoves(); }},
        {"hint", [&] { hint(); }},
        {"save", [&] { save(fileName(operand)); }},
        {"load", redrawn([&] {
             load(fileName(operand));
             introduce();
         })},
        {"new", redrawn([&] { restart(); })},
        {"undo", redrawn([&] { room_.propose(player(), Proposal::undo); })},
        {"draw", redrawn([&] { proposeDraw(); })},
        {"resign", redrawn([&] { room_.resign(player()); })}};
    if (const auto found = commands.find(command); found != commands.end())
        found->second();
    else
        redrawn([&] { room_.play(player(), line); })();
    return true;
}

void Terminal::show() const {
    print(drawRoom(room_, wantsColour()));
}

void Terminal::letComputerPlay() {
    while (room_.awaitsComputer()) {
        const std::size_t plies = room_.game.moves().size();
        room_ = afterComputer(room_, searcher_, options_.limits, options_.settings.searchOptions(tables_));
        if (room_.game.moves().size() > plies)
            tell({"terminal.computer_plays", {{"move", spellMove(room_.game.board(), room_.game.moves().back())}}});
        if (room_.declined)
            tell(declinePhrase(room_, *room_.declined));
        else
            show();
        if (room_.offer) tell({"terminal.draw_offered"});
    }
}

void Terminal::proposeDraw() {
    if (room_.company == Company::screen)
        room_.agreeDraw();
    else
        room_.propose(player(), Proposal::draw);
}

void Terminal::hint() {
    if (room_.isOver()) throw Refusal("game_over");
    const auto opinions = coachOpinions(room_.game, searcher_, options_.settings.searchOptions(tables_));
    printLine(joined(hintPhrases(room_.game, opinions), " ", say));
}

void Terminal::listMoves() const {
    if (room_.isOver()) throw Refusal("game_over");
    printLine(joined(room_.game.legalMoves(), " ", [&](Move move) { return spellMove(room_.game.board(), move); }));
}

void Terminal::save(std::string_view path) {
    const Phrase::Values file{{"file", excerpt(path, 200)}};
    const KnownFile found{std::string(path), factsOf(path)};
    if (std::exchange(knownFile_, found) != found && found.facts) throw Refusal("file_exists", file);
    const Status written =
        publishFile(path, formatRecord(room_.record()), found.facts ? OldFile::replace : OldFile::refuse);
    if (!written) throw Refusal("file", {{"detail", written.error().message}});
    knownFile_.facts = factsOf(path);
    tell({"terminal.saved", file});
}

Side Terminal::player() const {
    return room_.sideOf(playerToken).value_or(Side::goats);
}

} // namespace bagh
