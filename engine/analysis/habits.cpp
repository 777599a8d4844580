#include "engine/analysis/habits.hpp"

#include "engine/analysis/motive.hpp"
#include "engine/game/moves.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <cmath>

namespace bagh {
namespace {

constexpr int sampledGames = 1000;
constexpr int manyConnections = 5;
constexpr int openingGoats = 6;
constexpr int lastGoats = 5;

/// One move, as a habit sees it.
struct Step {
    const Rules& rules;
    Position before;
    Move move;
    Position after = before.after(move);
    const Board& board = rules.board();

    [[nodiscard]] bool isSafe() const { return !canCapture(board, after); }
    [[nodiscard]] bool isCalm() const { return !canCapture(board, before); }
    [[nodiscard]] bool isOpening() const { return rules.goats() - before.hand < openingGoats; }
    [[nodiscard]] PointSet around() const { return board.neighbours(move.to()); }
    [[nodiscard]] bool leavesStart() const { return !move.isPlacement() && rules.start().tigers.contains(move.from()); }
    [[nodiscard]] Aim aim() const { return motiveOf(rules, before, move).aim; }

    /// Whether lines cross at the point, so that a goat there can be jumped in more than one direction.
    [[nodiscard]] bool isInner() const {
        int ways = 0;
        for (const Point from : around())
            ways += board.landings(from, PointSet::of(move.to())).size();
        return ways > 2;
    }
};

struct Habit {
    std::string_view name;
    Side side;
    bool (*applies)(const Step&);
    bool (*follows)(const Step&);
};

constexpr std::array<Habit, 10> habits{{
    {"connections", Side::tigers, [](const Step& s) { return s.isCalm(); },
     [](const Step& s) { return s.around().size() >= manyConnections; }},
    {"hang", Side::goats, [](const Step&) { return true; }, [](const Step& s) { return s.isSafe(); }},
    {"walls", Side::goats, [](const Step& s) { return s.isSafe(); },
     [](const Step& s) { return (s.around() & s.after.goats).size() >= 2; }},
    {"early_centre", Side::goats, [](const Step& s) { return s.isSafe() && s.isOpening(); },
     [](const Step& s) { return s.isInner(); }},
    {"squeeze", Side::goats, [](const Step& s) { return s.isSafe() && s.isCalm() && !s.isOpening(); },
     [](const Step& s) { return s.aim() != Aim::safe; }},
    {"corners", Side::tigers, [](const Step& s) { return s.isCalm(); }, [](const Step& s) { return s.leavesStart(); }},
    {"fork", Side::tigers, [](const Step& s) { return s.isCalm(); },
     [](const Step& s) { return s.aim() == Aim::fork; }},
    {"spread", Side::tigers, [](const Step& s) { return s.isCalm(); },
     [](const Step& s) { return (s.around() & s.after.tigers).empty(); }},
    {"capture", Side::tigers, [](const Step&) { return true; }, [](const Step& s) { return s.move.isCapture(); }},
    {"press", Side::tigers, [](const Step& s) { return s.isCalm() && s.before.hand > 0 && s.before.hand <= lastGoats; },
     [](const Step& s) { return !s.isSafe(); }},
}};

} // namespace

Result<std::vector<Sample>> habitSamples(const Tables& tables) {
    std::vector<Sample> samples;
    Random random(1);
    for (int game = 0; game < sampledGames; ++game) {
        const auto drawn = drawSamples(tables.rules(), tables, {}, random);
        if (!drawn) return drawn.error();
        samples.insert(samples.end(), drawn->begin(), drawn->end());
    }
    return samples;
}

Result<HabitScore> scoreHabit(std::string_view name, const Rules& rules, std::span<const Sample> samples) {
    // NOLINTNEXTLINE(readability-qualified-auto): a pointer only in some libraries
    const auto habit = std::ranges::find(habits, name, &Habit::name);
    if (habit == habits.end()) return error("there is no habit {}", quote(name));

    int positions = 0;
    std::array<double, 2> shares{}; // of wrong moves: by whether they follow the habit
    for (const auto& [position, valuation] : samples) {
        if (position.side != habit->side) continue;
        std::array<int, 2> moves{};
        std::array<int, 2> wrong{};
        for (const auto& [move, value] : valuation.moves) {
            const Step step{rules, position, move};
            if (!habit->applies(step)) continue;
            const std::size_t kind = habit->follows(step) ? 1 : 0;
            ++moves[kind];
            wrong[kind] += value.verdict < valuation.value.verdict ? 1 : 0;
        }
        if (moves[0] == 0 || moves[1] == 0 || wrong[0] + wrong[1] == 0) continue;
        ++positions;
        for (std::size_t kind = 0; kind < shares.size(); ++kind)
            shares[kind] += static_cast<double>(wrong[kind]) / moves[kind];
    }
    const auto percent = [&](double sum) { return static_cast<int>(std::lround(100 * sum / std::max(positions, 1))); };
    return HabitScore{positions, percent(shares[1]), percent(shares[0])};
}

} // namespace bagh
