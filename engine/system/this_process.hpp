#pragma once

#include "engine/support/result.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace bagh {

/// The words after the program's name, in UTF-8, given what `main` got.
[[nodiscard]] std::vector<std::string> programArguments(int argc, char** argv);

/// This program's file; empty where the system does not say.
[[nodiscard]] std::string ownPath();

/// Sets `BAGH` to this program's path, unless it is set, so that a bot can use it for the rules. Not thread-safe.
void exportOwnPath();

/// Lets this process hold as many files and connections as the system would allow it.
void allowManyFiles();

/// A number that nobody can guess.
[[nodiscard]] std::uint64_t secretNumber();

/// Turns this process into the program that the first of the `words` names. Returns only if it cannot, with the cause.
[[nodiscard]] Error becomeProgram(std::vector<std::string> words);

} // namespace bagh
