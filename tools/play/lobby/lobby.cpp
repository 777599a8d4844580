#include "tools/play/lobby/lobby.hpp"

#include "engine/support/text.hpp"
#include "protocol/settings/version.hpp"
#include "tools/drawing/pieces.hpp"
#include "tools/play/lobby/coach.hpp"
#include "tools/play/lobby/events/saved_event.hpp"
#include "tools/play/lobby/exercises.hpp"
#include "tools/play/lobby/listing.hpp"
#include "tools/play/lobby/studies.hpp"
#include "tools/play/lobby/views.hpp"

namespace bagh {

Status Lobby::restore(std::string_view line) {
    return isSavedEvent(line) ? events_.restore(line) : state_.rooms.restore(line);
}

void Lobby::receive(ClientId id, std::string_view message) {
    state_.time.set(state_.host.steadyTime());
    state_.clients.answer(state_.clients.at(id), [&](Client& client) {
        client.request = 0;
        if (message.size() > maxMessageBytes) throw Refusal("too_large", maxMessageBytes >> 10);
        const Fields request(message);
        client.request = request.number("id", 1, INT32_MAX);
        if (request.text("type") == "ping") {
            state_.host.expectPings(id);
            return Json::object();
        }
        if (client.messages.isReached(state_.host.now())) throw Refusal("too_fast", maxMessagesInTenSeconds);
        client.messages.count(state_.host.now());
        return route(client, request);
    });
}

void Lobby::disconnect(ClientId id) {
    state_.clients.at(id).slowWork.request_stop();
    seating_.leave(state_.clients.at(id));
    state_.clients.erase(id);
}

void Lobby::tick() {
    state_.time.set(state_.host.steadyTime());
    // The end of one game may open a room, and so drop another.
    std::vector<std::string> timed;
    for (const auto& [code, entry] : state_.rooms.all())
        if (entry.room.clock && entry.room.closure == Closure::none) timed.push_back(code);
    for (const std::string& code : timed) {
        try {
            if (Rooms::Entry* const entry = state_.rooms.find(code)) referee_.callTime(*entry);
        } catch (const Refusal&) {
            return; // nothing can be saved for now
        }
    }
}

void Lobby::tidy() {
    state_.rooms.dropExpired();
    state_.roomGuesses.forgetOld(state_.host.now());
    state_.longGuesses.forgetOld(state_.host.now());
    events_.tidy();
    // The computer tries again a move that could not be saved.
    for (const auto& [id, client] : state_.clients)
        if (client.entry != nullptr) referee_.promptComputer(*client.entry);
}

Json Lobby::route(Client& client, const Fields& request) {
    const std::string type = request.text("type");
    const auto game = [&] { return gameAskedFor(state_, client, request); };
    if (type == "hello") return hello();
    if (type == "create") return seating_.create(client, request);
    if (type == "import") return seating_.import(client, request);
    if (type == "join") return seating_.join(client, request);
    if (type == "preview") return seating_.preview(client, request);
    if (type == "list") return listGames(state_.rooms, request);
    if (type == "resume") return seating_.resume(client, request);
    if (type == "watch") return seating_.watch(client, request);
    if (type == "leave") {
        client.following = {};
        return seating_.leave(client);
    }
    if (type == "event" || type.starts_with("event_")) return events_.answer(client, request);
    if (type == "remove") return seating_.remove(request);
    if (type == "move" || type == "propose" || type == "answer" || type == "withdraw" || type == "resign")
        return referee_.act(client, request);
    if (type == "record") return {{"record", formatRecord(client.game().room.record())}};
    if (type == "rules") return views::checkedRules(game().rules());
    if (type == "position") return {{"state", views::state(game(), false)}};
    if (type == "advise") return askAdvice(state_, client, game());
    if (type == "review") return askReview(state_, client, request.has("rules") ? Room{game()} : client.game().room);
    if (type == "explore") return askExplorer(state_, client, game());
    if (type == "study") return openStudy(state_, client, request);
    if (type == "write_study") return writeStudy(state_, request);
    if (type == "picture") return drawPicture(game(), request);
    if (type == "tables") return builds_.describe(client, game().rules());
    if (type == "build") return builds_.start(client, game().rules());
    if (type == "stop_building") return builds_.stop(client);
    if (type == "exercises") return listExercises();
    if (type == "exercise") return tryExercise(request);
    throw Refusal("unknown_request", {{"name", excerpt(type, 40)}});
}

Json Lobby::hello() const {
    const LobbyOptions& options = state_.options;
    Json variants = Json::array();
    for (const Variant& variant : options.settings.catalog.variants())
        variants.push_back(views::rules(Rules(variant)));
    return {{"messages", messagesVersion},      {"version", programVersion()},
            {"variants", std::move(variants)},  {"rules", views::rules(options.settings.rules())},
            {"artwork", pieceDefinitions},      {"distant", options.hasDistantPlay},
            {"levels", fullStrength},           {"max_goats", maxGoats},
            {"max_message", maxMessageBytes},   {"max_file", maxFileBytes},
            {"level", options.level},           {"max_nesting", maxSideLineDepth},
            {"max_annotations", maxAnnotations}};
}

} // namespace bagh
