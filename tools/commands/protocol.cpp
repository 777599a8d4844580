#include "tools/commands/subcommands.hpp"

#include "engine/system/stream.hpp"
#include "protocol/serve.hpp"

#include <cstdlib>

namespace bagh {
namespace {

/// The reading thread may be blocked for good, so a fault ends the program from here. There is nothing to save.
void answer(std::string_view line) {
    try {
        printLine(line);
    } catch (const Exit& exit) {
        if (exit.status() != ExitStatus::done) printError({exit.what()});
        std::_Exit(static_cast<int>(exit.status()));
    }
}

ExitStatus runProtocol(const Arguments& arguments) {
    if (isTerminal(Stream::input))
        printNote("Bagh is waiting for UCI, UGI or XBoard commands: 'help' lists them, and 'quit' leaves.\n"
                  "To just play, run 'bagh serve' for a game in the browser, or 'bagh play' for one here.\n"
                  "'bagh --help' shows the rest.");
    LineReader input(standardInput());
    protocol::serve(arguments.settings, input, answer);
    if (const auto& fault = input.fault()) fail(*fault);
    return ExitStatus::done;
}

} // namespace

Subcommand protocolCommand() {
    using enum OptionTopic;
    return {.examples = {R"(printf 'position startpos moves c3\ngo movetime 1000\n' | bagh)", "bagh variants --help"},
            .topics = {game, drawRules, level, style, threads, hash, lines, tables, network},
            .run = runProtocol};
}

} // namespace bagh
