// The lobby's requests to the coach, and those about its tables.

#include "engine/support/text.hpp"
#include "tools/play/lobby/coach.hpp"
#include "tools/play/lobby/lobby.hpp"
#include "tools/play/lobby/setup.hpp"
#include "tools/play/lobby/views.hpp"

#include <algorithm>

namespace bagh {
namespace {

/// A review shares these among the game's moves, so that a long game takes no longer than a short one.
constexpr std::uint64_t nodesPerReview = 8'000'000;
constexpr std::uint64_t mostNodesPerMove = 150'000;

} // namespace

Game Lobby::gameAskedFor(const Client& client, const Fields& request) {
    if (!request.has("ply")) return requestedGame(request, options_.settings, rooms_);
    Game game = entryOf(client).room.game;
    const auto ply = request.number("ply", 0, INT32_MAX);
    if (ply > std::ssize(game.moves())) throw Refusal("stale");
    while (std::ssize(game.moves()) > ply)
        game.undo();
    return game;
}

SearchOptions Lobby::aidsFor(const Rules& rules) {
    return options_.settings.searchOptions(host_.tables(rules));
}

void Lobby::consult(Client& client, Thought thought) {
    const Room* const room = client.entry != nullptr ? &client.entry->room : nullptr;
    if (room != nullptr && !room->allowsCoach() && !room->isWaiting()) throw Refusal("coach_off");
    defer(client, [thought = std::move(thought)](Searcher& searcher, const std::stop_token& stop) {
        return [answer = std::make_shared<Json>(thought(searcher, stop))](Client&) { return std::move(*answer); };
    });
}

Json Lobby::rules(Client& client, const Fields& request) {
    return {{"rules", views::rules(gameAskedFor(client, request).rules())}};
}

Json Lobby::position(Client& client, const Fields& request) {
    return {{"state", views::state(gameAskedFor(client, request), false)}};
}

Json Lobby::advise(Client& client, const Fields& request) {
    const Game game = gameAskedFor(client, request);
    consult(client, [game, aids = aidsFor(game.rules())](Searcher& searcher, const std::stop_token& stop) {
        return views::advice(game, weighMoves(game, searcher, coachLimits(), aids, stop));
    });
    return nullptr;
}

Json Lobby::review(Client& client, const Fields&) {
    const Game& game = entryOf(client).room.game;
    const Limits limits{.nodes = std::min(nodesPerReview / (game.moves().size() + 1), mostNodesPerMove)};
    consult(client, [game, limits, aids = aidsFor(game.rules())](Searcher& searcher, const std::stop_token& stop) {
        const bool usesNetwork = aids.networks && aids.networks->find(game.rules()) != nullptr;
        return views::review(game, reviewGame(game, searcher, limits, aids, stop), usesNetwork);
    });
    return nullptr;
}

Json Lobby::tables(Client& client, const Fields& request) {
    const Rules rules = gameAskedFor(client, request).rules();
    const bool hasTables = host_.tables(rules) != nullptr;
    const auto cost = hasTables ? std::nullopt : host_.tableCost(rules);
    std::string_view coach = hasTables ? "exact" : "no_tables";
    if (!hasTables && host_.tables(Rules(rules.variant()))) coach = "house_rules";
    if (rules.repetition() == Repetition::forbid) coach = "forbid";

    Json json{{"coach", coach}, {"building", buildShare_ ? Json(*buildShare_) : Json()}};
    if (cost && client.visitor.isOwner && rules.repetition() != Repetition::forbid)
        json["cost"] = {{"memory", formatBytes(cost->memoryBytes)}, {"disk", formatBytes(cost->diskBytes)}};
    return json;
}

Json Lobby::build(Client& client, const Fields& request) {
    const Rules rules = gameAskedFor(client, request).rules();
    if (!client.visitor.isOwner || !host_.tableCost(rules)) throw Refusal("not_owner");
    if (buildShare_) throw Refusal("already_building");
    host_.buildTables(rules);
    buildAdvanced(0);
    return Json::object();
}

Json Lobby::stopBuilding(Client& client, const Fields&) {
    if (!client.visitor.isOwner) throw Refusal("not_owner");
    host_.stopBuilding();
    return Json::object();
}

void Lobby::buildAdvanced(double share) {
    buildShare_ = share;
    broadcast({{"news", "tables"}, {"building", share}});
}

void Lobby::buildEnded(const Status& status) {
    buildShare_.reset();
    broadcast({{"news", "tables"}, {"building", nullptr}});
    if (status) return;
    const Refusal refusal("not_built", {{"detail", status.error().message}});
    for (const auto& [id, client] : clients_)
        if (client.visitor.isOwner)
            host_.send(id, formatJson({{"news", "trouble"}, {"error", views::phrase(refusal.phrase())}}));
}

void Lobby::broadcast(const Json& news) {
    const std::string message = formatJson(news);
    for (const auto& [id, client] : clients_)
        host_.send(id, message);
}

} // namespace bagh
