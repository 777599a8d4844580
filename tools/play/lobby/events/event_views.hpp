#pragma once

#include "tools/play/lobby/events/event.hpp"

namespace bagh::views {

/// What anyone with the code may know. Of the rounds, only the host gets more than the last.
[[nodiscard]] Json event(const Event& event, bool forHost);

/// Every game that was played, with a tag `HostResult` where the host has changed its result since.
[[nodiscard]] std::string eventRecords(const Event& event);

} // namespace bagh::views
