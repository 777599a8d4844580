#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <cstdlib>

int main(int argc, char** argv) {
    // Neither the tests nor the programs that they start may see the user's own tables.
    setenv("XDG_DATA_HOME", BAGH_BINARY "-test-data", 1); // NOLINT(concurrency-mt-unsafe): no threads yet
    return doctest::Context(argc, argv).run();
}
