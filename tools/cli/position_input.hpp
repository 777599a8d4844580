#pragma once

#include "engine/record/notations.hpp"
#include "tools/cli/subcommand.hpp"

#include <functional>

namespace bagh {

/// One line of a file of positions.
struct PositionLine {
    std::size_t number = 0;
    Game game;
    std::optional<std::string> comment;
};

struct LineAnswer {
    Result<std::string> text;
    std::optional<Error> tableFault; ///< which the answer has worked around by an estimate
};

/// Is called on several threads at once, which are numbered from 0.
using LineAnswerer = std::function<LineAnswer(PositionLine, unsigned worker, const std::stop_token&)>;

/// What to do when the input holds no line.
enum class WithNoLines : std::uint8_t { sayNothing, takeTheStart };

/// Prints an answer for each position of the command's file or standard input, in order. A bad line is reported, and
/// the rest go on.
[[nodiscard]] ExitStatus answerPositions(const Arguments& arguments, WithNoLines withNoLines,
                                         const LineAnswerer& answer);

} // namespace bagh
