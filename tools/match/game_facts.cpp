#include "tools/match/game_facts.hpp"

#include "engine/record/rule_tags.hpp"
#include "engine/support/text.hpp"
#include "protocol/settings/version.hpp"
#include "tools/match/players/player.hpp"
#include "tools/match/ratings/results.hpp"

#include <algorithm>
#include <limits>

namespace bagh {
namespace {

constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t largestCount = std::numeric_limits<std::int32_t>::max();

/// PGN's colours, so that rating tools can read the games.
std::string seatTag(Side side, std::string_view suffix = "") {
    return fmt::format("{}{}", side == Side::goats ? "White" : "Black", suffix);
}

/// Reads tags one after another, and keeps the first fault.
class TagReader {
public:
    explicit TagReader(const Record& record) : record_(record) {}

    [[nodiscard]] const std::optional<Error>& fault() const { return fault_; }

    std::string text(std::string_view name) {
        const auto value = record_.tag(name);
        if (!value && !fault_) fault_ = error("it has no {} tag, so it is not from 'bagh match'", name);
        return excerpt(value.value_or(""), 4096);
    }

    std::int64_t number(std::string_view name, std::int64_t least, std::int64_t most) {
        const auto value = parseInteger(text(name), fmt::format("the {} tag", name), least, most);
        if (!value && !fault_) fault_ = value.error();
        return value ? *value : least;
    }

    std::optional<std::int64_t> numberIfAny(std::string_view name, std::int64_t least, std::int64_t most) {
        return record_.tag(name) ? std::optional(number(name, least, most)) : std::nullopt;
    }

private:
    const Record& record_;
    std::optional<Error> fault_;
};

} // namespace

void GameFacts::setRules(const Rules& given) {
    rules = rulesTitle(given);
    ruleTags = bagh::ruleTags(given, given.start());
}

bool GameFacts::isForfeit() const {
    return std::ranges::count(faultCodes, termination) > 0;
}

std::size_t GameFacts::halfPoints(Side side) const {
    if (outcome == GameOutcome::draw) return 1;
    return outcome == winFor(side) ? 2 : 0;
}

std::vector<Tag> matchTags(const GameFacts& facts) {
    std::vector<Tag> tags{{"Event", std::string(matchEvent)}};
    const auto add = [&](std::string name, const auto& value) {
        tags.push_back({std::move(name), fmt::format("{}", value)});
    };
    add("Round", facts.fixture.number);
    for (const Side side : bothSides)
        add(seatTag(side), facts.seats[side].name);
    for (const Side side : bothSides) {
        const GameFacts::Seat& seat = facts.seats[side];
        add(seatTag(side, "Limits"), seat.limits);
        add(seatTag(side, "Settings"), seat.settings);
        if (seat.errors) add(seatTag(side, "Errors"), *seat.errors);
        if (seat.leastTimeMs) add(seatTag(side, "LeastTime"), *seat.leastTimeMs);
    }
    add("Termination", facts.termination);
    add("Reason", facts.reason);
    add("OpeningPlies", facts.openingPlies);
    add("MatchId", facts.matchId);
    add("MatchEngines", facts.engines);
    add("MatchGames", facts.gamesPerPairing);
    if (facts.format == MatchFormat::gauntlet) add("MatchFormat", "gauntlet");
    add("MatchSettings", facts.settings);
    add("Seed", facts.seed);
    add("BaghVersion", programVersion());
    return tags;
}

Result<GameFacts> readGameFacts(const Record& record) {
    TagReader tags(record);
    GameFacts facts{.matchId = tags.text("MatchId"), .outcome = record.outcome};
    facts.seed = static_cast<std::uint64_t>(tags.number("Seed", 1, largest));
    facts.engines = static_cast<std::size_t>(tags.number("MatchEngines", 2, maxEngines));
    facts.gamesPerPairing = tags.number("MatchGames", 1, maxGamesPerPairing);
    if (record.tag("MatchFormat") == "gauntlet") facts.format = MatchFormat::gauntlet;
    facts.settings = record.tag("MatchSettings").value_or("");
    facts.setRules(record.game.rules());
    const Schedule schedule(facts.engines, facts.gamesPerPairing, facts.format);
    facts.fixture = schedule.fixture(tags.number("Round", 1, 2 * schedule.games()));
    facts.openingPlies = tags.number("OpeningPlies", 0, largestCount);
    for (const Side side : bothSides)
        facts.seats[side] = {tags.text(seatTag(side)), tags.text(seatTag(side, "Limits")),
                             std::string(record.tag(seatTag(side, "Settings")).value_or("")),
                             tags.numberIfAny(seatTag(side, "Errors"), 0, largestCount),
                             tags.numberIfAny(seatTag(side, "LeastTime"), -largest, largest)};
    facts.termination = tags.text("Termination");
    facts.reason = tags.text("Reason");
    if (const auto& fault = tags.fault()) return *fault;
    if (facts.outcome == GameOutcome::none) return error("it has no result");
    return facts;
}

} // namespace bagh
