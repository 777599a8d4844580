#include "tools/play/lobby/seating.hpp"

#include "engine/support/text.hpp"
#include "tools/play/lobby/views.hpp"

namespace bagh {

Json Seating::create(Client& client, const Fields& request) {
    Room room{requestedGame(state_, request), request.choice<Company>("company", companyNames)};
    if (room.company == Company::distant && !state_.options.hasDistantPlay) throw Refusal("no_distant_play");
    if (room.company == Company::computer) room.level = static_cast<int>(request.number("level", 1, fullStrength));
    if (room.isOver()) throw Refusal("game_over");
    if (const auto control = ClockSetting::askedFor(request); control && room.company != Company::computer)
        room.clock = RoomClock(*control);
    const std::optional<Refusal> flaw = flawIn(room.game.rules());
    if (flaw && request.has("strict") && request.flag("strict")) throw Refusal(*flaw);

    const std::string token = requestedToken(state_, request);
    const Side side =
        request.has("side") ? request.choice<Side>("side", sideNames) : static_cast<Side>(state_.host.random() % 2);
    if (room.company == Company::screen)
        room.seats.fill({"", token});
    else
        room.seat(side) = {tidyName(request.text("name", "")), token};
    return open(client, std::move(room), token, flaw ? std::optional(flaw->phrase()) : std::nullopt);
}

Json Seating::import(Client& client, const Fields& request) {
    const RecordUpload upload(state_, request);
    const std::string token = requestedToken(state_, request);
    state_.clients.answerLater(client, [this, upload, token](Searcher&, const std::stop_token&) {
        const ImportedRecord imported = upload.read();
        Room room = Room::fromRecord(imported.record);
        if (const std::optional<Side> player = room.recogniseComputer())
            room.seat(*player).token = token;
        else
            room.seats[0].token = room.seats[1].token = token;
        return [this, room, token, note = imported.note](Client& asker) { return open(asker, room, token, note); };
    });
    return nullptr;
}

Json Seating::join(Client& client, const Fields& request) {
    const auto [entry, side] = invitation(client, request);
    if (entry->room.seat(side).token.empty()) {
        Room room = entry->room;
        room.seat(side) = {tidyName(request.text("name", "")), requestedToken(state_, request)};
        state_.rooms.replace(*entry, std::move(room));
    }
    return seat(client, *entry, entry->room.seat(side).token);
}

Json Seating::preview(const Client& client, const Fields& request) {
    const auto [entry, side] = invitation(client, request);
    return views::preview(entry->room, side);
}

Json Seating::resume(Client& client, const Fields& request) {
    return seat(client, state_.rooms.claim(request), request.text("token"));
}

Json Seating::watch(Client& client, const Fields& request) {
    state_.longGuesses.admit(client.visitor, state_.host.now());
    Rooms::Entry* const entry = state_.rooms.findWatched(request.text("code"));
    if (entry == nullptr) {
        state_.longGuesses.countWrong(client.visitor, state_.host.now());
        throw Refusal("no_room");
    }
    leave(client);
    client.entry = entry;
    client.token.clear();
    entry->clients.insert(client.id);
    return {{"rules", views::rules(entry->room.game.rules())}, {"game", referee_.viewFor(client)}};
}

Json Seating::leave(Client& client) {
    if (Rooms::Entry* const entry = std::exchange(client.entry, nullptr)) {
        entry->clients.erase(client.id);
        if (!client.token.empty()) referee_.notePresence(*entry);
        if (entry->clients.empty()) entry->stopComputer();
    }
    return Json::object();
}

Json Seating::remove(const Fields& request) {
    Rooms::Entry& entry = state_.rooms.claim(request);
    Room room = entry.room;
    const Side side = room.sideOf(request.text("token")).value_or(Side::goats);
    if (room.company == Company::distant && !room.isWaiting() && !room.seat(opponent(side)).hasLeft) {
        if (!room.isOver()) room.resign(side);
        room.seat(side).hasLeft = true;
        referee_.change(entry, std::move(room));
        return Json::object();
    }
    for (const ClientId id : state_.rooms.remove(entry)) {
        Client& client = state_.clients.at(id);
        state_.clients.tell(id, {{"news", "gone"}, {"code", client.isWatching() ? room.watchCode : room.code}});
        client.entry = nullptr;
    }
    return Json::object();
}

std::pair<Rooms::Entry*, Side> Seating::invitation(const Client& client, const Fields& request) {
    Rooms::Entry* const entry = state_.rooms.find(request.text("code"));
    const bool isRoom = entry != nullptr && entry->room.company == Company::distant;
    if (const auto taken = isRoom ? entry->room.sideOf(request.text("token", "")) : std::nullopt)
        return {entry, *taken};

    state_.roomGuesses.admit(client.visitor, state_.host.now());
    if (const auto vacant = isRoom ? entry->room.emptySeat() : std::nullopt) return {entry, *vacant};
    state_.roomGuesses.countWrong(client.visitor, state_.host.now());
    throw Refusal(isRoom ? "room_full" : "no_room");
}

Json Seating::open(Client& client, Room room, const std::string& token, const std::optional<Phrase>& note) {
    Rooms::Entry* const earlier = state_.rooms.openedWith(token);
    Json answer =
        seat(client, earlier != nullptr ? *earlier : state_.rooms.add(std::move(room), client.visitor), token);
    if (note) answer["note"] = views::phrase(*note);
    return answer;
}

Json Seating::seat(Client& client, Rooms::Entry& entry, std::string token) {
    if (client.entry != &entry) leave(client);
    client.entry = &entry;
    client.token = std::move(token);
    entry.clients.insert(client.id);
    referee_.notePresence(entry, client.id);
    referee_.promptComputer(entry);
    return {
        {"token", client.token}, {"rules", views::rules(entry.room.game.rules())}, {"game", referee_.viewFor(client)}};
}

} // namespace bagh
