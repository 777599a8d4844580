#pragma once

#include "engine/game/game.hpp"
#include "engine/support/result.hpp"

#include <string>
#include <string_view>

namespace bagh::fuzz {

/// Gives an input to some of the parsers; what they accept must hold together. Each target defines its own.
void parse(std::string_view bytes);

void expect(bool holds, const char* claim);
void checkLine(std::string_view line);
void checkGame(const Game& game);

/// Whether `result` holds a value. If not, its error must be fit to show.
template <typename T>
bool accepted(const Result<T>& result) {
    if (!result) checkLine(result.error().message);
    return static_cast<bool>(result);
}

/// Makes or replaces a file in a folder of this run's own, and returns its path.
std::string scratchFile(std::string_view name, std::string_view bytes);

} // namespace bagh::fuzz
