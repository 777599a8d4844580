#include "tools/commands/subcommands.hpp"

#include "tools/play/terminal/terminal.hpp"
#include "tools/play/terminal/words.hpp"

namespace bagh {
namespace {

constexpr Milliseconds usualMoveTime{1000};

ExitStatus runPlay(const Arguments& arguments) {
    TerminalOptions options{arguments.settings, arguments.limits(), arguments.has("friend"), arguments.side(),
                            arguments.level};
    if (!options.limits.any()) options.limits.moveTime = usualMoveTime;

    Terminal terminal(std::move(options));
    try {
        if (!arguments.operands.empty()) terminal.load(arguments.operands.front());
    } catch (const Refusal& refusal) {
        fail({say(refusal.phrase())});
    }
    LineReader input(standardInput());
    terminal.run(input);
    if (const auto& fault = input.fault()) fail(*fault);
    return ExitStatus::done;
}

} // namespace

Subcommand playCommand() {
    using enum OptionTopic;
    return {.name = "play",
            .summary = "play a game in the terminal",
            .operands = "[FILE]",
            .maxOperands = 1,
            .description = "Plays against the computer, at level 2 unless --level says otherwise, or lets two friends\n"
                           "share the keyboard. It goes on with the saved game in FILE, if one is named, between the\n"
                           "same players unless flags say otherwise. Type moves such as 'c3', 'a1 b2' and for a\n"
                           "chain 'a1 c3 e5', or 'help' for hints, undo, saving and the rules.",
            .examples = {"bagh play", "bagh play --side tigers --level 4", "bagh play --friend --variant aaduhuli"},
            .topics = {game, drawRules, level, style, threads, hash, tables, network},
            .flags = {{"side", "NAME", "play the goats (default) or the tigers"},
                      {"friend", "", "play a friend at this keyboard"},
                      flags::moveTime,
                      flags::depth,
                      flags::nodes},
            .run = runPlay};
}

} // namespace bagh
