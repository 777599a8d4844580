#pragma once

#include "engine/system/windows/handle.hpp"

#include <filesystem>
#include <vector>

namespace bagh {

inline constexpr DWORD longestPath = 32'768;

struct Launch {
    std::vector<std::string> words;
    std::filesystem::path folder; ///< where it runs, unless that is empty
    std::vector<HANDLE> streams;  ///< input, output and error, which are all that it inherits; or none
    HANDLE job = nullptr;         ///< which it is in from its first moment
    DWORD flags = 0;              ///< for `CreateProcess`
};

/// The file that a shell in `folder` would run for this word. Empty if there is none.
[[nodiscard]] std::filesystem::path findProgram(const std::string& word, const std::filesystem::path& folder);

/// Gives the process. An error has the cause alone.
[[nodiscard]] Result<Handle> launchProgram(Launch launch);

} // namespace bagh
