#include "tools/play/lobby/table_builds.hpp"

#include "engine/support/text.hpp"
#include "engine/tables/solvable.hpp"
#include "protocol/views/json.hpp"

namespace bagh {

Json TableBuilds::describe(const Client& client, const Rules& rules) const {
    const bool hasTables = state_.host.tables(rules) != nullptr;
    const bool isSolvable = static_cast<bool>(checkSolvable(rules));
    const auto cost = hasTables || !isSolvable ? std::nullopt : state_.host.tableCost(rules);
    std::string_view coach = hasTables ? "exact" : "no_tables";
    if (!hasTables && state_.host.tables(Rules(rules.variant()))) coach = "house_rules";
    if (rules.repetition() == Repetition::forbid) coach = "forbid";

    Json json{{"coach", coach}, {"building", share_ ? Json(*share_) : Json()}, {"solvable", isSolvable}};
    if (cost && client.visitor.isOwner && rules.repetition() != Repetition::forbid)
        json["cost"] = {
            {"memory", formatBytes(cost->memoryBytes)}, {"disk", formatBytes(cost->diskBytes)}, {"fits", cost->fits}};
    return json;
}

Json TableBuilds::start(const Client& client, const Rules& rules) {
    if (const Status solvable = checkSolvable(rules); !solvable)
        throw Refusal("not_built", {{"detail", solvable.error().message}});
    if (!client.visitor.isOwner || !state_.host.tableCost(rules)) throw Refusal("not_owner");
    if (share_) throw Refusal("already_building");
    state_.host.buildTables(rules);
    advanced(0);
    return Json::object();
}

Json TableBuilds::stop(const Client& client) {
    if (!client.visitor.isOwner) throw Refusal("not_owner");
    state_.host.stopBuilding();
    return Json::object();
}

void TableBuilds::advanced(std::optional<double> share) {
    share_ = share;
    for (const auto& [id, client] : state_.clients)
        state_.clients.tell(id, {{"news", "tables"}, {"building", share ? Json(*share) : Json()}});
}

void TableBuilds::ended(const Status& status) {
    advanced(std::nullopt);
    for (const auto& [id, client] : state_.clients)
        if (!status && client.visitor.isOwner)
            state_.clients.tellTrouble(id, Refusal("not_built", {{"detail", status.error().message}}));
}

} // namespace bagh
