#pragma once

#include "engine/search/limits.hpp"
#include "engine/support/text.hpp"
#include "protocol/settings/options.hpp"
#include "protocol/settings/settings.hpp"
#include "tools/cli/console.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

enum class Arity : std::uint8_t {
    once,
    repeated,      ///< `--option A=1 --option B=2`
    repeatedWords, ///< `--engine cmd=a name=b --engine cmd=c`: each use takes all the words up to the next flag
};

struct Flag {
    std::string name;  ///< without its dashes
    std::string value; ///< what `--help` calls its value, such as "FILE"; empty for a switch
    std::string help;
    Arity arity = Arity::once;
};

/// A `Flag` that is a constant, so that nothing is allocated before `main`.
struct SharedFlag {
    std::string_view name;
    std::string_view value;
    std::string_view help;

    operator Flag() const { return {std::string(name), std::string(value), std::string(help)}; }
};

/// Flags that several subcommands list among their own, and that `Arguments` knows how to read.
namespace flags {
inline constexpr SharedFlag moveTime{"movetime", "MS", "search for this many milliseconds"};
inline constexpr SharedFlag depth{"depth", "N", "search this many plies deep"};
inline constexpr SharedFlag nodes{"nodes", "N", "search this many nodes"};
inline constexpr SharedFlag threads{"threads", "N", "use this many threads (default: one for each core)"};
inline constexpr SharedFlag seed{"seed", "N", "fix every random choice (default: 0, fresh each run)"};
inline constexpr SharedFlag json{"json", "", "write one JSON object a line"};
} // namespace flags

/// A parsed command line. Flags go by their names, without dashes. A bad value ends the subcommand as wrong usage.
struct Arguments {
    struct Use {
        std::string flag;
        std::vector<std::string> words;
    };

    std::vector<Use> uses; ///< in the order given
    std::vector<std::string> operands;
    Settings settings;        ///< as the flags of the subcommand's topics and `--option` left them
    std::optional<int> level; ///< if one of those named it

    [[nodiscard]] bool has(std::string_view flag) const;
    [[nodiscard]] std::optional<std::string> text(std::string_view flag) const;
    [[nodiscard]] std::optional<std::int64_t> integer(std::string_view flag, std::int64_t least,
                                                      std::int64_t most) const;

    /// The value of a flag that takes one of the `names`, which are listed by the value of `T`.
    template <typename T>
    [[nodiscard]] std::optional<T> choice(std::string_view flag, std::span<const std::string_view> names) const {
        const auto given = text(flag);
        if (!given) return std::nullopt;
        const auto found = std::ranges::find(names, toLower(*given));
        if (found == names.end())
            failUsage(error("--{} must be {}, not {}", flag, fmt::join(names, " or "), quote(*given)));
        return static_cast<T>(found - names.begin());
    }

    [[nodiscard]] std::optional<Side> side() const {
        return choice<Side>("side", std::array{sideName(Side::goats), sideName(Side::tigers)});
    }

    /// The words of each use of a repeated flag.
    [[nodiscard]] std::vector<std::vector<std::string>> all(std::string_view flag) const;

    /// From `--movetime`, `--depth` and `--nodes`; it may hold none.
    [[nodiscard]] Limits limits() const;

    [[nodiscard]] unsigned threads() const;

    /// Never 0. Without a fixed `--seed`, each call gives a fresh one.
    [[nodiscard]] std::uint64_t seed() const;
};

/// What `bagh NAME` does. Adding one takes a line in `tools/commands/subcommands.hpp`.
struct Subcommand {
    std::string_view name;
    std::string_view summary;     ///< a few words in lower case, for `bagh --help`
    std::string_view operands;    ///< such as "[FILE]"
    std::size_t maxOperands = 0;  ///< more are wrong usage
    std::string_view description; ///< sentences for `bagh NAME --help`, in lines of up to 100 columns
    std::vector<std::string_view> examples;
    std::vector<OptionTopic> topics; ///< brings in their options' flags, and `--option NAME=VALUE`
    std::vector<Flag> flags;
    ExitStatus (*run)(const Arguments&) = nullptr;
};

/// Reads the `words` that follow the subcommand's name. Throws `Exit` if they are wrong.
[[nodiscard]] Arguments parseArguments(const Subcommand& subcommand, const std::vector<std::string>& words);

/// The part of `--help` that lists the subcommand's flags.
[[nodiscard]] std::string describeFlags(const Subcommand& subcommand);

} // namespace bagh
