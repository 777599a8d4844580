#include "tools/play/lobby/events/saved_event.hpp"

#include "engine/support/text.hpp"
#include "protocol/views/json.hpp"

namespace bagh {
namespace {

/// `Fields` takes only small objects, so each of the event's is read by itself.
Fields fieldsOf(const Json& object) {
    return Fields(formatJson(object));
}

Json roundJson(const Round& round) {
    Json games = Json::array();
    for (const EventGame& game : round.games)
        games.push_back({{"goats", game.goats},
                         {"tigers", game.tigers},
                         {"result", outcomeName(game.result)},
                         {"ruling", rulingNames[static_cast<std::size_t>(game.ruling)]},
                         {"room", game.room},
                         {"record", game.record}});
    return {{"games", std::move(games)}, {"byes", round.byes}};
}

Round readRound(const Json& saved, std::size_t entrants) {
    const auto player = [&](const Json& number) {
        if (number.get<std::size_t>() >= entrants) throw Refusal("bad_field");
        return number.get<std::size_t>();
    };
    Round round;
    for (const Json& item : saved.at("games")) {
        const Fields game = fieldsOf(item);
        round.games.push_back({player(item.at("goats")), player(item.at("tigers")),
                               game.choice<GameOutcome>("result", outcomeNames),
                               game.choice<Ruling>("ruling", rulingNames), game.text("room"), game.text("record")});
    }
    for (const Json& number : saved.at("byes"))
        round.byes.push_back(player(number));
    return round;
}

Event readEvent(const Json& saved) {
    const Fields head = fieldsOf(saved.at("head"));
    Event event{importRecord(head.text("rules"), {}).record.game.rules(),
                ClockSetting::askedFor(head),
                head.choice<PairingSystem>("system", pairingSystemNames),
                head.text("title"),
                head.text("host_token"),
                head.text("code")};
    event.isFinished = head.flag("finished");
    event.touched = head.number("touched", 0, INT64_MAX);
    for (const Json& item : saved.at("entrants")) {
        const Fields entrant = fieldsOf(item);
        event.entrants.push_back(
            {entrant.text("name"), entrant.text("token"), entrant.flag("left"), entrant.flag("removed")});
    }
    for (const Json& round : saved.at("rounds"))
        event.rounds.push_back(readRound(round, event.entrants.size()));
    return event;
}

} // namespace

std::string formatEvent(const Event& event) {
    Json entrants = Json::array();
    for (const auto& [name, token, hasLeft, wasRemoved] : event.entrants)
        entrants.push_back({{"name", name}, {"token", token}, {"left", hasLeft}, {"removed", wasRemoved}});
    Json rounds = Json::array();
    for (const Round& round : event.rounds)
        rounds.push_back(roundJson(round));
    const Json head{{"code", event.code},
                    {"title", event.title},
                    {"host_token", event.hostToken},
                    {"system", pairingSystemNames[static_cast<std::size_t>(event.system)]},
                    {"rules", formatRecord({Game(event.rules)})},
                    {"clock", event.clock ? event.clock->json() : Json()},
                    {"finished", event.isFinished},
                    {"touched", event.touched}};
    return formatJson({{"event_format", savedEventVersion},
                       {"head", head},
                       {"entrants", std::move(entrants)},
                       {"rounds", std::move(rounds)}});
}

bool isSavedEvent(std::string_view line) {
    return line.starts_with(R"({"event_format":)");
}

Result<Event> parseEvent(std::string_view line) {
    try {
        const Json saved = Json::parse(line);
        if (auto known = checkVersion(std::to_string(saved.at("event_format").get<int>()), savedEventVersion); !known)
            return known.error();
        return readEvent(saved);
    } catch (const Json::exception&) {
        return error("it is damaged");
    } catch (const Refusal&) {
        return error("it is damaged");
    }
}

} // namespace bagh
