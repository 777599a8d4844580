#pragma once

#include "engine/search/limits.hpp"
#include "engine/support/result.hpp"

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace bagh {

enum class EngineProtocol : std::uint8_t { detect, uci, ugi };

/// The name and value of an engine's option.
using OptionValue = std::pair<std::string, std::string>;

/// One `--engine`.
struct EngineSpec {
    std::string command;            ///< as it was typed
    std::string arguments;          ///< of `args=`
    std::vector<std::string> words; ///< the program and its arguments; none for a built-in player
    std::string folder;
    std::string name; ///< empty until the engine gives its own
    EngineProtocol protocol = EngineProtocol::detect;
    std::vector<OptionValue> options;
    Limits limits; ///< `clock` is the time control: `movesToGo` moves in `remaining`
};

/// `KEY=VALUE`, with both trimmed. Nothing if there is no `=`.
[[nodiscard]] std::optional<OptionValue> splitSetting(std::string_view word);

/// A number from `least` to `most`, which may have a fraction. The error calls it `what`.
[[nodiscard]] Result<double> parseDecimal(std::string_view text, std::string_view what, double least, double most);

/// `[MOVES/]SECONDS[+INCREMENT]`, where SECONDS may be `MINUTES:SECONDS`.
[[nodiscard]] Result<Clock> parseTimeControl(std::string_view text);

/// Such as "tc=1+0.01" or "depth=4 nodes=1000".
[[nodiscard]] std::string formatLimits(const Limits& limits);

/// Reads `KEY=VALUE` words on top of `common`. An engine that names any limit keeps none of the common ones.
[[nodiscard]] Result<EngineSpec> parseEngineSpec(std::span<const std::string> words, EngineSpec common);

} // namespace bagh
