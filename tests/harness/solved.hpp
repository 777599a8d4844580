#pragma once

#include "tests/harness/process.hpp"
#include "tests/harness/temp_folder.hpp"

#include <set>
#include <stdexcept>

namespace bagh::test {

/// A folder with the tables of a small variant, which the real program solves on the first call. Tests share it.
[[nodiscard]] inline std::string solvedFolder(const std::string& variant) {
    static const TempFolder folder;
    static std::set<std::string> solved;
    if (!solved.contains(variant)) {
        const Outcome outcome = runBagh({"solve", "--variant", variant, "--tables", folder.path(variant)});
        if (outcome.status != 0) throw std::runtime_error(outcome.err);
        solved.insert(variant);
    }
    return folder.path(variant);
}

} // namespace bagh::test
