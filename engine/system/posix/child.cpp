#include "engine/system/child.hpp"

#include "engine/support/text.hpp"
#include "engine/system/posix/descriptor.hpp"
#include "engine/system/posix/kernel.hpp"
#include "engine/system/this_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <wordexp.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>

namespace bagh {
namespace {

using namespace std::chrono_literals;

/// The guard waits on a pipe that only this process can write to. The system closes that pipe even after SIGKILL,
/// and the guard then kills its whole group. The pipe first brings the program's id, since a wrapper such as
/// `timeout` moves to a group of its own.
constexpr const char* guardScript = "trap '' HUP INT TERM; read -r id; read -r end; kill -s KILL -- ${id:+-$id} 0";

/// A program's own children may hold its pipes open after it dies, so its exit is checked for this often.
constexpr auto exitCheckPeriod = 100ms;

struct Pipe {
    Descriptor reader;
    Descriptor writer;

    Pipe() {
        std::array<int, 2> ends{};
        if (kernel::makePipe(ends) != 0) throw std::system_error(lastFault(), "cannot make a pipe to an engine");
        reader = Descriptor(ends[0]);
        writer = Descriptor(ends[1]);
    }
};

Descriptor nonBlocking(Descriptor descriptor) {
    fcntl(descriptor.number(), F_SETFL, O_NONBLOCK); // NOLINT(cppcoreguidelines-pro-type-vararg)
    return descriptor;
}

/// Starts a program with these `streams` (-1 for none) in a process `group` (0 for a new one). Returns an `errno`.
int spawn(int& process, std::vector<std::string> words, std::array<int, 3> streams, int group,
          const std::string& folder) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int target = 0; const int stream : streams) {
        if (stream >= 0)
            posix_spawn_file_actions_adddup2(&actions, stream, target++);
        else
            posix_spawn_file_actions_addopen(&actions, target++, "/dev/null", O_WRONLY, 0);
    }
    if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, static_cast<short>(POSIX_SPAWN_SETPGROUP | kernel::spawnFlags()));
    posix_spawnattr_setpgroup(&attributes, group);

    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    const int fault =
        posix_spawnp(&process, pointers.front(), &actions, &attributes, pointers.data(), kernel::environment());
    if (fault != 0) process = 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return fault;
}

/// Closes the pipe at its end. Returns whether anything came.
bool readInto(std::string& text, Descriptor& pipe) {
    if (!pipe.isOpen()) return false;
    std::array<char, 1 << 16> chunk; // NOLINT(cppcoreguidelines-pro-type-member-init): read fills it
    const ssize_t count = read(pipe.number(), chunk.data(), chunk.size());
    if (count > 0)
        text.append(chunk.data(), static_cast<std::size_t>(count));
    else if (count == 0 || (errno != EAGAIN && errno != EINTR))
        pipe = Descriptor();
    return count > 0;
}

void reap(int process) {
    while (waitpid(process, nullptr, 0) < 0 && errno == EINTR) {
    }
}

class PosixChild final : public Child {
public:
    ~PosixChild() override;

    Status launch(std::vector<std::string> words, const std::string& folder);
    void send(std::string_view bytes) override;
    void await(Received& received, Duration patience) override;
    [[nodiscard]] bool hasEnded() const override { return !output_.isOpen(); }
    std::optional<std::string> finish(Received& received, Duration patience) override;

private:
    void flush();
    bool hasExited();

    pid_t guard_ = 0; ///< leads the process group
    pid_t process_ = 0;
    std::optional<std::string> exit_; ///< how it ended, once it has
    Descriptor lifeline_;
    Descriptor input_;
    Descriptor output_;
    Descriptor errors_;
    std::string unsent_;
};

} // namespace

Result<std::vector<std::string>> splitCommand(const std::string& command) {
    if (std::error_code ignored; std::filesystem::is_regular_file(command, ignored)) return std::vector{command};
    wordexp_t expanded{};
    // NOLINTNEXTLINE(concurrency-mt-unsafe): commands are read before any thread starts
    if (wordexp(command.c_str(), &expanded, WRDE_NOCMD) != 0)
        return error("cannot split the command {} into words; close its quotes, and give pipes or redirections to "
                     "sh -c '...'",
                     quote(command));
    std::vector<std::string> words(expanded.we_wordv, expanded.we_wordv + expanded.we_wordc);
    wordfree(&expanded);
    if (words.empty()) return error("an engine's command is empty");
    return words;
}

