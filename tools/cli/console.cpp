#include "tools/cli/console.hpp"

#include "protocol/views/json.hpp"

#include <tuple>

namespace bagh {

void print(std::string_view text) {
    const std::error_code fault = writeAll(Stream::output, text);
    if (!fault) return;
    throw Exit(fault == std::errc::broken_pipe ? ExitStatus::done : ExitStatus::failed,
               error("cannot write to the standard output: {}", fault.message()));
}

void printLine(std::string_view line) {
    print(fmt::format("{}\n", line));
}

void printNote(std::string_view line) {
    std::ignore = writeAll(Stream::error, fmt::format("{}\n", line));
}

void printError(const Error& cause) {
    printNote("bagh: error: " + cause.message);
}

void printRefusal(std::string_view piece, std::size_t number, const Error& cause, bool json) {
    // The cause of a bad game goes on to name its line.
    const std::string_view sign = piece == "line" ? ":" : ",";
    if (json)
        printLine(formatJson({{piece, number}, {"error", cause.message}}));
    else
        printError(error("{} {}{} {}", piece, number, sign, cause.message));
}

LineReader readLines(std::string_view path, const std::stop_token& stop) {
    return LineReader(path == "-" ? standardInput(stop) : orFail(openFile(path, stop)));
}

} // namespace bagh
