#include "tools/commands/program.hpp"

#include <span>

int main(int argc, char** argv) {
    const auto words = std::span(argv, static_cast<std::size_t>(argc)).subspan(argc > 0 ? 1 : 0);
    return static_cast<int>(bagh::runProgram({words.begin(), words.end()}));
}
