#include "tools/match/runner.hpp"

#include "engine/analysis/errors.hpp"
#include "tools/match/differences.hpp"
#include "tools/match/identity.hpp"
#include "tools/match/summary.hpp"

#include <fmt/format.h>

#include <mutex>

namespace bagh {
namespace {

class Runner {
public:
    Runner(const MatchPlan& plan, Roster& roster, Openings& openings, GameFile* file)
        : plan_(plan), roster_(roster), openings_(openings), file_(file),
          matchId_(identifyMatch(plan, roster, openings)), settings_(describeSharedSettings(plan, roster, openings)),
          standings_(plan.schedule.engines()) {}

    Standings run() {
        if (file_ != nullptr) adoptEarlier();
        // The games that were under way when the test was decided can undecide it again.
        do {
            roster_.run([&](Players& players) {
                const auto fixture = takeFixture();
                if (fixture) play(*fixture, players);
                return fixture.has_value();
            });
        } while (next_ != 0 && !isDecided());
        return std::move(standings_);
    }

private:
    /// All that is known of a game before it is played.
    [[nodiscard]] GameFacts factsBefore(const Fixture& fixture) const {
        GameFacts facts{.matchId = matchId_,
                        .seed = plan_.seed,
                        .engines = plan_.schedule.engines(),
                        .gamesPerPairing = plan_.schedule.gamesPerPairing(),
                        .format = plan_.schedule.format(),
                        .settings = settings_,
                        .fixture = fixture};
        facts.setRules(plan_.rules);
        for (const Side side : bothSides) {
            const EngineSpec& engine = roster_.engines()[fixture.engines[side]];
            facts.seats[side] = {engine.name, formatLimits(engine.limits), describeEngineSettings(engine)};
        }
        return facts;
    }

    [[noreturn]] void refuseToResume() const {
        MatchDifferences differences;
        for (const GameFacts& game : file_->earlier()) {
            Fixture fixture = game.fixture;
            for (const Side side : bothSides)
                fixture.engines[side] = std::min(fixture.engines[side], plan_.schedule.engines() - 1);
            differences.add(game, factsBefore(fixture));
        }
        if (const std::string text = differences.text(); !text.empty())
            fail(error("cannot resume: the file's games differ from this match in {}", text));
        fail({"cannot resume: the file's games had other engines, settings, limits, rules, openings, tables or "
              "another --seed, and its tags do not show which"});
    }

    void adoptEarlier() {
        for (const GameFacts& game : file_->earlier()) {
            if (game.matchId != matchId_ || game.engines != plan_.schedule.engines() ||
                game.format != plan_.schedule.format())
                refuseToResume();
            if (!standings_.has(game.fixture.number)) standings_.add(game);
        }
        if (standings_.games() > 0) printNote(fmt::format("Resuming after {} games.", standings_.games()));
    }

    /// A shard sees too few of the games to stop the test.
    [[nodiscard]] bool isDecided() const {
        return plan_.sprt && plan_.shard.count == 1 && plan_.sprt->verdict(standings_.total(0).pairs) != "none";
    }

    std::optional<Fixture> takeFixture() {
        const std::scoped_lock lock(mutex_);
        for (; next_ != 0; next_ = plan_.schedule.after(next_)) {
            const Fixture fixture = plan_.schedule.fixture(next_);
            if (!plan_.shard.holds(fixture) || standings_.has(next_)) continue;
            if (next_ % 2 == 1 && !standings_.has(next_ + 1) && isDecided()) break;
            next_ = plan_.schedule.after(next_);
            return fixture;
        }
        return std::nullopt;
    }

    void play(const Fixture& fixture, Players& players) {
        Game opening = openings_.forRound(fixture.round);
        const std::size_t openingPlies = opening.moves().size();
        Random seeds(plan_.seed ^ scramble(static_cast<std::uint64_t>(fixture.number)));
        BySide<Contestant> contestants;
        for (const Side side : bothSides) {
            const EngineSpec& engine = roster_.engines()[fixture.engines[side]];
            contestants[side] = {players[fixture.engines[side]].get(), engine.name, engine.limits, seeds.next()};
        }
        PlayedGame played =
            refereeGame(std::move(opening), contestants, plan_.referee, fmt::format("game {}", fixture.number));

        GameFacts facts = factsBefore(fixture);
        facts.openingPlies = static_cast<std::int64_t>(openingPlies);
        facts.outcome = played.record.outcome;
        facts.termination = played.termination;
        facts.reason = played.reason;
        for (const Side side : bothSides)
            if (const auto least = played.leastTime[side]) facts.seats[side].leastTimeMs = least->count();
        addErrors(facts, played.record.game);
        played.record.tags = matchTags(facts);
        save(facts, played.record);
    }

    void addErrors(GameFacts& facts, const Game& game) {
        if (!plan_.tables) return;
        const auto errors = findErrors(game, *plan_.tables, static_cast<std::size_t>(facts.openingPlies));
        if (!errors) {
            if (!tableFaultNoted_.exchange(true)) printError(errors.error());
            return;
        }
        for (const Side side : bothSides)
            facts.seats[side].errors =
                std::ranges::count(*errors, side, [&](std::size_t ply) { return game.positions()[ply].side; });
    }

    void save(const GameFacts& facts, const Record& record) {
        const std::string text = formatRecord(record);
        const std::scoped_lock lock(mutex_);
        if (file_ != nullptr) file_->add(text);
        standings_.add(facts);
        if (plan_.json) printLine(gameJson(facts, record.game));
        if (!plan_.json || facts.isForfeit()) printNote(describeGame(facts, standings_, plan_.sprt));
    }

    const MatchPlan& plan_;
    Roster& roster_;
    Openings& openings_;
    GameFile* file_;
    std::string matchId_;
    std::string settings_;
    std::atomic<bool> tableFaultNoted_ = false;

    std::mutex mutex_;
    Standings standings_;
    std::int64_t next_ = 1; ///< 0 after the last game
};

} // namespace

Standings runMatch(const MatchPlan& plan, Roster& roster, Openings& openings, GameFile* file) {
    return Runner(plan, roster, openings, file).run();
}

} // namespace bagh
