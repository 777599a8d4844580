#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include "engine/system/this_process.hpp"
#include "tests/harness/needs_posix.hpp"
#include "tests/harness/role.hpp"

#include <iostream>

int main(int argc, char** argv) {
    using namespace bagh::test;
    const auto words = bagh::programArguments(argc, argv);
    if (!words.empty() && Role::all().contains(words.front()))
        return Role::all()[words.front()]({words.begin() + 1, words.end()});

    // Neither the tests nor the programs that they start may see the user's own tables.
    for (const char* const name : {"XDG_DATA_HOME", "LOCALAPPDATA"})
        setVariable(name, BAGH_BINARY "-test-data");
    const int status = doctest::Context(argc, argv).run();
    for (const std::string& skipped : skippedForPosix())
        std::cout << "Skipped without POSIX: " << skipped << '\n';
    return status;
}
