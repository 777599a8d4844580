#pragma once

#include "engine/record/notations.hpp"
#include "tools/cli/subcommand.hpp"

namespace bagh {

namespace flags {
inline constexpr SharedFlag notation{
    "notation", "NAME",
    "how the input is written: auto (default), bagh, xboard, baghchal, obx, pybaghchal or "
    "ai-strategies"};
} // namespace flags

[[nodiscard]] inline Notation chosenNotation(const Arguments& arguments) {
    return orFailUsage(parseNotation(arguments.text(flags::notation.name).value_or("auto")));
}

} // namespace bagh
