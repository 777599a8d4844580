#pragma once

#include "engine/game/rules.hpp"

#include <string>
#include <vector>

namespace bagh {

enum class SolveMethod : std::uint8_t {
    cubes, ///< every number of goats at once, on a board of up to 32 points
    layers ///< one number at a time, for a game that starts full
};

/// What solving a game will take, worked out from its counts alone.
struct Estimate {
    SolveMethod method = SolveMethod::cubes;
    double positions = 0; ///< with either side to move, and mirror images counted about once
    double memoryBytes = 0;
    double leastMemoryBytes = 0;     ///< with less than `memoryBytes`, it is slower and needs more disk
    double diskBytes = 0;            ///< on the high side, since only solving shows how well a game compresses
    std::vector<double> shareOfTime; ///< by hand, for cubes
};

/// Of those that can solve the game, the one that needs less memory. It depends on nothing else, so that a game's file
/// is the same everywhere. Like all here, it means something only for a game that `checkSolvable` accepts.
[[nodiscard]] SolveMethod chooseMethod(const Rules& rules);

[[nodiscard]] Estimate estimateSolving(const Rules& rules, unsigned threads);

/// For a solve that keeps within `mostBytes` of memory, if it can.
[[nodiscard]] Estimate estimateSolving(const Rules& rules, unsigned threads, SolveMethod method, double mostBytes);

/// Such as "about 1.9 GB of memory and up to about 403 MB of disk".
[[nodiscard]] std::string formatNeeds(const Estimate& estimate);

} // namespace bagh
