#include "tests/harness/process.hpp"

#include "engine/support/text.hpp"
#include "engine/system/signals.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <utility>

namespace bagh::test {
namespace {

using std::chrono::steady_clock;

/// Long enough for a sanitised build on a busy machine.
constexpr std::chrono::minutes patience{5};

void closePipe(int& descriptor) {
    if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

void drain(int& descriptor, std::string& text) {
    std::array<char, 1 << 14> chunk{};
    const ssize_t count = read(descriptor, chunk.data(), chunk.size());
    if (count > 0)
        text.append(chunk.data(), static_cast<std::size_t>(count));
    else
        closePipe(descriptor);
}

int numberOf(Signal signal) {
    return std::array{SIGTERM, SIGKILL, SIGSTOP, SIGCONT}[static_cast<std::size_t>(signal)];
}

} // namespace

int statusAfter(Signal signal) {
    return 128 + numberOf(signal);
}

Lines Outcome::lines() const {
    const auto views = splitLines(out);
    return {views.begin(), views.end()};
}

Process::Process(const std::vector<std::string>& arguments, const std::string& program) {
    surviveClosedPipes();
    std::vector<std::string> words{"env", "XDG_DATA_HOME=/nonexistent", program};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    std::vector<int> theirs;
    for (int* ours : {&input_, &output_, &errors_}) {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
        if (ours == &input_) std::swap(ends[0], ends[1]);
        *ours = ends[0];
        posix_spawn_file_actions_adddup2(&actions, ends[1], static_cast<int>(theirs.size()));
        theirs.push_back(ends[1]);
    }
    fcntl(input_, F_SETFL, O_NONBLOCK); // NOLINT(cppcoreguidelines-pro-type-vararg)
    const int fault = posix_spawnp(&id_, pointers.front(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    std::ranges::for_each(theirs, closePipe);
    if (fault != 0) throw std::runtime_error("cannot start " + program);
}

Process::~Process() {
    signal(Signal::kill);
    if (id_ != 0) waitpid(id_, nullptr, 0);
    for (int* descriptor : {&input_, &output_, &errors_})
        closePipe(*descriptor);
}

void Process::write(std::string_view bytes) {
    const Deadline deadline = steady_clock::now() + patience;
    for (unsent_ = bytes; !unsent_.empty() && input_ >= 0;)
        pumpOrThrow(deadline, "room in the pipe");
    unsent_ = {};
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
    closePipe(output_);
}

void Process::signal(Signal signal) const {
    if (id_ != 0) kill(id_, numberOf(signal));
}

bool Process::isAsleep() const {
    const std::filesystem::directory_iterator threads(fmt::format("/proc/{}/task", id_));
    return std::ranges::all_of(threads, [](const auto& thread) {
        std::string status;
        std::getline(std::ifstream(thread.path() / "stat"), status);
        return contains(status, ") S ");
    });
}

Outcome Process::wait() {
    const Deadline deadline = steady_clock::now() + patience;
    while (output_ >= 0 || errors_ >= 0)
        pumpOrThrow(deadline, "end of the program");
    int status = 0;
    if (id_ != 0) waitpid(std::exchange(id_, 0), &status, 0);
    if (contains(outcome_.err, "Sanitizer: ")) throw std::runtime_error(outcome_.err);
    outcome_.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return std::exchange(outcome_, {});
}

Outcome Process::finish() {
    closePipe(input_);
    return wait();
}

bool Process::pump(Deadline deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - steady_clock::now()).count();
    if (left <= 0 || (output_ < 0 && errors_ < 0 && unsent_.empty())) return false;
    std::array<pollfd, 3> pipes{
        {{unsent_.empty() ? -1 : input_, POLLOUT, 0}, {output_, POLLIN, 0}, {errors_, POLLIN, 0}}};
    if (poll(pipes.data(), pipes.size(), static_cast<int>(left)) == 0) return false;
    if (pipes[0].revents != 0) {
        const ssize_t count = ::write(input_, unsent_.data(), unsent_.size());
        if (count >= 0) unsent_.remove_prefix(static_cast<std::size_t>(count));
        if (count < 0 && errno != EAGAIN) closePipe(input_);
    }
    if (pipes[1].revents != 0) drain(output_, outcome_.out);
    if (pipes[2].revents != 0) drain(errors_, outcome_.err);
    return true;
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

Lines startingWith(const Lines& lines, std::string_view prefix) {
    Lines found;
    std::ranges::copy_if(lines, std::back_inserter(found), [&](const auto& line) { return line.starts_with(prefix); });
    return found;
}

} // namespace bagh::test
