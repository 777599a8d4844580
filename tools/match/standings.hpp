#pragma once

#include "tools/match/game_facts.hpp"
#include "tools/match/ratings/ratings.hpp"
#include "tools/match/statistics/elo.hpp"
#include "tools/match/tally.hpp"

#include <map>
#include <unordered_set>

namespace bagh {

/// One engine's results against one other, or against all.
struct Performance {
    Tally overall;
    BySide<Tally> sides;
    std::array<std::int64_t, 5> pairs{};           ///< finished pairs of games, by its half points in them
    std::map<std::string, std::int64_t> forfeited; ///< its own forfeits, by their codes
    std::int64_t forfeitedGames = 0;               ///< by either engine
    std::int64_t maxPliesDraws = 0;
    std::optional<std::int64_t> leastTimeMs;

    /// From the pairs, or from single games while some have no partner.
    [[nodiscard]] EloEstimate elo() const;
};

/// The results of a match so far. They do not depend on the order in which games are added.
class Standings {
public:
    explicit Standings(std::size_t engines) : names_(engines), totals_(engines) {}

    /// The game must be new.
    void add(const GameFacts& game);

    [[nodiscard]] bool has(std::int64_t number) const { return numbers_.contains(number); }
    [[nodiscard]] std::int64_t games() const { return static_cast<std::int64_t>(numbers_.size()); }

    /// Empty for an engine that has not played.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    [[nodiscard]] const Performance& total(std::size_t engine) const { return totals_[engine]; }

    /// For each two engines that have met, the results of the earlier one on the command line.
    [[nodiscard]] const std::map<std::pair<std::size_t, std::size_t>, Performance>& pairings() const {
        return pairings_;
    }

    /// Of a match of three or more engines, once it has a game.
    [[nodiscard]] std::optional<Ratings> ratings() const;

private:
    std::vector<std::string> names_;
    std::vector<Performance> totals_;
    std::map<std::pair<std::size_t, std::size_t>, Performance> pairings_;
    MeetingResults meetings_;
    std::unordered_set<std::int64_t> numbers_;
    std::map<std::int64_t, std::size_t> halfPlayed_; ///< the goats' half points in each pair that awaits its other game
};

} // namespace bagh
