#pragma once

#include "engine/record/record.hpp"
#include "protocol/settings/settings.hpp"
#include "tools/embed/c/failure.hpp"

namespace bagh::library {

/// The settings, game, searcher and tables behind one handle. What is refused throws a `Failure`, and changes nothing.
class Session {
public:
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] Record record() const;

    void loadVariants(std::string_view text);
    void setRules(const bagh_rules& rules);
    void setOption(std::string_view name, std::string_view value);
    void setPosition(std::string_view text);
    void setRecord(std::string_view text);
    void play(std::string_view move);
    void undo();

    /// Of the legal moves only.
    [[nodiscard]] Valuation probe();

    /// Tables that cannot be opened show as each report's `tableFault`.
    Report search(const Limits& limits, SearchControl control);

private:
    /// Looks on the disk until there are some.
    Status openTables();
    void forgetSearches();
    void open(Record record);
    void forgetEnding();

    Settings settings_;
    Game game_{settings_.rules()};
    std::vector<Tag> tags_;
    std::vector<Note> notes_;
    GameOutcome recorded_ = GameOutcome::none; ///< as its record gave it, until a move is made or taken back
    std::optional<Searcher> searcher_;         ///< made late, so that a mere referee pays for no hash table
    std::shared_ptr<const Tables> tables_;
};

} // namespace bagh::library
