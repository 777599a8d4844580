#pragma once

#include "tools/cli/subcommand.hpp"
#include "tools/match/players/engine_player.hpp"

#include <functional>

namespace bagh {

namespace flags {
inline constexpr SharedFlag concurrency{"concurrency", "N", "run this many copies of each engine at once (default: 1)"};
inline constexpr SharedFlag timeout{
    "timeout", "SECONDS",
    "how long an engine may take to start, or to move when only depth or nodes limit it "
    "(default: 30)"};
inline constexpr SharedFlag log{"log", "FILE", "add every line to and from the engines to this file"};
} // namespace flags

/// A player for each engine, in the order of the command line.
using Players = std::vector<std::unique_ptr<Player>>;

/// The engines of a match or an exam, and the threads that drive them.
class Roster {
public:
    /// Starts each engine once, to learn its name and to fail early if it cannot be run.
    Roster(std::vector<EngineSpec> engines, const Arguments& arguments);
    Roster(const Roster&) = delete;
    Roster& operator=(const Roster&) = delete;

    /// Each has a name of its own.
    [[nodiscard]] const std::vector<EngineSpec>& engines() const { return engines_; }
    [[nodiscard]] const Venue& venue() const { return venue_; }

    /// There is a team for each of the `--concurrency` threads.
    [[nodiscard]] std::span<Players> teams() { return teams_; }

    /// Calls `work` on `--concurrency` threads, each with players of its own, again and again until it returns false.
    /// If one call throws, the other threads finish theirs, and then so does this.
    void run(const std::function<bool(Players&)>& work);

    /// Ends the engines. Returns whether the log, if there is one, is whole; if not, the cause has been printed.
    [[nodiscard]] bool dismiss();

private:
    [[nodiscard]] Players makePlayers() const;
    void settleName(EngineSpec& engine, Player& player);

    std::vector<EngineSpec> engines_;
    Venue venue_;
    std::vector<Players> teams_; ///< one for each thread
};

/// The engines of the `--engine` flags, on top of the `common` settings.
[[nodiscard]] std::vector<EngineSpec> readEngines(const Arguments& arguments, const EngineSpec& common);

} // namespace bagh