Result<std::unique_ptr<Child>> Child::start(std::vector<std::string> words, const std::string& folder) {
    auto child = std::make_unique<PosixChild>();
    if (const Status launched = child->launch(std::move(words), folder); !launched) return launched.error();
    return {std::move(child)};
}

Status PosixChild::launch(std::vector<std::string> words, const std::string& folder) {
    Pipe lifeline;
    if (const int fault = spawn(guard_, {"/bin/sh", "-c", guardScript}, {lifeline.reader.number(), -1, -1}, 0, ""))
        return error("cannot start /bin/sh: {}", std::generic_category().message(fault));
    lifeline_ = std::move(lifeline.writer);

    Pipe input;
    Pipe output;
    Pipe errors;
    const std::array streams{input.reader.number(), output.writer.number(), errors.writer.number()};
    const std::string program = words.front();
    int fault = spawn(process_, words, streams, guard_, folder);
    std::error_code ignored;
    if (fault == ENOENT && program == "bagh") {
        words.front() = ownPath();
        fault = spawn(process_, words, streams, guard_, folder);
    }
    if (fault != 0) {
        const bool isHere = std::filesystem::is_regular_file(std::filesystem::path(folder) / program, ignored);
        return error("cannot start {}{}: {}{}", quote(program, 160), folder.empty() ? "" : " in " + quote(folder, 160),
                     std::generic_category().message(fault),
                     isHere ? "; name a script's interpreter too, as in cmd='python3 bot.py', and write a program in "
                              "this folder as ./NAME"
                            : "");
    }
    if (writeAll(lifeline_.number(), asBytes(fmt::format("{}\n", process_))))
        return error("cannot guard {}", quote(program, 160));
    input_ = nonBlocking(std::move(input.writer));
    output_ = nonBlocking(std::move(output.reader));
    errors_ = nonBlocking(std::move(errors.reader));
    return {};
}

PosixChild::~PosixChild() {
    if (guard_ == 0) return;
    kill(-guard_, SIGKILL);
    reap(guard_);
    if (process_ == 0) return;
    kill(-process_, SIGKILL);
    kill(process_, SIGKILL);
    reap(process_);
}

void PosixChild::send(std::string_view bytes) {
    unsent_ += bytes;
    flush();
}

void PosixChild::flush() {
    const ssize_t count = write(input_.number(), unsent_.data(), unsent_.size());
    if (count >= 0)
        unsent_.erase(0, static_cast<std::size_t>(count));
    else if (errno != EAGAIN && errno != EINTR)
        unsent_.clear();
}

void PosixChild::await(Received& received, Duration patience) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(patience);
    std::array<pollfd, 3> pipes{{{output_.number(), POLLIN, 0},
                                 {errors_.number(), POLLIN, 0},
                                 {unsent_.empty() ? -1 : input_.number(), POLLOUT, 0}}};
    const int ready =
        poll(pipes.data(), pipes.size(), static_cast<int>(std::clamp(left, 0ms, exitCheckPeriod).count()));
    if (pipes[0].revents != 0) readInto(received.output, output_);
    if (pipes[1].revents != 0) readInto(received.errors, errors_);
    if (pipes[2].revents != 0) flush();
    if (ready == 0 && hasExited() && !readInto(received.output, output_)) output_ = Descriptor();
}

bool PosixChild::hasExited() {
    // It is not reaped yet, so that its id cannot pass to a process that the guard would then kill.
    siginfo_t end{};
    if (!exit_ && waitid(P_PID, static_cast<id_t>(process_), &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid != 0)
        exit_ = fmt::format("{} {}", end.si_code == CLD_EXITED ? "exited with status" : "was killed by signal",
                            end.si_status);
    return exit_.has_value();
}

std::optional<std::string> PosixChild::finish(Received& received, Duration patience) {
    constexpr std::size_t mostKept = 1 << 20;
    input_ = Descriptor();
    for (Stopwatch watch; !hasExited() && watch.elapsed() < patience && received.errors.size() < mostKept;) {
        await(received, 1ms);
        received.output.clear();
    }
    readInto(received.errors, errors_);
    return exit_;
}

} // namespace bagh
