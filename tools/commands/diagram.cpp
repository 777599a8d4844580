#include "tools/commands/subcommands.hpp"

#include "engine/support/text.hpp"
#include "tools/cli/notation_flag.hpp"
#include "tools/drawing/svg.hpp"

#include <fmt/format.h>

#include <limits>

namespace bagh {
namespace {

constexpr int leastWidth = 16;
constexpr int mostWidth = 10000;

std::string firstPositionOfInput() {
    LineReader reader = readLines("-");
    while (const auto line = reader.next()) {
        if (line->oversized) fail(line->oversizeError());
        if (!isBlankOrComment(line->text)) return line->text;
    }
    fail(reader.fault().value_or(error("the standard input holds no position")));
}

/// A FEN that was not quoted comes as several words.
std::string positionText(const std::vector<std::string>& operands) {
    if (operands.empty()) return "startpos";
    const std::string words = fmt::to_string(fmt::join(operands, " "));
    const std::string text = words == "-" ? firstPositionOfInput() : words;
    return text.substr(0, text.find(';'));
}

ExitStatus runDiagram(const Arguments& arguments) {
    DiagramStyle style{.labels = !arguments.has("no-labels"),
                       .caption = !arguments.has("no-caption"),
                       .title = arguments.text("title").value_or("")};
    style.width = static_cast<int>(arguments.integer("width", leastWidth, mostWidth).value_or(style.width));
    const Notation notation = chosenNotation(arguments);
    const Game game = orFail(readGame(arguments.settings.rules(), positionText(arguments.operands), notation));
    for (const auto& words : arguments.all("arrow"))
        style.arrows.push_back(orFail(readMove(game, words.front(), notation)));
    print(drawDiagram(game, style));
    return ExitStatus::done;
}

} // namespace

Subcommand diagramCommand() {
    return {.name = "diagram",
            .summary = "draw a position as SVG",
            .operands = "[POSITION]",
            .maxOperands = std::numeric_limits<std::size_t>::max(),
            .description =
                "Writes a picture of a position to standard output, in the board's true shape. POSITION is a FEN\n"
                "or 'startpos' (the default), then optionally 'moves ...', of which the last is marked. With '-'\n"
                "it is the first position on standard input.",
            .examples = {"bagh diagram startpos moves c3 a1b2 a1 --arrow b2d4 > board.svg",
                         "bagh diagram --variant aaduhuli --title 'Aadu Huli' > start.svg"},
            .topics = {OptionTopic::game, OptionTopic::drawRules},
            .flags = {{"arrow", "MOVE", "point out a legal move; may be repeated", Arity::repeated},
                      {"title", "TEXT", "a heading above the board"},
                      {"width", "N", fmt::format("in pixels (default: {})", DiagramStyle().width)},
                      {"no-labels", "", "leave out the points' names"},
                      {"no-caption", "", "leave out the line with the side to move and the counts"},
                      flags::notation},
            .run = runDiagram};
}

} // namespace bagh
