#include "tools/match/ratings/report.hpp"

#include "engine/support/text.hpp"
#include "tools/match/rounded.hpp"
#include "tools/match/text_table.hpp"

#include <algorithm>
#include <cmath>

namespace bagh {
namespace {

constexpr std::size_t mostCrossTableColumns = 20;

std::string wholeElo(double elo) {
    return fmt::format("{:+}", std::llround(elo));
}

std::string formatInterval(const EloEstimate& estimate) {
    const auto [elo, low, high] = estimate;
    if (std::isinf(low)) return std::isinf(high) ? "unknown" : "below " + wholeElo(high);
    if (std::isinf(high)) return "above " + wholeElo(low);
    return low == high ? "fixed" : fmt::format("{} to {}", wholeElo(low), wholeElo(high));
}

std::string rankedName(const Ratings& ratings, std::size_t index) {
    return fmt::format("{:>{}} {}", index + 1, std::to_string(ratings.players.size()).size(),
                       excerpt(ratings.players[index].name));
}

std::string describeRanking(const Ratings& ratings) {
    const bool grouped = ratings.players.back().group > 0;
    std::vector<TableRow> rows{{"", "group", "Elo", "95%", "games", "wins", "draws", "losses", "score"}};
    for (const PlayerRating& player : ratings.players) {
        const auto [losses, draws, wins] = player.total.results;
        rows.push_back({rankedName(ratings, rows.size() - 1), grouped ? std::to_string(player.group + 1) : "",
                        wholeElo(player.rating.elo), formatInterval(player.rating),
                        std::to_string(player.total.games()), std::to_string(wins), std::to_string(draws),
                        std::to_string(losses), fmt::format("{:.1f}%", 100 * player.total.score())});
    }
    std::string text = formatTable(rows);
    for (const auto& [rules, advantage] : ratings.advantages)
        if (std::isfinite(advantage.low))
            text += fmt::format("The goats' advantage in {}: {} ({})\n", excerpt(rules, 160), wholeElo(advantage.elo),
                                formatInterval(advantage));
    return text;
}

std::string describeCrossTable(const Ratings& ratings) {
    const std::size_t shown = std::min(ratings.players.size(), mostCrossTableColumns);
    std::vector<TableRow> rows{{"Points of games"}};
    for (std::size_t i = 0; i < shown; ++i) {
        rows.front().push_back(std::to_string(i + 1));
        TableRow& cells = rows.emplace_back(1, rankedName(ratings, i));
        const auto& against = ratings.players[i].against;
        for (const PlayerRating& rival : std::span(ratings.players).first(shown)) {
            const auto met = against.find(rival.name);
            cells.push_back(met == against.end() ? "-"
                                                 : fmt::format("{}/{}", met->second.points(), met->second.games()));
        }
    }
    const bool whole = shown == ratings.players.size();
    return formatTable(rows) + (whole ? "" : fmt::format("That is for the first {}; --json has all.\n", shown));
}

/// The names of the players that `fits`, or the first few of many.
template <typename Fits>
std::string namesWhere(const Ratings& ratings, Fits fits) {
    constexpr std::size_t mostNames = 8;
    std::vector<std::string> names;
    for (const PlayerRating& player : ratings.players)
        if (fits(player)) names.push_back(excerpt(player.name));
    if (names.size() > mostNames + 1) {
        names[mostNames] = fmt::format("and {} more", names.size() - mostNames);
        names.resize(mostNames + 1);
    }
    return fmt::to_string(fmt::join(names, ", "));
}

Json countsJson(const Tally& tally) {
    return {{"games", tally.games()},
            {"score", rounded(tally.score())},
            {"wins", tally.results[2]},
            {"draws", tally.results[1]},
            {"losses", tally.results[0]}};
}

Json estimateJson(const char* key, const std::string& name, const EloEstimate& estimate) {
    return {{key, name},
            {"elo", rounded(estimate.elo)},
            {"elo_low", rounded(estimate.low)},
            {"elo_high", rounded(estimate.high)}};
}

} // namespace

std::vector<std::string> ratingCaveats(const Ratings& ratings) {
    std::vector<std::string> caveats;
    if (const std::size_t last = ratings.players.back().group; last > 0)
        caveats.push_back(fmt::format(
            "The players form {} groups that never met, so only ratings within a group can be compared.", last + 1));

    const auto won = [](const PlayerRating& player) { return player.total.results[2] == player.total.games(); };
    const auto lost = [](const PlayerRating& player) { return player.total.results[0] == player.total.games(); };
    const auto cutOff = [&](const PlayerRating& player) {
        return !won(player) && !lost(player) && std::isinf(player.rating.high - player.rating.low);
    };
    constexpr std::string_view standIn = "the gap shown is what one draw would have made it";
    if (const std::string names = namesWhere(ratings, won); !names.empty())
        caveats.push_back(fmt::format("{} won every game; {}.", names, standIn));
    if (const std::string names = namesWhere(ratings, lost); !names.empty())
        caveats.push_back(fmt::format("{} lost every game; {}.", names, standIn));
    if (const std::string names = namesWhere(ratings, cutOff); !names.empty())
        caveats.push_back(fmt::format("Only clean sweeps link {} to the rest; {}.", names, standIn));

    for (const auto& [rules, advantage] : ratings.advantages)
        if (std::isinf(advantage.low))
            caveats.push_back(fmt::format("The games set no bound to the goats' advantage in {}, so it is taken as 0.",
                                          excerpt(rules, 160)));
    return caveats;
}

std::string describeRatings(const Ratings& ratings) {
    std::string text = fmt::format("{}\n{}", describeRanking(ratings), describeCrossTable(ratings));
    if (const auto caveats = ratingCaveats(ratings); !caveats.empty())
        text += fmt::format("\n{}\n", fmt::join(caveats, "\n"));
    return text;
}

Json ratingsJson(const Ratings& ratings) {
    Json players = Json::array();
    for (const PlayerRating& player : ratings.players) {
        Json json = estimateJson("name", player.name, player.rating);
        json.update(countsJson(player.total));
        json["group"] = player.group + 1;
        for (const std::string& rules : player.rules)
            json["advantages"].push_back(estimateJson("rules", rules, ratings.advantages.at(rules)));
        for (const auto& [name, tally] : player.against) {
            json["opponents"].push_back({{"name", name}});
            json["opponents"].back().update(countsJson(tally));
        }
        players.push_back(std::move(json));
    }
    return players;
}

} // namespace bagh
