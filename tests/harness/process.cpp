#include "tests/harness/process.hpp"

#include "engine/support/text.hpp"
#include "tests/harness/piped_program.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <utility>

namespace bagh::test {
namespace {

using std::chrono::steady_clock;

/// Long enough for a sanitised build on a busy machine.
constexpr std::chrono::minutes patience{5};

} // namespace

Lines Outcome::lines() const {
    const auto views = splitLines(out);
    return {views.begin(), views.end()};
}

Process::Process(Lines arguments, const std::string& program, Lines environment) {
    arguments.insert(arguments.begin(), program);
    environment.insert(environment.begin(), {"XDG_DATA_HOME=/nonexistent", "LOCALAPPDATA=/nonexistent"});
    program_ = PipedProgram::start(arguments, environment);
}

Process::~Process() = default;

void Process::write(std::string_view bytes) {
    const Deadline deadline = steady_clock::now() + patience;
    for (unsent_ = bytes; !unsent_.empty();)
        pumpOrThrow(deadline, "room in the pipe");
}

void Process::send(std::string_view line) {
    write(std::string(line) + "\n");
}

Lines Process::until(std::string_view prefix) {
    const Deadline deadline = steady_clock::now() + patience;
    Lines lines;
    while (lines.empty() || !lines.back().starts_with(prefix)) {
        if (auto line = takeLine())
            lines.push_back(std::move(*line));
        else
            pumpOrThrow(deadline, fmt::format("'{}' after '{}'", prefix, lines.empty() ? "" : lines.back()));
    }
    return lines;
}

Lines Process::ask(std::string_view line, std::string_view prefix) {
    send(line);
    return until(prefix);
}

Lines Process::listen(std::chrono::milliseconds time) {
    const Deadline deadline = steady_clock::now() + time;
    while (pump(deadline)) {
    }
    Lines lines;
    while (auto line = takeLine())
        lines.push_back(std::move(*line));
    return lines;
}

void Process::closeOutput() {
    program_->closeOutput();
}

void Process::signal(Signal signal) const {
    program_->signal(signal);
}

int Process::id() const {
    return program_->id();
}

Outcome Process::wait() {
    const Deadline deadline = steady_clock::now() + patience;
    while (program_->mayWrite())
        pumpOrThrow(deadline, "end of the program");
    outcome_.status = program_->wait();
    if (contains(outcome_.err, "Sanitizer: ")) throw std::runtime_error(outcome_.err);
    return std::exchange(outcome_, {});
}

Outcome Process::finish() {
    program_->closeInput();
    return wait();
}

bool Process::pump(Deadline deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - steady_clock::now());
    return left.count() > 0 && (program_->mayWrite() || !unsent_.empty()) && program_->pump(unsent_, outcome_, left);
}

void Process::pumpOrThrow(Deadline deadline, std::string_view awaited) {
    if (!pump(deadline)) throw std::runtime_error(fmt::format("no {}; standard error: {}", awaited, outcome_.err));
}

std::optional<std::string> Process::takeLine() {
    const std::size_t end = outcome_.out.find('\n');
    if (end == std::string::npos) return std::nullopt;
    std::string line = outcome_.out.substr(0, end);
    outcome_.out.erase(0, end + 1);
    return line;
}

Outcome runBagh(const std::vector<std::string>& arguments, std::string_view input) {
    Process process(arguments);
    process.write(input);
    return process.finish();
}

Lines homeAt(const std::string& folder) {
    return {"HOME=" + folder, "USERPROFILE=" + folder};
}

Lines startingWith(const Lines& lines, std::string_view prefix) {
    Lines found;
    std::ranges::copy_if(lines, std::back_inserter(found), [&](const auto& line) { return line.starts_with(prefix); });
    return found;
}

} // namespace bagh::test
