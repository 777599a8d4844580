#include "tools/play/lobby/clients.hpp"

#include "tools/play/lobby/views.hpp"

namespace bagh {

void Clients::answer(Client& client, const Reply& reply) {
    Json json;
    try {
        json = reply(client);
    } catch (const Refusal& refusal) {
        json = {{"error", views::phrase(refusal.phrase())}};
    }
    if (json.is_null()) return;
    json["id"] = client.request;
    tell(client.id, json);
}

void Clients::tell(ClientId id, const Json& message) {
    host_.send(id, formatJson(message));
}

void Clients::tellTrouble(ClientId id, const Refusal& refusal) {
    tell(id, {{"news", "trouble"}, {"error", views::phrase(refusal.phrase())}});
}

void Clients::answerLater(Client& client, std::function<Reply(Searcher&, const std::stop_token&)> work) {
    if (client.slowRequest == 0 && host_.isBusy()) throw Refusal("busy");
    if (const auto earlier = std::exchange(client.slowRequest, client.request); earlier != 0)
        tell(client.id, {{"error", views::phrase(Refusal("superseded").phrase())}, {"id", earlier}});
    std::exchange(client.slowWork, {}).request_stop();
    const auto run = [this, id = client.id, work = std::move(work)](Searcher& searcher, const std::stop_token& stop) {
        Reply reply;
        try {
            reply = work(searcher, stop);
        } catch (const Refusal& refusal) {
            reply = [refusal](Client&) -> Json { throw Refusal(refusal); };
        }
        return [this, id, stop, reply] {
            if (stop.stop_requested()) return;
            Client& asker = at(id);
            asker.request = std::exchange(asker.slowRequest, 0);
            answer(asker, reply);
        };
    };
    host_.start(run, client.slowWork);
}

} // namespace bagh
