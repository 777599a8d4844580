#include "tools/play/lobby/events/pairing.hpp"

// Boost 1.74 does not know that libc++ has dropped std::unary_function.
#define BOOST_NO_CXX98_FUNCTION_BASE
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/max_cardinality_matching.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace bagh {
namespace {

using Field = std::vector<std::size_t>;

Field without(Field field, std::size_t player) {
    std::erase(field, player);
    return field;
}

class Meetings {
public:
    explicit Meetings(const std::vector<Pairings>& rounds) {
        for (const Pairings& round : rounds) {
            for (const auto& [first, second] : round.pairs)
                met_.insert(std::minmax(first, second));
            for (const std::size_t player : round.byes)
                ++byes_[player];
        }
    }

    [[nodiscard]] bool haveMet(std::size_t a, std::size_t b) const { return met_.contains(std::minmax(a, b)); }
    [[nodiscard]] int byesOf(std::size_t player) const { return byes_.contains(player) ? byes_.at(player) : 0; }

    [[nodiscard]] std::size_t mostNewPairs(const Field& field) const {
        boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> strangers(field.size());
        for (std::size_t a = 0; a < field.size(); ++a)
            for (std::size_t b = 0; b < a; ++b)
                if (!haveMet(field[a], field[b])) boost::add_edge(a, b, strangers);
        std::vector<std::size_t> mates(field.size());
        boost::edmonds_maximum_cardinality_matching(strangers, mates.data());
        return boost::matching_size(strangers, mates.data());
    }

    /// As many as there can be, each as near the front as that allows. Those who are left over are its byes.
    [[nodiscard]] Pairings newPairs(Field field) const {
        Pairings found;
        const std::size_t wanted = mostNewPairs(field);
        while (!field.empty()) {
            const std::size_t first = field.front();
            field.erase(field.begin());
            const auto second = std::ranges::find_if(field, [&](std::size_t other) {
                return !haveMet(first, other) && found.pairs.size() + 1 + mostNewPairs(without(field, other)) == wanted;
            });
            if (second == field.end()) {
                found.byes.push_back(first);
                continue;
            }
            found.pairs.emplace_back(first, *second);
            field.erase(second);
        }
        return found;
    }

private:
    std::set<std::pair<std::size_t, std::size_t>> met_;
    std::map<std::size_t, int> byes_;
};

std::size_t chooseBye(const Field& field, const Meetings& meetings) {
    Field candidates(field.rbegin(), field.rend());
    const int fewest = meetings.byesOf(std::ranges::min(field, {}, [&](std::size_t p) { return meetings.byesOf(p); }));
    std::erase_if(candidates, [&](std::size_t player) { return meetings.byesOf(player) > fewest; });
    std::size_t best = candidates.front();
    std::size_t mostPairs = 0;
    for (const std::size_t player : candidates) {
        if (const std::size_t pairs = meetings.mostNewPairs(without(field, player)); pairs > mostPairs) {
            best = player;
            mostPairs = pairs;
        }
        if (mostPairs == field.size() / 2) break;
    }
    return best;
}

/// The players stand in a ring of odd size, and each round mirrors it about another of them, who meets the one left
/// outside or sits out.
Pairings roundOfCircle(const Field& field, std::size_t round) {
    const std::size_t ring = field.size() - 1 + (field.size() % 2);
    Pairings found;
    if (round >= ring) return found;
    if (ring == field.size())
        found.byes.push_back(field[round]);
    else
        found.pairs.emplace_back(field[round], field.back());
    for (std::size_t step = 1; step <= ring / 2; ++step)
        found.pairs.emplace_back(field[(round + step) % ring], field[(round + ring - step) % ring]);
    return found;
}

} // namespace

Pairings pairSwiss(const std::vector<std::size_t>& players, const std::vector<Pairings>& earlier) {
    const Meetings meetings(earlier);
    Field byes;
    if (players.size() % 2 == 1) byes.push_back(chooseBye(players, meetings));
    Pairings found = meetings.newPairs(byes.empty() ? players : without(players, byes.front()));
    for (std::size_t at = 0; at + 1 < found.byes.size(); at += 2)
        found.pairs.emplace_back(found.byes[at], found.byes[at + 1]);
    found.byes = std::move(byes);
    return found;
}

Pairings pairRoundRobin(std::vector<std::size_t> players, const std::vector<Pairings>& earlier) {
    if (players.size() < 2) return {};
    std::ranges::sort(players);
    bool followsCircle = true;
    for (std::size_t round = 0; round < earlier.size(); ++round)
        followsCircle = followsCircle && earlier[round].pairs == roundOfCircle(players, round).pairs;
    if (followsCircle) return roundOfCircle(players, earlier.size());

    const Meetings meetings(earlier);
    std::ranges::stable_sort(players, std::greater(), [&](std::size_t player) { return meetings.byesOf(player); });
    return meetings.newPairs(std::move(players));
}

} // namespace bagh
