#pragma once

#include "tools/match/standings.hpp"
#include "tools/match/statistics/sprt.hpp"

namespace bagh {

struct Merged {
    Standings standings;
    bool whole = true; ///< no game was bad, and none is missing unless the test is decided
};

/// Joins the files of one match's shards, with each game once, and writes them in order to `out` if that is given.
[[nodiscard]] Merged mergeMatch(std::span<const std::string> paths, const std::optional<std::string>& out,
                                const std::optional<Sprt>& sprt);

} // namespace bagh
