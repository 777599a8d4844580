#pragma once

#include "engine/support/text.hpp"
#include "tools/cli/subcommand.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace bagh {

/// The value of a flag that takes one of the `names`, which are listed by the value of `T`.
template <typename T>
[[nodiscard]] std::optional<T> chosen(const Arguments& arguments, std::string_view flag,
                                      std::span<const std::string_view> names) {
    const auto given = arguments.text(flag);
    if (!given) return std::nullopt;
    const auto found = std::ranges::find(names, toLower(*given));
    if (found == names.end())
        failUsage(error("--{} must be {}, not {}", flag, fmt::join(names, " or "), quote(*given)));
    return static_cast<T>(found - names.begin());
}

[[nodiscard]] inline std::optional<Side> chosenSide(const Arguments& arguments) {
    return chosen<Side>(arguments, "side", std::array{sideName(Side::goats), sideName(Side::tigers)});
}

} // namespace bagh
