#include "tools/play/lobby/seating.hpp"

#include "engine/support/text.hpp"
#include "tools/play/lobby/views.hpp"

namespace bagh {
namespace {

/// Enough for 128 bits.
constexpr std::size_t shortestToken = 22;

} // namespace

Json Seating::create(Client& client, const Fields& request) {
    Room room{requestedGame(state_, request), request.choice<Company>("company", companyNames)};
    if (room.company == Company::distant && !state_.options.hasDistantPlay) throw Refusal("no_distant_play");
    if (room.company == Company::computer) room.level = static_cast<int>(request.number("level", 1, fullStrength));
    if (room.isOver()) throw Refusal("game_over");
    const std::optional<Refusal> flaw = flawIn(room.game.rules());
    if (flaw && request.has("strict") && request.flag("strict")) throw Refusal(*flaw);

    const std::string token = tokenFor(request);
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
    const std::string token = tokenFor(request);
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
        room.seat(side) = {tidyName(request.text("name", "")), tokenFor(request)};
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

Json Seating::leave(Client& client) {
    if (Rooms::Entry* const entry = std::exchange(client.entry, nullptr)) {
        entry->clients.erase(client.id);
        referee_.announce(*entry);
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
        state_.clients.at(id).entry = nullptr;
        state_.clients.tell(id, {{"news", "gone"}, {"code", room.code}});
    }
    return Json::object();
}

void Seating::tidy() {
    state_.rooms.dropExpired();
    std::erase_if(guesses_, [now = state_.host.now()](const auto& item) { return item.second.isIdle(now); });
}

std::pair<Rooms::Entry*, Side> Seating::invitation(const Client& client, const Fields& request) {
    Rooms::Entry* const entry = state_.rooms.find(request.text("code"));
    const bool isRoom = entry != nullptr && entry->room.company == Company::distant;
    if (const auto taken = isRoom ? entry->room.sideOf(request.text("token", "")) : std::nullopt)
        return {entry, *taken};

    RateLimit& guesses = guesses_.try_emplace(client.visitor.address, maxGuessesInMinute, 60).first->second;
    if (guesses.isReached(state_.host.now())) throw Refusal("too_many_guesses", maxGuessesInMinute);
    if (const auto vacant = isRoom ? entry->room.emptySeat() : std::nullopt) return {entry, *vacant};
    guesses.count(state_.host.now());
    throw Refusal(isRoom ? "room_full" : "no_room");
}

std::string Seating::tokenFor(const Fields& request) {
    return request.has("token") ? request.identifier("token", shortestToken) : state_.rooms.newToken();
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
    referee_.announce(entry, client.id);
    referee_.promptComputer(entry);
    return {
        {"token", client.token}, {"rules", views::rules(entry.room.game.rules())}, {"game", referee_.viewFor(client)}};
}

} // namespace bagh
