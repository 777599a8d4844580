#pragma once

#include "tests/harness/system.hpp"

#include <doctest/doctest.h>

#include <set>
#include <string>

namespace bagh::test {

/// What this system has left out, and why. The program lists it at its end.
inline std::set<std::string>& skippedForPosix() {
    static std::set<std::string> skipped;
    return skipped;
}

inline void skipFor(doctest::detail::TestCase& test, const char* what) {
    test.m_skip = true;
    skippedForPosix().insert(std::string("'") + test.m_name + "', which needs " + what);
}

/// Skips a case on Windows: `TEST_CASE("..." * NeedsPosix{"a shell"})`.
struct NeedsPosix {
    const char* what;

    void fill(doctest::detail::TestCase& test) const {
        if (!isPosix()) skipFor(test, what);
    }
};

/// Skips it on macOS too.
struct NeedsLinux {
    const char* what;

    void fill(doctest::detail::TestCase& test) const {
        if (!isLinux()) skipFor(test, what);
    }
};

/// The same for a part of a case: `if (hasPosix("symbolic links")) ...`.
[[nodiscard]] inline bool hasPosix(const char* what) {
    if (!isPosix())
        skippedForPosix().insert(std::string("the part of '") + doctest::getContextOptions()->currentTest->m_name +
                                 "' that needs " + what);
    return isPosix();
}

} // namespace bagh::test
