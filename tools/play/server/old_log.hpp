#pragma once

#include "engine/support/result.hpp"

#include <map>
#include <string>
#include <vector>

namespace bagh {

/// What is left of `games.log`, in which release 1.0 kept its games.
struct OldLog {
    std::map<std::string, std::string> games; ///< the latest sound copy of each, by its code
    std::vector<std::size_t> damagedLines;
};

/// After the header `bagh-games 1`, each line is a code and a copy of that game, or a bare code for one that is gone.
/// Fails only for a newer version, or a text that is no such log at all.
[[nodiscard]] Result<OldLog> readOldLog(std::string_view text);

} // namespace bagh
