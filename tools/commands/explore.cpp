#include "tools/commands/subcommands.hpp"

#include "tools/cli/notation_flag.hpp"
#include "tools/cli/position_input.hpp"
#include "tools/cli/required_tables.hpp"
#include "tools/reports/exploration.hpp"

namespace bagh {
namespace {

/// Each ply makes the answer about fifteen times as long.
constexpr int mostExploredPlies = 4;

ExitStatus runExplore(const Arguments& arguments) {
    const auto plies = static_cast<int>(arguments.integer("plies", 1, mostExploredPlies).value_or(1));
    const auto describe = arguments.has(flags::json.name) ? explorationJson : explorationText;
    const std::shared_ptr<const Tables> tables = requireTables(arguments.settings);
    const auto answer = [&](const PositionLine& line, unsigned, const std::stop_token& stop) -> LineAnswer {
        const auto branches = explore(line.game, *tables, plies, stop);
        if (!branches) return {branches.error()};
        return {describe(line, *branches)};
    };
    return answerPositions(arguments, WithNoLines::takeTheStart, answer);
}

} // namespace

Subcommand exploreCommand() {
    return {.name = "explore",
            .summary = "list each move's exact value, and how hard it is to answer",
            .operands = "[FILE]",
            .maxOperands = 1,
            .description =
                "Reads positions as 'bagh analyse' does, from FILE or a pipe, and with none takes the start. For each\n"
                "move it gives the value, the number of replies, and how many of those keep the opponent's value.\n"
                "The best moves come first, and among equals those that leave the fewest sound replies. It needs the\n"
                "tables ('bagh solve').",
            .examples = {"bagh explore", "echo 'c1 a1b2' | bagh explore --plies 2",
                         "bagh explore positions.txt --variant aaduhuli --json"},
            .topics = {OptionTopic::game, OptionTopic::drawRules, OptionTopic::tables},
            .flags = {{"plies", "N",
                       fmt::format("list the replies too, N plies deep (1 to {}; default: 1)", mostExploredPlies)},
                      flags::json,
                      flags::notation,
                      flags::threads},
            .run = runExplore};
}

} // namespace bagh
