#include "tests/harness/piped_program.hpp"

#include "engine/system/posix/descriptor.hpp"
#include "engine/system/posix/kernel.hpp"
#include "engine/system/signals.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <stdexcept>

namespace bagh::test {
namespace {

void drain(Descriptor& pipe, std::string& text) {
    std::array<char, 1 << 14> chunk{};
    const ssize_t count = read(pipe.number(), chunk.data(), chunk.size());
    if (count > 0)
        text.append(chunk.data(), static_cast<std::size_t>(count));
    else
        pipe = Descriptor();
}

int numberOf(Signal signal) {
    return std::array{SIGINT, SIGTERM, SIGKILL, SIGSTOP, SIGCONT}[static_cast<std::size_t>(signal)];
}

class PosixProgram final : public PipedProgram {
public:
    explicit PosixProgram(Lines words) {
        std::vector<char*> pointers(words.size() + 1);
        std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });

        posix_spawn_file_actions_t actions{};
        posix_spawn_file_actions_init(&actions);
        std::vector<Descriptor> theirs;
        for (Descriptor* ours : {&input_, &output_, &errors_}) {
            std::array<int, 2> ends{};
            if (kernel::makePipe(ends) != 0) throw std::runtime_error("cannot make a pipe");
            if (ours == &input_) std::swap(ends[0], ends[1]);
            *ours = Descriptor(ends[0]);
            posix_spawn_file_actions_adddup2(&actions, ends[1], static_cast<int>(theirs.size()));
            theirs.emplace_back(ends[1]);
        }
        fcntl(input_.number(), F_SETFL, O_NONBLOCK); // NOLINT(cppcoreguidelines-pro-type-vararg)

        // A test that was started in the background would hand down its deafness to Ctrl-C.
        sigset_t heard{};
        sigemptyset(&heard);
        sigaddset(&heard, SIGINT);
        posix_spawnattr_t attributes{};
        posix_spawnattr_init(&attributes);
        posix_spawnattr_setsigdefault(&attributes, &heard);
        posix_spawnattr_setflags(&attributes, static_cast<short>(POSIX_SPAWN_SETSIGDEF | kernel::spawnFlags()));
        const int fault =
            posix_spawnp(&id_, pointers.front(), &actions, &attributes, pointers.data(), kernel::environment());
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&actions);
        if (fault != 0) throw std::runtime_error("cannot start " + words.front());
    }

    ~PosixProgram() override {
        signal(Signal::kill);
        wait();
    }

    bool pump(std::string_view& unsent, Outcome& outcome, std::chrono::milliseconds time) override {
        std::array<pollfd, 3> pipes{{{unsent.empty() ? -1 : input_.number(), POLLOUT, 0},
                                     {output_.number(), POLLIN, 0},
                                     {errors_.number(), POLLIN, 0}}};
        if (unsent.empty() || input_.isOpen()) {
            if (poll(pipes.data(), pipes.size(), static_cast<int>(time.count())) == 0) return false;
        }
        if (pipes[0].revents != 0) {
            const ssize_t count = write(input_.number(), unsent.data(), unsent.size());
            if (count >= 0) unsent.remove_prefix(static_cast<std::size_t>(count));
            if (count < 0 && errno != EAGAIN) closeInput();
        }
        if (!input_.isOpen()) unsent = {};
        if (pipes[1].revents != 0) drain(output_, outcome.out);
        if (pipes[2].revents != 0) drain(errors_, outcome.err);
        return true;
    }

    [[nodiscard]] bool mayWrite() const override { return output_.isOpen() || errors_.isOpen(); }
    void closeInput() override { input_ = Descriptor(); }
    void closeOutput() override { output_ = Descriptor(); }
    [[nodiscard]] int id() const override { return id_; }

    void signal(Signal signal) override {
        if (id_ != 0) kill(id_, numberOf(signal));
    }

    int wait() override {
        int status = 0;
        if (id_ != 0) waitpid(std::exchange(id_, 0), &status, 0);
        return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }

private:
    pid_t id_ = 0;
    Descriptor input_;
    Descriptor output_;
    Descriptor errors_;
};

} // namespace

int statusAfter(Signal signal) {
    return 128 + numberOf(signal);
}

std::unique_ptr<PipedProgram> PipedProgram::start(const Lines& words, const Lines& environment) {
    surviveClosedPipes();
    Lines command{"env"};
    command.insert(command.end(), environment.begin(), environment.end());
    command.insert(command.end(), words.begin(), words.end());
    return std::make_unique<PosixProgram>(command);
}

} // namespace bagh::test
