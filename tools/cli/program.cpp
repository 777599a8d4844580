#include "tools/cli/program.hpp"

#include "engine/support/text.hpp"
#include "protocol/io/stream.hpp"
#include "protocol/serve.hpp"
#include "protocol/version.hpp"
#include "tools/cli/parser.hpp"
#include "tools/cli/subcommands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace bagh {
namespace {

/// Whether `flag` stands before any `--`.
bool asksFor(const std::vector<std::string>& words, std::string_view flag) {
    const auto end = std::ranges::find(words, "--");
    return std::find(words.begin(), end, flag) != end;
}

std::string describeExamples(const Subcommand& subcommand) {
    return fmt::format("Example{}:\n  {}\n", subcommand.examples.size() == 1 ? "" : "s",
                       fmt::join(subcommand.examples, "\n  "));
}

std::string describe(const Subcommand& subcommand) {
    const std::string usage = fmt::format("bagh {} [OPTIONS] {}", subcommand.name, subcommand.operands);
    return fmt::format("Usage: {}\n\n{}\n\n{}\n{}", trim(usage), trim(subcommand.description),
                       describeFlags(subcommand), describeExamples(subcommand));
}

std::string describeProgram() {
    std::string text = "Bagh plays Bagh Chal, Aadu Huli and other games of tigers and goats.\n\n"
                       "Usage: bagh                       speak UCI, UGI or XBoard on standard input and output\n"
                       "       bagh SUBCOMMAND [OPTIONS]  add --help to any subcommand for its options\n"
                       "       bagh --version\n\nSubcommands:\n";
    for (const Subcommand& subcommand : subcommands())
        text += fmt::format("  {:10}{}\n", subcommand.name, subcommand.summary);
    return text + "\nExample:\n  printf 'position startpos moves c3\\ngo movetime 1000\\n' | bagh\n";
}

Subcommand findSubcommand(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Subcommand& subcommand : subcommands()) {
        if (subcommand.name == name) return subcommand;
        names.push_back(subcommand.name);
    }
    failUsage(error("unknown subcommand {}; there are {}", quote(name), fmt::join(names, ", ")));
}

/// The reading thread may be blocked for good, so a fault ends the program from here. There is nothing to save.
void answer(std::string_view line) {
    try {
        printLine(line);
    } catch (const Exit& exit) {
        if (exit.status() != ExitStatus::done) printError({exit.what()});
        std::_Exit(static_cast<int>(exit.status()));
    }
}

ExitStatus serveProtocol() {
    if (isTerminal(Stream::input))
        printNote("Bagh is waiting for UCI, UGI or XBoard commands: 'help' lists them, and 'quit' leaves.\n"
                  "To just play, type 'position startpos moves c3', then 'd' to see the board and\n"
                  "'go movetime 1000' for Bagh's reply. 'bagh --help' shows the rest.");
    LineReader input(standardInput());
    protocol::serve(input, answer);
    if (const auto& fault = input.fault()) fail(*fault);
    return ExitStatus::done;
}

/// Adds the subcommand's name to `command` once it is known.
ExitStatus dispatch(std::vector<std::string> words, std::string& command) {
    if (words.empty()) return serveProtocol();
    if (asksFor(words, "--version")) {
        printLine(fmt::format("Bagh {}", programVersion()));
        return ExitStatus::done;
    }
    if (words.front() == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    const bool help = asksFor(words, "--help") || asksFor(words, "-h");
    if (words.front().starts_with('-')) {
        if (!help) failUsage(error("a subcommand is needed, not {}", quote(words.front())));
        print(describeProgram());
        return ExitStatus::done;
    }

    const Subcommand subcommand = findSubcommand(words.front());
    command += " " + words.front();
    words.erase(words.begin());
    if (!help) return subcommand.run(parseArguments(subcommand, words));
    print(describe(subcommand));
    return ExitStatus::done;
}

} // namespace

ExitStatus runProgram(std::vector<std::string> words) {
    surviveClosedPipes();
    std::string command = "bagh";
    try {
        return dispatch(std::move(words), command);
    } catch (const Exit& exit) {
        if (exit.status() != ExitStatus::done) printError({exit.what()});
        if (exit.status() == ExitStatus::wrongUsage) printNote(fmt::format("Try '{} --help'.", command));
        return exit.status();
    } catch (const std::bad_alloc&) {
        printError({"there is not enough memory"});
    } catch (const std::exception& fault) {
        printError({excerpt(fault.what(), 400)});
    }
    return ExitStatus::failed;
}

} // namespace bagh
