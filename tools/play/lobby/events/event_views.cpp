#include "tools/play/lobby/events/event_views.hpp"

#include "tools/play/lobby/views.hpp"

namespace bagh::views {
namespace {

Json roundOf(const Event& event, std::size_t index) {
    const Round& round = event.rounds[index];
    Json games = Json::array();
    for (const EventGame& game : round.games)
        games.push_back({{"goats", game.goats},
                         {"tigers", game.tigers},
                         {"result", outcomeName(game.result)},
                         {"ruling", rulingNames[static_cast<std::size_t>(game.ruling)]}});
    return {{"number", index + 1}, {"games", std::move(games)}, {"byes", round.byes}};
}

} // namespace

Json event(const Event& event, bool forHost) {
    Json standings = Json::array();
    for (const Placing& row : event.standings())
        standings.push_back({{"player", row.player},
                             {"name", event.entrants[row.player].name},
                             {"left", event.entrants[row.player].hasLeft},
                             {"rank", row.rank},
                             {"points", row.points},
                             {"tie_break", row.tieBreak},
                             {"games", row.games}});
    Json rounds = Json::array();
    for (std::size_t index = 0; index < event.rounds.size(); ++index)
        if (forHost || index + 1 == event.rounds.size()) rounds.push_back(roundOf(event, index));
    const auto objection = event.objectionToRound();
    return {{"code", event.code},
            {"title", event.title},
            {"system", pairingSystemNames[static_cast<std::size_t>(event.system)]},
            {"clock", event.clock ? event.clock->json() : Json()},
            {"is_host", forHost},
            {"finished", event.isFinished},
            {"in_play", event.isInPlay()},
            {"round", event.rounds.size()},
            {"objection", objection ? phrase(objection->phrase()) : Json()},
            {"standings", std::move(standings)},
            {"rounds", std::move(rounds)}};
}

std::string eventRecords(const Event& event) {
    std::string records;
    for (const Round& round : event.rounds) {
        for (const EventGame& game : round.games) {
            if (game.record.empty() || game.ruling != Ruling::host) {
                records += game.record;
                continue;
            }
            Record record = importRecord(game.record, {}).record;
            if (record.outcome != game.result)
                setTag(record.tags, {"HostResult", std::string(formatOutcome(game.result))});
            records += formatRecord(record);
        }
    }
    return records;
}

} // namespace bagh::views
