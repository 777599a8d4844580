#include "tools/play/lobby/events/events.hpp"

#include "engine/support/text.hpp"
#include "tools/play/lobby/events/event_views.hpp"
#include "tools/play/lobby/events/saved_event.hpp"
#include "tools/play/lobby/views.hpp"

#include <algorithm>

namespace bagh {
namespace {

/// A request's number for one of `count` things, from `first`, as an index.
std::size_t indexIn(const Fields& request, std::string_view key, std::size_t count, std::int64_t first = 0) {
    return static_cast<std::size_t>(request.number(key, first, first + static_cast<std::int64_t>(count) - 1) - first);
}

void applyHostsAction(Event& event, const Fields& request, std::string_view type) {
    if (type == "event_round") {
        // A request that is sent again names a round that has begun.
        if (request.number("round", 1, INT32_MAX) > std::ssize(event.rounds)) event.startRound();
    } else if (type == "event_result") {
        Round& round = event.rounds[indexIn(request, "round", event.rounds.size(), 1)];
        EventGame& game = round.games[indexIn(request, "game", round.games.size())];
        game.result = request.choice<GameOutcome>("result", outcomeNames);
        game.ruling = Ruling::host;
        if (game.result == GameOutcome::none) throw Refusal("bad_field", {{"field", "result"}});
    } else if (type == "event_dismiss") {
        event.withdraw(indexIn(request, "player", event.entrants.size()), true);
    } else if (type == "event_finish") {
        event.finish();
    } else {
        throw Refusal("unknown_request", {{"name", excerpt(type, 40)}});
    }
}

Room newRoom(const Event& event, std::size_t index) {
    const EventGame& game = event.rounds.back().games[index];
    Room room{.game = Game(event.rules), .company = Company::distant, .code = game.room, .event = event.code};
    room.seat(Side::goats) = {event.entrants[game.goats].name, event.entrants[game.goats].token};
    room.seat(Side::tigers) = {event.entrants[game.tigers].name, event.entrants[game.tigers].token};
    if (event.clock) room.clock = RoomClock(*event.clock);
    if (!event.title.empty()) room.tags.push_back({"Event", event.title});
    room.tags.push_back({"Round", fmt::format("{}.{}", event.rounds.size(), (index % 2) + 1)});
    return room;
}

} // namespace

Events::Events(LobbyState& state, Referee& referee) : state_(state), referee_(referee) {
    referee_.onEventGame = [this](const Rooms::Entry& room) { noteChange(room); };
}

Status Events::restore(std::string_view line) {
    const Result<Event> event = parseEvent(line);
    if (!event) return event.error();
    entries_.insert_or_assign(event->code, Entry{*event});
    return {};
}

Json Events::answer(Client& client, const Fields& request) {
    if (!state_.options.hasDistantPlay) throw Refusal("no_distant_play");
    const std::string type = request.text("type");
    if (type == "event_create") return create(client, request);
    Entry& entry = find(client, request);
    if (type == "event") return follow(client, entry, request);
    if (type == "event_records") return {{"records", views::eventRecords(entry.event)}};

    Event event = entry.event;
    Json reply = Json::object();
    if (type == "event_enter") {
        const std::string token = requestedToken(state_, request);
        event.enter(tidyName(request.text("name", "")), token);
        reply["token"] = token;
    } else if (type == "event_leave") {
        const auto player = event.playerWith(request.text("token"));
        if (!player) throw Refusal("not_entered");
        event.withdraw(*player, false);
    } else if (!isSameSecret(event.hostToken, request.text("host_token", ""))) {
        throw Refusal("not_host");
    } else if (type == "event_remove") {
        remove(event.code);
        return reply;
    } else {
        applyHostsAction(event, request, type);
    }
    save(entry, std::move(event));
    catchUp(entry);
    announce(entry.event);
    return reply;
}

Json Events::create(Client& client, const Fields& request) {
    Event event{requestedRules(state_, request), ClockSetting::askedFor(request),
                request.choice<PairingSystem>("system", pairingSystemNames), tidyName(request.text("title", "")),
                requestedToken(state_, request, "host_token")};
    if (const auto flaw = flawIn(event.rules)) throw Refusal(*flaw);
    if (Game(event.rules).isOver()) throw Refusal("game_over");
    for (const auto& [code, earlier] : entries_)
        if (isSameSecret(earlier.event.hostToken, event.hostToken))
            return {{"code", code}, {"host_token", event.hostToken}};

    const std::string guest = client.visitor.isOwner ? "" : client.visitor.address;
    makeSpace(guest);
    while (event.code.empty() || entries_.contains(event.code))
        event.code = state_.rooms.randomText(eventCodeLength);
    Entry entry{event, guest};
    save(entry, event);
    entries_.emplace(event.code, std::move(entry));
    return {{"code", event.code}, {"host_token", event.hostToken}};
}

/// An event is all of a club's results, so it gives way only when it has long been idle.
void Events::makeSpace(const std::string& guest) {
    const auto isIdle = [&](const Event& event) { return state_.host.now() - event.touched > secondsToHoldRoom; };
    const auto going = std::ranges::count_if(
        entries_, [&](const auto& item) { return item.second.creator == guest && !isIdle(item.second.event); });
    if (!guest.empty() && std::cmp_greater_equal(going, maxEventsPerGuest))
        throw Refusal("too_many_events", maxEventsPerGuest);
    if (entries_.size() < maxEvents) return;
    const auto oldest =
        std::ranges::min_element(entries_, {}, [](const auto& item) { return item.second.event.touched; });
    if (!isIdle(oldest->second.event)) throw Refusal("too_many_events", maxEvents);
    remove(std::string(oldest->first));
}

Events::Entry& Events::find(const Client& client, const Fields& request) {
    const auto found = entries_.find(plainCode(request.text("code")));
    const bool belongs =
        found != entries_.end() && (found->second.event.playerWith(request.text("token", "")) ||
                                    isSameSecret(found->second.event.hostToken, request.text("host_token", "")));
    if (!belongs) state_.longGuesses.admit(client.visitor, state_.host.now());
    if (found != entries_.end()) return found->second;
    state_.longGuesses.countWrong(client.visitor, state_.host.now());
    throw Refusal("no_event");
}

Json Events::follow(Client& client, const Entry& entry, const Fields& request) {
    const Event& event = entry.event;
    client.following = {event.code, request.text("token", ""), request.text("host_token", ""),
                        request.has("boards") && request.flag("boards")};
    const bool isHost = isSameSecret(event.hostToken, client.following.hostToken);
    return {{"rules", views::rules(event.rules)}, {"event", viewFor(client, event, views::event(event, isHost))}};
}

void Events::remove(const std::string& code) {
    if (!state_.host.store(std::array{SavedGame{code, ""}})) throw Refusal("not_saved");
    entries_.erase(code);
    for (const auto& [id, client] : state_.clients)
        if (client.following.code == code) state_.clients.tell(id, {{"news", "gone"}, {"code", code}});
}

void Events::tidy() {
    std::vector<std::string> expired;
    for (auto& [code, entry] : entries_) {
        if (state_.host.now() - entry.event.touched > secondsToKeepRoom)
            expired.push_back(code);
        else if (catchUp(entry))
            announce(entry.event);
    }
    for (const std::string& code : expired)
        if (state_.host.store(std::array{SavedGame{code, ""}})) entries_.erase(code);
}

void Events::save(Entry& entry, Event event) {
    event.touched = state_.host.now();
    if (!state_.host.store(std::array{SavedGame{event.code, formatEvent(event)}})) throw Refusal("not_saved");
    entry.event = std::move(event);
}

void Events::noteChange(const Rooms::Entry& room) {
    const auto found = entries_.find(room.room.event);
    if (found == entries_.end() || isCatchingUp_) return;
    const Json news{{"news", "board"}, {"game", referee_.spectatorsView(room)}};
    for (const auto& [id, client] : state_.clients)
        if (client.following.wantsBoards && client.following.code == found->first) state_.clients.tell(id, news);
    if (room.room.isOver() && catchUp(found->second)) announce(found->second.event);
}

bool Events::catchUp(Entry& entry) {
    if (entry.event.rounds.empty()) return false;
    bool hasChanged = false;
    isCatchingUp_ = true;
    try {
        hasChanged = takeResults(entry);
        hasChanged = openRooms(entry) || hasChanged;
    } catch (const Refusal& refusal) {
        for (const auto& [id, client] : state_.clients)
            if (client.following.code == entry.event.code) state_.clients.tellTrouble(id, refusal);
    }
    isCatchingUp_ = false;
    return hasChanged;
}

bool Events::takeResults(Entry& entry) {
    Round round = entry.event.rounds.back();
    bool hasChanged = false;
    for (std::size_t index = 0; index < round.games.size(); ++index) {
        EventGame& game = round.games[index];
        Rooms::Entry* const seats = roomOf(entry.event, game);
        if (seats != nullptr && !seats->room.isOver() && game.result != GameOutcome::none) {
            Room room = seats->room;
            room.close(game.ruling == Ruling::forfeit ? Closure::resignation : Closure::recorded, game.result);
            referee_.change(*seats, std::move(room));
        }
        if (seats != nullptr && seats->room.isOver() && game.record.empty()) {
            game.record = formatRecord(seats->room.record());
            if (game.result == GameOutcome::none) game.result = seats->room.outcome();
            hasChanged = true;
        }
        if (round.isDue(index) && game.room.empty()) {
            game.room = state_.rooms.newCode();
            hasChanged = true;
        }
    }
    if (!hasChanged) return false;
    Event event = entry.event;
    event.rounds.back() = std::move(round);
    save(entry, std::move(event));
    return true;
}

bool Events::openRooms(const Entry& entry) {
    const Round& round = entry.event.rounds.back();
    bool hasOpened = false;
    for (std::size_t index = 0; index < round.games.size(); ++index) {
        if (!round.isDue(index) || roomOf(entry.event, round.games[index]) != nullptr) continue;
        state_.rooms.add(newRoom(entry.event, index), {.isOwner = true});
        hasOpened = true;
    }
    return hasOpened;
}

Rooms::Entry* Events::roomOf(const Event& event, const EventGame& game) const {
    Rooms::Entry* const found = state_.rooms.find(game.room);
    return found != nullptr && found->room.event == event.code ? found : nullptr;
}

Json Events::viewFor(const Client& client, const Event& event, Json common) const {
    const auto player = event.playerWith(client.following.token);
    common["you"] = player ? Json(*player) : Json();
    common["is_playing"] = player && !event.entrants[*player].hasLeft;
    common["your_game"] = nullptr;
    common["boards"] = Json::array();
    const std::size_t games = event.rounds.empty() ? 0 : event.rounds.back().games.size();
    for (std::size_t index = 0; index < games; ++index) {
        const Round& round = event.rounds.back();
        const EventGame& game = round.games[index];
        const Rooms::Entry* const room = roomOf(event, game);
        if (room == nullptr) continue;
        common["rounds"].back()["games"][index]["watch"] = room->room.watchCode;
        if (round.isDue(index) && (game.goats == player || game.tigers == player)) common["your_game"] = game.room;
        const bool isPairsLatest =
            index % 2 == 1 || index + 1 == games || roomOf(event, round.games[index + 1]) == nullptr;
        if (client.following.wantsBoards && isPairsLatest) common["boards"].push_back(referee_.spectatorsView(*room));
    }
    return common;
}

void Events::announce(const Event& event) {
    const std::array common{views::event(event, false), views::event(event, true)};
    for (const auto& [id, client] : state_.clients) {
        if (client.following.code != event.code) continue;
        const bool isHost = isSameSecret(event.hostToken, client.following.hostToken);
        state_.clients.tell(id, {{"news", "event"}, {"event", viewFor(client, event, common[isHost ? 1 : 0])}});
    }
}

} // namespace bagh
