#pragma once

#include "engine/record/outcome.hpp"
#include "tools/match/schedule.hpp"

#include <map>
#include <string>

namespace bagh {

/// Such as "baghchal" or "baghchal (repetition forbid)".
[[nodiscard]] std::string rulesTitle(const Rules& rules);

/// Who played which side of what.
struct Meeting {
    std::string rules; ///< a `rulesTitle`
    std::string goats;
    std::string tigers;

    auto operator<=>(const Meeting&) const = default;
};

/// The goats' losses, draws and wins in each meeting.
using MeetingResults = std::map<Meeting, std::array<std::int64_t, 3>>;

/// The game must have a result.
void addResult(MeetingResults& results, const Meeting& meeting, GameOutcome outcome);

} // namespace bagh
