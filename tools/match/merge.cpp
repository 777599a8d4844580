#include "tools/match/merge.hpp"

#include "engine/support/text.hpp"
#include "tools/cli/record_input.hpp"
#include "tools/match/differences.hpp"
#include "tools/match/game_file.hpp"

namespace bagh {
namespace {

class Merger {
public:
    void add(const std::string& path, const RecordEntry& entry) {
        const std::string place = fmt::format("{}, game {}", excerpt(path, 160), entry.number);
        const auto facts = readMatchGame(entry);
        if (!facts) {
            printError(error("{}: {}", place, facts.error().message));
            skippedAny_ = true;
            return;
        }
        if (texts_.empty()) {
            first_ = *facts;
            standings_ = Standings(facts->engines);
        }
        if (facts->matchId != first_.matchId || facts->engines != first_.engines || facts->format != first_.format) {
            MatchDifferences differences;
            differences.add(*facts, first_);
            fail(error("{} is from another match: shards must have the same engines, settings, limits, rules, "
                       "openings, tables and --seed{}",
                       place,
                       differences.text().empty() ? ""
                                                  : ", and it differs from the first game in " + differences.text()));
        }
        gamesPerPairing_ = std::max(gamesPerPairing_, facts->gamesPerPairing);

        const std::string text = formatRecord(*entry.record);
        const auto [kept, isNew] = texts_.emplace(facts->fixture.number, text);
        if (isNew)
            standings_.add(*facts);
        else if (kept->second != text)
            printNote(fmt::format("Note: {} plays round {} again, and is left out.", place, facts->fixture.number));
    }

    Merged finish(const std::optional<std::string>& out, const std::optional<Sprt>& sprt) {
        if (texts_.empty()) fail({"there are no games to merge"});
        if (sprt && first_.engines > 2)
            failUsage(error("--sprt compares two engines, and these games are of {}", first_.engines));
        const Schedule schedule(first_.engines, gamesPerPairing_, first_.format);
        std::int64_t missing = schedule.after(0);
        while (texts_.contains(missing))
            missing = schedule.after(missing);
        const bool enough = missing == 0 || (sprt && sprt->verdict(standings_.total(0).pairs) != "none");
        const Error shortfall = error("only {} of the match's {} games are here; the first one missing is {}",
                                      texts_.size(), schedule.games(), missing);
        if (!enough)
            printError(shortfall);
        else if (missing != 0)
            printNote(fmt::format("Note: {}.", shortfall.message));
        if (out) {
            // In one piece, so that a fault leaves no file that looks whole.
            std::string all;
            for (const auto& [number, text] : texts_)
                all += text;
            GameFile file(*out, GameFile::Purpose::merge);
            file.add(all);
            file.finish();
        }
        return {std::move(standings_), enough && !skippedAny_};
    }

private:
    GameFacts first_;
    std::int64_t gamesPerPairing_ = 0;
    std::map<std::int64_t, std::string> texts_; ///< by the games' numbers
    Standings standings_{0};
    bool skippedAny_ = false;
};

} // namespace

Merged mergeMatch(std::span<const std::string> paths, const std::optional<std::string>& out,
                  const std::optional<Sprt>& sprt) {
    Merger merger;
    for (const std::string& path : paths) {
        RecordStream stream(path, {});
        while (const auto entry = stream.next())
            merger.add(path, *entry);
    }
    return merger.finish(out, sprt);
}

} // namespace bagh
