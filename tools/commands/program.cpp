#include "engine/support/text.hpp"
#include "engine/system/desktop.hpp"
#include "engine/system/signals.hpp"
#include "engine/system/stream.hpp"
#include "engine/system/this_process.hpp"
#include "protocol/settings/version.hpp"
#include "tools/commands/subcommands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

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
                       "Usage: bagh [OPTIONS]             speak UCI, UGI or XBoard on standard input and output\n"
                       "       bagh SUBCOMMAND [OPTIONS]  add --help to any subcommand for its options\n"
                       "       bagh --version\n\nSubcommands:\n";
    for (const auto define : subcommands)
        text += fmt::format("  {:10}{}\n", define().name, define().summary);
    return fmt::format("{}\n{}\n{}", text, describeFlags(protocolCommand()), describeExamples(protocolCommand()));
}

Subcommand findSubcommand(std::string_view name) {
    std::vector<std::string_view> names;
    for (const auto define : subcommands) {
        const Subcommand subcommand = define();
        if (subcommand.name == name) return subcommand;
        names.push_back(subcommand.name);
    }
    failUsage(error("unknown subcommand {}; there are {}", quote(name), fmt::join(names, ", ")));
}

/// Adds the subcommand's name to `command` once it is known.
ExitStatus dispatch(std::vector<std::string> words, std::string& command) {
    if (asksFor(words, "--version")) {
        printLine(fmt::format("Bagh {}", programVersion()));
        return ExitStatus::done;
    }
    if (!words.empty() && words.front() == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    const bool help = asksFor(words, "--help") || asksFor(words, "-h");
    if (words.empty() || words.front().starts_with('-')) {
        if (!help) return protocolCommand().run(parseArguments(protocolCommand(), words));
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

/// Does what the `words` after the program's name ask, and reports any fault.
ExitStatus runProgram(std::vector<std::string> words) {
    reserveStreams();
    surviveClosedPipes();
    surviveFullFiles();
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

/// A person who clicks on the program wants to play. Its window stays until a fault has been read.
ExitStatus runFromIcon() {
    const ExitStatus status = runProgram({"serve", "--open"});
    if (status != ExitStatus::done) {
        printNote("Press Enter to close this window.");
        std::ignore = LineReader(standardInput()).next();
    }
    return status;
}

} // namespace
} // namespace bagh

int main(int argc, char** argv) {
    const std::vector<std::string> words = bagh::programArguments(argc, argv);
    return static_cast<int>(words.empty() && bagh::wasDoubleClicked() ? bagh::runFromIcon() : bagh::runProgram(words));
}
