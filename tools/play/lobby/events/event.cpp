#include "tools/play/lobby/events/event.hpp"

#include "engine/support/text.hpp"

#include <algorithm>

namespace bagh {
namespace {

/// As for two wins. In a round robin all play the same number of games, so there a bye counts nothing.
constexpr double swissByePoints = 2;

double goatsPoints(GameOutcome result) {
    if (result == GameOutcome::draw) return 0.5;
    return result == GameOutcome::goats ? 1 : 0;
}

/// Calls `visit` with a player, the opponent and the player's points, twice for each result.
void forEachScore(const std::vector<Round>& rounds,
                  const std::function<void(std::size_t, std::size_t, double)>& visit) {
    for (const Round& round : rounds) {
        for (const EventGame& game : round.games) {
            if (game.result == GameOutcome::none) continue;
            visit(game.goats, game.tigers, goatsPoints(game.result));
            visit(game.tigers, game.goats, 1 - goatsPoints(game.result));
        }
    }
}

} // namespace

std::optional<std::size_t> Event::playerWith(std::string_view token) const {
    for (std::size_t player = 0; player < entrants.size(); ++player)
        if (isSameSecret(entrants[player].token, token)) return player;
    return std::nullopt;
}

bool Event::isInPlay() const {
    return !rounds.empty() && std::ranges::count(rounds.back().games, GameOutcome::none, &EventGame::result) > 0;
}

std::vector<Placing> Event::standings() const {
    std::vector<Placing> table;
    while (table.size() < entrants.size())
        table.push_back({table.size()});
    for (const Round& round : rounds)
        for (const std::size_t player : round.byes)
            table[player].points += system == PairingSystem::swiss ? swissByePoints : 0;
    forEachScore(rounds, [&](std::size_t player, std::size_t, double points) {
        table[player].points += points;
        ++table[player].games;
    });
    forEachScore(rounds, [&](std::size_t player, std::size_t other, double points) {
        table[player].tieBreak += points * table[other].points;
    });

    std::erase_if(table, [&](const Placing& row) { return entrants[row.player].hasLeft && row.games == 0; });
    const auto merit = [](const Placing& row) { return std::pair(row.points, row.tieBreak); };
    std::ranges::stable_sort(table, std::greater(), merit);
    for (std::size_t at = 1; at < table.size(); ++at)
        table[at].rank = merit(table[at]) == merit(table[at - 1]) ? table[at - 1].rank : at + 1;
    return table;
}

std::vector<std::size_t> Event::activePlayers() const {
    std::vector<std::size_t> players;
    for (const Placing& row : standings())
        if (!entrants[row.player].hasLeft) players.push_back(row.player);
    return players;
}

std::vector<Pairings> Event::pairingsSoFar() const {
    std::vector<Pairings> all;
    for (const Round& round : rounds) {
        Pairings& pairings = all.emplace_back(Pairings{.byes = round.byes});
        for (std::size_t game = 0; game < round.games.size(); game += 2)
            pairings.pairs.emplace_back(round.games[game].goats, round.games[game].tigers);
    }
    return all;
}

std::optional<Refusal> Event::objectionToRound() const {
    if (isFinished) return Refusal("event_over");
    if (isInPlay()) return Refusal("round_in_play");
    const std::vector<std::size_t> players = activePlayers();
    if (players.size() < 2) return Refusal("too_few_players");

    std::size_t games = 0;
    std::size_t amongActive = 0;
    for (const Round& round : rounds) {
        games += round.games.size();
        for (const EventGame& game : round.games)
            amongActive += entrants[game.goats].hasLeft || entrants[game.tigers].hasLeft ? 0U : 1U;
    }
    if (system == PairingSystem::roundRobin && amongActive == players.size() * (players.size() - 1))
        return Refusal("all_have_met");
    if (games + players.size() > maxEventGames) return Refusal("event_too_long", maxEventGames);
    return std::nullopt;
}

void Event::enter(const std::string& name, const std::string& token) {
    if (isFinished) throw Refusal("event_over");
    if (const auto known = playerWith(token)) {
        if (entrants[*known].wasRemoved) throw Refusal("removed");
        entrants[*known].hasLeft = false;
        return;
    }
    if (name.empty()) throw Refusal("no_name");
    for (const Placing& row : standings())
        if (equalsIgnoreCase(entrants[row.player].name, name)) throw Refusal("name_taken");
    if (entrants.size() >= maxEntrants) throw Refusal("event_full", maxEntrants);
    entrants.push_back({name, token});
}

void Event::withdraw(std::size_t player, bool byHost) {
    if (isFinished) throw Refusal("event_over");
    entrants[player].hasLeft = true;
    entrants[player].wasRemoved = entrants[player].wasRemoved || byHost;
    if (rounds.empty()) return;
    for (EventGame& game : rounds.back().games) {
        if (game.result != GameOutcome::none || (game.goats != player && game.tigers != player)) continue;
        game.result = game.goats == player ? GameOutcome::tigers : GameOutcome::goats;
        game.ruling = Ruling::forfeit;
    }
}

void Event::startRound() {
    if (const auto objection = objectionToRound()) throw Refusal(*objection);
    const Pairings pairings = system == PairingSystem::swiss ? pairSwiss(activePlayers(), pairingsSoFar())
                                                             : pairRoundRobin(activePlayers(), pairingsSoFar());
    Round& round = rounds.emplace_back(Round{.byes = pairings.byes});
    for (const auto& [first, second] : pairings.pairs) {
        round.games.push_back({first, second});
        round.games.push_back({second, first});
    }
}

void Event::finish() {
    if (isInPlay()) throw Refusal("round_in_play");
    isFinished = true;
}

} // namespace bagh
