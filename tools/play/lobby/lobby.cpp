#include "tools/play/lobby/lobby.hpp"

#include "engine/support/text.hpp"
#include "protocol/settings/version.hpp"
#include "tools/drawing/pieces.hpp"
#include "tools/play/lobby/exercises.hpp"
#include "tools/play/lobby/views.hpp"

namespace bagh {

Lobby::Lobby(Host& host, LobbyOptions options)
    : host_(host), options_(std::move(options)), rooms_(host, options_.maxRooms) {}

void Lobby::connect(ClientId id, Visitor visitor) {
    clients_.emplace(id, Client{id, std::move(visitor)});
}

void Lobby::disconnect(ClientId id) {
    Client& client = clients_.at(id);
    if (client.errand) client.errand->stop.request_stop();
    unseat(client);
    clients_.erase(id);
}

Lobby::Handler Lobby::handlerOf(std::string_view type) {
    static const std::map<std::string_view, Handler> handlers{
        {"hello", &Lobby::hello},       {"create", &Lobby::create},
        {"import", &Lobby::import},     {"join", &Lobby::join},
        {"resume", &Lobby::resume},     {"move", &Lobby::move},
        {"propose", &Lobby::propose},   {"answer", &Lobby::answer},
        {"resign", &Lobby::resign},     {"record", &Lobby::record},
        {"position", &Lobby::position}, {"advise", &Lobby::advise},
        {"review", &Lobby::review},     {"tables", &Lobby::tables},
        {"build", &Lobby::build},       {"stop_building", &Lobby::stopBuilding},
        {"exercise", &Lobby::exercise}, {"exercises", &Lobby::exercises},
        {"leave", &Lobby::leave},       {"remove", &Lobby::remove},
        {"rules", &Lobby::rules}};
    const auto found = handlers.find(type);
    if (found == handlers.end()) throw Refusal("unknown_request", {{"name", excerpt(type, 40)}});
    return found->second;
}

void Lobby::receive(ClientId id, std::string_view message) {
    Client& client = clients_.at(id);
    client.request = 0;
    try {
        if (message.size() > maxMessageBytes) throw Refusal("too_large", maxMessageBytes >> 10);
        const Fields request(message);
        client.request = request.number("id", 1, INT32_MAX);
        if (client.messages.isSpent(host_.now())) throw Refusal("too_fast", maxMessagesInTenSeconds);
        client.messages.use(host_.now());
        Json answer = (this->*handlerOf(request.text("type")))(client, request);
        if (!answer.is_null()) reply(client, client.request, std::move(answer));
    } catch (const Refusal& refusal) {
        refuse(client, client.request, refusal);
    }
}

void Lobby::tidy() {
    rooms_.dropExpired();
    std::erase_if(guesses_, [now = host_.now()](const auto& item) { return item.second.isFresh(now); });
    // The computer tries again a move that could not be saved.
    for (auto& [id, client] : clients_)
        if (client.entry != nullptr) prompt(*client.entry);
}

void Lobby::reply(const Client& client, std::int64_t request, Json answer) {
    answer["id"] = request;
    host_.send(client.id, formatJson(answer));
}

void Lobby::refuse(const Client& client, std::int64_t request, const Refusal& refusal) {
    reply(client, request, {{"error", views::phrase(refusal.phrase())}});
}

void Lobby::defer(Client& client, std::function<std::function<Json(Client&)>(Searcher&, const std::stop_token&)> work) {
    if (auto earlier = std::exchange(client.errand, std::nullopt)) {
        earlier->stop.request_stop();
        refuse(client, earlier->request, Refusal("superseded"));
    } else if (host_.isBusy()) {
        throw Refusal("busy");
    }
    const Errand errand{client.request};
    client.errand = errand;
    const auto run = [this, id = client.id, request = errand.request, work = std::move(work)](
                         Searcher& searcher, const std::stop_token& stop) -> std::function<void()> {
        std::function<Json(Client&)> finish;
        try {
            finish = work(searcher, stop);
        } catch (const Refusal& refusal) {
            finish = [refusal](Client&) -> Json { throw Refusal(refusal); };
        }
        return [this, id, request, stop, finish] {
            if (stop.stop_requested()) return;
            Client& asker = clients_.at(id);
            asker.errand.reset();
            try {
                reply(asker, request, finish(asker));
            } catch (const Refusal& refusal) {
                refuse(asker, request, refusal);
            }
        };
    };
    host_.start(run, errand.stop);
}

Json Lobby::hello(Client&, const Fields&) {
    Json variants = Json::array();
    for (const Variant& variant : options_.settings.catalog.variants())
        variants.push_back(views::rules(Rules(variant)));
    return {{"messages", messagesVersion},     {"version", programVersion()},
            {"variants", std::move(variants)}, {"rules", views::rules(options_.settings.rules())},
            {"artwork", pieceDefinitions},     {"distant", options_.hasDistantPlay},
            {"levels", fullStrength},          {"max_goats", maxGoats},
            {"max_message", maxMessageBytes},  {"level", options_.level}};
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): all handlers have one type
Json Lobby::exercises(Client&, const Fields&) {
    return listExercises();
}

Json Lobby::exercise(Client&, const Fields& request) {
    return tryExercise(request);
}
// NOLINTEND(readability-convert-member-functions-to-static)

} // namespace bagh
