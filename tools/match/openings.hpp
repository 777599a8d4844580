#pragma once

#include "engine/record/rule_tags.hpp"
#include "engine/support/random.hpp"
#include "engine/tables/tables.hpp"
#include "tools/match/differences.hpp"

#include <mutex>
#include <set>

namespace bagh {

/// The opening of each round: the same in every process that plays a part of the match.
class Openings {
public:
    /// From a file of positions or lists of moves, one a line, or of game records. Bad ones are reported and skipped.
    Openings(const std::string& path, const RecordDefaults& defaults);

    /// Random ones, with no two alike or mirror images. With `tables` (which may be null) they are drawn positions;
    /// without, no goat is lost, nor hanging unless the game starts so or has stacks. Unless `plies` fixes their
    /// length, they grow as the short ones run out.
    Openings(Rules rules, std::uint64_t seed, std::optional<int> plies, std::shared_ptr<const Tables> tables);

    /// Starts again from the first when there are no more. Any thread may call it.
    [[nodiscard]] Game forRound(std::int64_t round);

    /// A text that differs whenever the openings do.
    [[nodiscard]] const std::string& identity() const { return identity_; }

    /// The flag that chose them, if there was one, with a value that differs whenever they do.
    [[nodiscard]] const std::optional<MatchSetting>& setting() const { return setting_; }

    [[nodiscard]] bool skippedAny() const { return skippedAny_; }

private:
    void generateOne();
    bool tryRandomOpening();
    [[nodiscard]] bool isBalanced(Position position) const;

    Rules rules_;
    std::string identity_;
    std::optional<MatchSetting> setting_;
    bool skippedAny_ = false;

    std::mutex mutex_;
    std::vector<std::string> openings_; ///< as `parseGame` reads them
    bool exhausted_ = false;
    bool repeatNoted_ = false;

    Random random_{0};
    int plies_ = 0;
    int mostPlies_ = 0;
    bool balancing_ = false;
    std::shared_ptr<const Tables> tables_;
    std::set<std::pair<std::uint64_t, int>> seen_; ///< canonical arrangements, with the plies that led to them
};

} // namespace bagh
