#include "tools/commands/subcommands.hpp"

#include "engine/support/text.hpp"
#include "engine/system/draft_file.hpp"
#include "engine/system/input_file.hpp"
#include "engine/system/this_process.hpp"
#include "engine/system/user_folders.hpp"
#include "protocol/xboard/grid.hpp"
#include "tools/drawing/theme/xboard_theme.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace bagh {
namespace {

namespace fs = std::filesystem;

/// XBoard cuts a longer command short.
constexpr std::size_t longestCommand = 500;

/// XBoard splits a command at spaces and knows both kinds of quote, but has no escapes.
std::string commandWord(const std::string& word) {
    if (word.find_first_of(" '\"") == std::string::npos) return word;
    const char mark = word.find('"') == std::string::npos ? '"' : '\'';
    if (word.find(mark) != std::string::npos)
        fail(error("XBoard cannot pass on {}: it has both kinds of quote", quote(word)));
    return mark + word + mark;
}

/// Starts the engine with every option that was changed here.
std::string engineCommand(const Settings& settings) {
    const std::string path = ownPath();
    std::string command = commandWord(path.empty() ? "bagh" : path);
    for (const Option& option : optionTable()) {
        const std::string value = option.get(settings);
        if (value != option.get(Settings()))
            command += " --option " + commandWord(fmt::format("{}={}", option.name, value));
    }
    // After a closing quote XBoard finds one more word, even if that is empty.
    if (command.ends_with('"') || command.ends_with('\'')) command += " --";
    if (command.size() > longestCommand || command.find('}') != std::string::npos)
        fail(error("XBoard takes a command of at most {} bytes with no '}}', not {}", longestCommand, quote(command)));
    return command;
}

std::string save(const fs::path& folder, const ThemeFile& file) {
    const fs::path path = folder / file.name;
    // Another XBoard may be starting from the same theme.
    const auto old = InputFile::open(path);
    const Result<Bytes> held = old && old->size() == file.bytes.size() ? old->read(0, file.bytes.size()) : Error();
    if (!held || !std::ranges::equal(*held, asBytes(file.bytes)))
        orFail(publishFile(path, file.bytes, OldFile::replace));
    return path.string();
}

/// Writes the theme, and returns the arguments that make XBoard use it.
std::vector<std::string> installTheme(const fs::path& folder, const Board& board) {
    // XBoard puts an argument with a space in it between braces.
    if (folder.string().find(' ') != std::string::npos && folder.string().find('}') != std::string::npos)
        fail(error("XBoard cannot take the folder {}: it has both a space and a '}}'", quote(folder.string(), 160)));
    orFail(makeFolder(folder));
    for (const ThemeFile& piece : themePieces())
        save(folder, piece);
    const std::string picture = save(folder, themeBoard(board));
    return {"-pieceImageDirectory", folder.string(), "-liteBackTextureFile", picture, "-darkBackTextureFile", picture};
}

constexpr std::array<std::string_view, 5> fixedArguments{
    // The engine is the referee, so XBoard's own ideas of legal moves and draws are off.
    "-xlegal -ruleMoves 0 -repeatsToDraw 0 -materialDraws false -checkMates false",
    // The picture of the board cannot be flipped.
    "-trueColors true -useBoardTexture true -overrideLineGap 0 -autoFlipView false -flipView false",
    "-size 87 -showCoords true -showTargetSquares true -highlightDragging true -highlightSquareColor #2f7fc1",
    "-ponderNextMove false -autoDisplayTags false -clockMode false -startupMessage {}",
    // None of this should stay behind for the user's chess.
    "-saveSettingsOnExit false"};

ExitStatus runGui(const Arguments& arguments) {
    const Settings& settings = arguments.settings;
    const std::string side = toLower(arguments.text("side").value_or("goats"));
    if (side != "goats" && side != "tigers") failUsage(error("--side takes goats or tigers, not {}", quote(side)));
    const std::int64_t seconds = arguments.integer("seconds", 1, 3600).value_or(1);
    if (const Status shown = protocol::checkForXboard(settings.variant); !shown)
        fail(error("{}; 'bagh serve' plays it in the browser", shown.error().message));

    const std::string engine = engineCommand(settings);
    const fs::path folder =
        arguments.text("theme").value_or((cacheFolder() / "xboard" / settings.variant.name).string());
    std::vector<std::string> words = installTheme(fs::absolute(folder), *settings.variant.board);
    const auto add = [&](const auto& more) { words.insert(words.end(), more.begin(), more.end()); };
    for (const std::string_view group : fixedArguments)
        add(splitWords(group));
    add(std::vector<std::string>{"-firstOptions", fmt::format("{}=0", protocol::showHolesOption)});
    add(std::vector<std::string>{"-fcp", engine, "-scp", engine, "-variant", settings.variant.name, "-searchTime",
                                 fmt::format("{}:{:02}", seconds / 60, seconds % 60)});
    if (const auto depth = arguments.limits().depth) add(std::vector<std::string>{"-depth", std::to_string(*depth)});
    if (side == "tigers") add(splitWords("-mode MachineWhite"));
    add(arguments.operands);

    if (!arguments.has("theme")) {
        words.insert(words.begin(), "xboard");
        fail(error("cannot start xboard: {}; on Debian and Ubuntu, 'sudo apt install xboard' installs it",
                   becomeProgram(words).message));
    }
    for (const std::string& word : words)
        printLine(word);
    return ExitStatus::done;
}

} // namespace

Subcommand guiCommand() {
    return {.name = "gui",
            .summary = "play with the mouse, in XBoard",
            .operands = "[-- XBOARD_ARGUMENT...]",
            .maxOperands = SIZE_MAX,
            .description = "Opens XBoard on the variant's real board, with Bagh as the opponent and the referee.\n"
                           "Click a piece, or those in hand, and then one of the marked points. To jump, click the\n"
                           "goat and then the point beyond it.",
            .examples = {"bagh gui", "bagh gui --variant aaduhuli --side tigers --depth 2"},
            .topics = {OptionTopic::game, OptionTopic::drawRules, OptionTopic::level, OptionTopic::style,
                       OptionTopic::hash, OptionTopic::tables},
            .flags = {{"side", "SIDE", "your side: goats (default) or tigers"},
                      {"seconds", "N", "Bagh's time for each move (default: 1)"},
                      flags::depth,
                      {"theme", "DIR", "only write the theme there, and list XBoard's arguments"}},
            .run = runGui};
}

} // namespace bagh
