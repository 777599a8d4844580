#include "tools/match/ratings/ratings.hpp"

#include "engine/support/text.hpp"
#include "tools/match/ratings/reach.hpp"
#include "tools/match/statistics/logistic_fit.hpp"

#include <limits>
#include <numbers>
#include <ranges>
#include <utility>

namespace bagh {
namespace {

using Members = std::vector<std::size_t>;

constexpr double eloPerUnit = 400 / std::numbers::ln10;
constexpr double unbounded = std::numeric_limits<double>::infinity();

/// So faint that it moves only an advantage which the games do not hold, and whose slack then passes `mostSlack`.
constexpr double faintPull = 1e-6;
constexpr double mostSlack = 1e3;

EloEstimate withInterval(double elo, double variance) {
    const double margin = normalQuantile * std::sqrt(variance) * eloPerUnit;
    return {elo, elo - margin, elo + margin};
}

/// Each player, in the order of the names, with all but a rating and a group.
std::vector<PlayerRating> listPlayers(const MeetingResults& results) {
    std::map<std::string, PlayerRating> byName;
    for (const auto& [meeting, counts] : results) {
        for (const Side side : bothSides) {
            const bool goats = side == Side::goats;
            PlayerRating& player = byName[goats ? meeting.goats : meeting.tigers];
            player.rules.insert(meeting.rules);
            for (Tally* tally : {&player.total, &player.against[goats ? meeting.tigers : meeting.goats]})
                for (std::size_t i = 0; i < counts.size(); ++i)
                    tally->results[goats ? i : 2 - i] += counts[i];
        }
    }
    std::vector<PlayerRating> players;
    for (auto& [name, player] : byName)
        players.emplace_back(std::move(player)).name = name;
    return players;
}

std::size_t numberOf(const std::vector<PlayerRating>& players, const std::string& name) {
    return static_cast<std::size_t>(std::ranges::lower_bound(players, name, {}, &PlayerRating::name) - players.begin());
}

/// From each player to those whom it has met, or only to those from whom it has taken a point.
Reach reachOf(const std::vector<PlayerRating>& players, bool byScoring) {
    std::vector<Reach::Edge> edges;
    for (std::size_t player = 0; player < players.size(); ++player)
        for (const auto& [rival, tally] : players[player].against)
            if (!byScoring || tally.score() > 0) edges.emplace_back(player, numberOf(players, rival));
    return {players.size(), edges};
}

/// Finite ratings exist only within a *class*: a set of players in which points have been taken all the way round. So
/// one fit rates the players within their classes, and a second sets the classes apart.
class Rater {
public:
    Rater(const MeetingResults& results, std::vector<PlayerRating> players, const RatingOptions& options)
        : results_(results), options_(options), players_(std::move(players)), met_(reachOf(players_, false)),
          scored_(reachOf(players_, true)), advantages_(listAdvantages()), within_(fitWithinClasses()),
          between_(fitBetweenClasses()) {}

    Ratings rate() && {
        Ratings ratings;
        std::vector<Members> groups = met_.circles();
        std::ranges::stable_sort(groups, std::greater(), &Members::size);
        for (std::size_t group = 0; group < groups.size(); ++group) {
            const Members reference = referenceOf(groups[group]);
            for (const std::size_t player : groups[group]) {
                players_[player].group = group;
                players_[player].rating = ratingOf(player, reference);
            }
        }
        for (const auto& [rules, advantage] : advantages_)
            ratings.advantages[rules] = estimateOf(advantage);
        // Ratings that are equal but for rounding stay in the order of the names.
        std::ranges::stable_sort(players_, {}, [](const PlayerRating& player) {
            return std::pair(player.group, -std::round(player.rating.elo * 1e3));
        });
        ratings.players = std::move(players_);
        return ratings;
    }

private:
    struct Advantage {
        std::size_t unknown = 0;
        bool fitted = true;
    };

    [[nodiscard]] std::map<std::string, Advantage> listAdvantages() const {
        std::map<std::string, Advantage> advantages;
        for (const auto& [meeting, counts] : results_)
            advantages.try_emplace(meeting.rules, Advantage{players_.size() + advantages.size(), !options_.advantage});
        return advantages;
    }

    [[nodiscard]] std::vector<Trials> listTrials(bool inOneClass) const {
        std::vector<Trials> all;
        for (const auto& [meeting, counts] : results_) {
            const Advantage advantage = advantages_.at(meeting.rules);
            const auto count = [&](std::size_t i) { return static_cast<double>(counts[i]); };
            const Trials trials{.plus = numberOf(players_, meeting.goats),
                                .minus = numberOf(players_, meeting.tigers),
                                .bonus = advantage.fitted ? std::optional(advantage.unknown) : std::nullopt,
                                .offset = options_.advantage.value_or(0) / eloPerUnit,
                                .games = count(0) + count(1) + count(2),
                                .points = (count(1) / 2) + count(2),
                                .squares = (count(1) / 4) + count(2)};
            if ((scored_.circleOf(trials.plus) == scored_.circleOf(trials.minus)) == inOneClass) all.push_back(trials);
        }
        return all;
    }

