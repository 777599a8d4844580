#pragma once

#include "protocol/loop/loop.hpp"
#include "protocol/loop/tables_in_play.hpp"
#include "protocol/settings/options.hpp"

#include <optional>

namespace bagh::protocol {

struct SearchRequest {
    Limits limits;
    bool infinite = false;
    bool ponder = false;
    std::function<void(const Report&)> onReport; ///< both run like commands
    std::function<void(const Report&, Cut)> onFinish;
};

[[nodiscard]] inline Error noPosition() {
    return {"there is no position, since the last one was refused"};
}

/// What all dialects share: the settings, the game, the searcher and the tables, kept in step with each other.
class EngineState {
public:
    EngineState(Loop& loop, Settings settings) : loop_(loop), settings_(std::move(settings)) {}

    /// Empty after a refused position, so that no answer is ever about some other one. A running job reads it, so
    /// change it only from a command that waits for the job.
    [[nodiscard]] std::optional<Game>& game() { return game_; }
    [[nodiscard]] const std::optional<Game>& game() const { return game_; }

    /// For callers that have seen that there is one. Throws otherwise.
    [[nodiscard]] Game& knownGame() { return game_.value(); } // NOLINT(bugprone-unchecked-optional-access)

    [[nodiscard]] const Settings& settings() const { return settings_; }

    /// Changes nothing if it fails. `inform` gets the notices of a variants file.
    Status setOption(std::string_view name, std::string_view value, const LineSink& inform);

    /// Forgets what was searched, and looks for tables that have been solved meanwhile. The position stays.
    void newGame();

    /// Opens the tables and decodes the network now if that is still to do, so that it is not done on the clock.
    void prepare();

    [[nodiscard]] bool hasTables() { return tables_.get(settings_) != nullptr; }

    /// Passes on what was loaded or went wrong, if that is new. Call it after `prepare`, `probe` and each report.
    void tellTableNews(const LineSink& inform, Dialect& dialect);

    /// Of the position and its legal moves; nothing with no sound tables. There must be a game.
    [[nodiscard]] std::optional<Valuation> probe();

    /// Starts a job that searches the game, of which there must be one.
    void search(SearchRequest request);

private:
    void followRules(const Rules& before, bool restart);

    Loop& loop_;
    Settings settings_;
    std::optional<Game> game_ = Game(settings_.rules());
    Searcher searcher_{settings_.hashMiB};
    TablesInPlay tables_;
};

} // namespace bagh::protocol
