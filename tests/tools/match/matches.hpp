#pragma once

#include "engine/record/reader.hpp"
#include "tests/harness/json_lines.hpp"
#include "tests/harness/temp_folder.hpp"

namespace bagh::test {

inline const std::string baghCommand = "cmd=" BAGH_BINARY;

[[nodiscard]] Lines operator+(Lines first, const Lines& second);

/// The `cmd=` of mock_engine.cpp with these arguments.
[[nodiscard]] std::string mockCommand(std::string_view arguments);

/// The `cmd=` of an engine that runs the shell's `command` in `folder` at its `$n`th search, and then plays c3.
[[nodiscard]] std::string scriptedEngine(const TempFolder& folder, std::string_view command);

/// The arguments of a match between two `cmd=` settings, with JSON output.
[[nodiscard]] Lines matchOf(const std::string& first, const std::string& second, const Lines& flags);

/// The games of a text, all of which have to be sound.
[[nodiscard]] std::vector<Record> recordsIn(std::string_view text);

/// Checks that a run ends with this status, and says these words on standard error.
void checkFails(const Lines& arguments, int status, std::string_view words);

} // namespace bagh::test