    [[nodiscard]] LogisticFit fitWithinClasses() {
        // Only differences count, so one player of each class is held at 0.
        std::vector<double> pulls(players_.size());
        for (const Members& members : scored_.circles())
            pulls[members.front()] = 1;
        pulls.resize(players_.size() + advantages_.size(), faintPull);
        for (;;) {
            LogisticFit fit(listTrials(true), pulls);
            bool settled = true;
            for (auto& [rules, advantage] : advantages_)
                if (advantage.fitted && fit.slack(advantage.unknown) > mostSlack) advantage.fitted = settled = false;
            if (settled) return fit;
        }
    }

    [[nodiscard]] LogisticFit fitBetweenClasses() const {
        std::vector<Trials> across = listTrials(false);
        std::map<std::pair<std::size_t, std::size_t>, double> games;
        for (Trials& trials : across) {
            trials.offset += within_.value(trials.plus) - within_.value(trials.minus);
            if (const auto bonus = std::exchange(trials.bonus, std::nullopt)) trials.offset += within_.value(*bonus);
            trials.plus = scored_.circleOf(trials.plus);
            trials.minus = scored_.circleOf(trials.minus);
            games[std::minmax(trials.plus, trials.minus)] += trials.games;
        }
        for (Trials& trials : across) {
            const double shareOfDraw = 0.5 * trials.games / games[std::minmax(trials.plus, trials.minus)];
            trials.squares = trials.points = std::abs(trials.points - shareOfDraw);
        }
        std::vector<double> pulls(scored_.circles().size());
        for (const Members& group : met_.circles())
            pulls[scored_.circleOf(group.front())] = 1;
        return {std::move(across), std::move(pulls)};
    }

    [[nodiscard]] bool isAnchor(std::size_t player) const { return players_[player].name == options_.anchor; }

    /// Those whose mean rating is fixed: the anchor, or else the largest class, or where all stand alone, everyone.
    [[nodiscard]] Members referenceOf(const Members& group) const {
        const Members* largestClass = nullptr;
        for (const std::size_t player : group) {
            if (isAnchor(player)) return {player};
            const Members& own = scored_.circles()[scored_.circleOf(player)];
            if (own.size() > (largestClass != nullptr ? largestClass->size() : 1)) largestClass = &own;
        }
        return largestClass != nullptr ? *largestClass : group;
    }

    [[nodiscard]] EloEstimate ratingOf(std::size_t player, const Members& reference) const {
        std::vector<double> ofPlayers(players_.size() + advantages_.size());
        std::vector<double> ofClasses(scored_.circles().size());
        double lead = 0;
        const auto count = [&](std::size_t who, double weight) {
            ofPlayers[who] += weight;
            ofClasses[scored_.circleOf(who)] += weight;
            lead += weight * (within_.value(who) + between_.value(scored_.circleOf(who)));
        };
        count(player, 1);
        for (const std::size_t other : reference)
            count(other, -1 / static_cast<double>(reference.size()));
        // What a class weighs as a whole is the second fit's to answer for.
        for (std::size_t each = 0; each < players_.size(); ++each) {
            const std::size_t own = scored_.circleOf(each);
            ofPlayers[each] -= ofClasses[own] / static_cast<double>(scored_.circles()[own].size());
        }

        EloEstimate rating = withInterval((isAnchor(reference.front()) ? options_.anchorElo : 0) + (lead * eloPerUnit),
                                          within_.variance(ofPlayers) + between_.variance(ofClasses));
        for (const std::size_t other : reference) {
            if (!scored_.leads(player, other)) rating.low = -unbounded;
            if (!scored_.leads(other, player)) rating.high = unbounded;
        }
        return rating;
    }

    [[nodiscard]] EloEstimate estimateOf(Advantage advantage) const {
        if (options_.advantage) return withInterval(*options_.advantage, 0);
        if (!advantage.fitted) return {0, -unbounded, unbounded};
        std::vector<double> weights(players_.size() + advantages_.size());
        weights[advantage.unknown] = 1;
        return withInterval(within_.value(advantage.unknown) * eloPerUnit, within_.variance(weights));
    }

    const MeetingResults& results_;
    const RatingOptions& options_;
    std::vector<PlayerRating> players_;
    Reach met_;    ///< its circles are the groups
    Reach scored_; ///< its circles are the classes
    std::map<std::string, Advantage> advantages_;
    LogisticFit within_;
    LogisticFit between_;
};

} // namespace

Result<Ratings> fitRatings(const MeetingResults& results, const RatingOptions& options) {
    std::vector<PlayerRating> players = listPlayers(results);
    if (players.size() > maxRatedPlayers)
        return error("the games have {} players, and at most {} can be rated", players.size(), maxRatedPlayers);
    if (options.anchor && std::ranges::count(players, *options.anchor, &PlayerRating::name) == 0) {
        std::vector<std::string_view> names(players.size());
        std::ranges::copy(players | std::views::transform(&PlayerRating::name), names.begin());
        return error("no player is called {}; there are {}", quote(*options.anchor),
                     excerpt(fmt::to_string(fmt::join(names, ", ")), 240));
    }
    return Rater(results, std::move(players), options).rate();
}

} // namespace bagh
