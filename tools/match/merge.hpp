#pragma once

#include "tools/match/standings.hpp"

namespace bagh {

struct Merged {
    Standings standings;
    bool skippedAny = false; ///< a bad game was reported and left out
};

/// Joins the files of one match's shards, with each game once, and writes them in order to `out` if that is given.
[[nodiscard]] Merged mergeMatch(std::span<const std::string> paths, const std::optional<std::string>& out);

} // namespace bagh
