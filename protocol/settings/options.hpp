#pragma once

#include "engine/support/result.hpp"
#include "protocol/settings/settings.hpp"

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

enum class OptionType : std::uint8_t { check, spin, combo, file, folder, button };

/// The part of the engine that an option steers. A subcommand takes the flags of the topics that matter to it.
enum class OptionTopic : std::uint8_t {
    game,
    drawRules,
    threads,
    hash,
    lines,
    tables,
    network,
    level,
    style,
    protocol
};

/// One option, as every dialect and the command line know it.
struct Option {
    std::string_view name;
    std::string_view flag; ///< without its dashes; empty for none. The flag of a `check` reverses the default.
    OptionTopic topic = OptionTopic::protocol;
    std::string_view help;

    OptionType type = OptionType::button;
    std::int64_t least = 0; ///< of a `spin`
    std::int64_t most = 0;
    std::function<std::vector<std::string>(const Settings&)> choices; ///< of a `combo`

    std::function<std::string(const Settings&)> get;

    /// Leaves the settings as they were if it fails.
    std::function<Status(Settings&, std::string_view)> set;
};

inline constexpr std::string_view variantOption = "UCI_Variant";
inline constexpr std::string_view variantPathOption = "VariantPath";
inline constexpr std::string_view clearHashOption = "Clear Hash";
inline constexpr std::string_view ponderOption = "Ponder";
inline constexpr std::string_view moveStyleOption = "MoveStyle";

/// Every option, in an order in which they can be set.
[[nodiscard]] std::span<const Option> optionTable();

/// The option of this name, in any letter case and with any white space between its words.
[[nodiscard]] Result<const Option*> findOption(std::string_view name);

/// Sets the option of this name, or leaves `settings` as they were.
Status setOption(Settings& settings, std::string_view name, std::string_view value);

} // namespace bagh
