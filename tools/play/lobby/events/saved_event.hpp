#pragma once

#include "tools/play/lobby/events/event.hpp"

namespace bagh {

inline constexpr int savedEventVersion = 1;

/// One line of JSON, which is kept among those of the games.
[[nodiscard]] std::string formatEvent(const Event& event);
[[nodiscard]] bool isSavedEvent(std::string_view line);
[[nodiscard]] Result<Event> parseEvent(std::string_view line);

} // namespace bagh
