#include "tools/cli/level.hpp"

#include "engine/support/text.hpp"

#include <algorithm>

namespace bagh {

std::optional<int> chosenLevel(const Arguments& arguments) {
    const bool isNamed = arguments.has("level") || std::ranges::any_of(arguments.all("option"), [](const auto& words) {
                             return equalsIgnoreCase(split(words.front(), '=').front(), "Level");
                         });
    return isNamed ? std::optional(arguments.settings.level) : std::nullopt;
}

} // namespace bagh
