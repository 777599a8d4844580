#pragma once

#include "tools/play/lobby/room.hpp"

namespace bagh {

inline constexpr int savedRoomVersion = 1;

/// One line of JSON, as the server and the browser keep it.
[[nodiscard]] std::string formatRoom(const Room& room);
[[nodiscard]] Result<Room> parseRoom(std::string_view line);

} // namespace bagh
