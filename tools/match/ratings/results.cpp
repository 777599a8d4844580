#include "tools/match/ratings/results.hpp"

namespace bagh {

std::string rulesTitle(const Rules& rules) {
    const Variant& variant = rules.variant();
    std::vector<std::string> changes;
    if (rules.goats() != variant.goats) changes.push_back(fmt::format("{} goats", rules.goats()));
    if (rules.captures() != variant.captures) changes.push_back(fmt::format("{} captures", rules.captures()));
    if (rules.repetition() != Repetition::draw)
        changes.push_back(fmt::format("repetition {}", repetitionNames[static_cast<std::size_t>(rules.repetition())]));
    if (rules.quietLimit() != 0) changes.push_back(fmt::format("quiet limit {}", rules.quietLimit()));
    return changes.empty() ? variant.name : fmt::format("{} ({})", variant.name, fmt::join(changes, ", "));
}

void addResult(MeetingResults& results, const Meeting& meeting, GameOutcome outcome) {
    auto& [losses, draws, wins] = results[meeting];
    if (outcome == GameOutcome::draw)
        ++draws;
    else
        ++(outcome == GameOutcome::goats ? wins : losses);
}

} // namespace bagh
