#pragma once

#include "tools/play/lobby/state.hpp"

namespace bagh {

/// Tells whether the coach has tables, lets the owner build them, and keeps everyone told of the build.
class TableBuilds {
public:
    explicit TableBuilds(LobbyState& state) : state_(state) {}

    [[nodiscard]] Json describe(const Client& client, const Rules& rules) const;
    Json start(const Client& client, const Rules& rules);
    Json stop(const Client& client);

    void advanced(std::optional<double> share);
    void ended(const Status& status);

private:
    LobbyState& state_;
    std::optional<double> share_;
};

} // namespace bagh
