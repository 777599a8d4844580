#include "engine/system/child.hpp"

#include "engine/support/text.hpp"
#include "engine/system/this_process.hpp"
#include "engine/system/user_folders.hpp"
#include "engine/system/windows/launch.hpp"
#include "engine/system/windows/pipe.hpp"

#include <algorithm>

namespace bagh {
namespace {

using namespace std::chrono_literals;

/// Exit codes from here on are the system's own, and tell of a crash.
constexpr DWORD firstCrashCode = 0xC0000000;

std::string expandVariables(const std::string& word) {
    const std::wstring wide = widen(word);
    std::wstring expanded(ExpandEnvironmentStringsW(wide.c_str(), nullptr, 0), L'\0');
    ExpandEnvironmentStringsW(wide.c_str(), expanded.data(), static_cast<DWORD>(expanded.size()));
    return narrow(expanded.substr(0, expanded.find(L'\0')));
}

/// Windows closes this job's only handle however the process ends, and then kills all that is in it.
Handle makeJob() {
    Handle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // Without the second, an engine that has crashed would wait for someone to close a dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (!job.isOpen() || !SetInformationJobObject(job.raw(), JobObjectExtendedLimitInformation, &limits, sizeof limits))
        throw std::system_error(lastFault(), "cannot make a job for an engine");
    return job;
}

class WindowsChild final : public Child {
public:
    ~WindowsChild() override;

    Status launch(std::vector<std::string> words, const std::string& folder);
    void send(std::string_view bytes) override;
    void await(Received& received, Duration patience) override;
    [[nodiscard]] bool hasEnded() const override { return !output_.isOpen(); }
    std::optional<std::string> finish(Received& received, Duration patience) override;

private:
    [[nodiscard]] bool hasExited() const { return WaitForSingleObject(process_.raw(), 0) == WAIT_OBJECT_0; }

    Handle job_ = makeJob();
    Handle process_;
    Pipe input_{Pipe::Flow::toChild};
    Pipe output_{Pipe::Flow::fromChild};
    Pipe errors_{Pipe::Flow::fromChild};
    std::string unsent_;
};

} // namespace

/// A backslash belongs to a path, and so does an apostrophe within a word.
Result<std::vector<std::string>> splitCommand(const std::string& command) {
    if (std::error_code ignored; is_regular_file(typedPath(command), ignored))
        return std::vector{typedPath(command).string()};
    std::vector<std::string> words;
    bool isInWord = false;
    char openQuote = 0;
    for (const char letter : command) {
        const bool wasInWord = std::exchange(isInWord, openQuote != 0 || (letter != ' ' && letter != '\t'));
        if (!isInWord) continue;
        if (!wasInWord) words.emplace_back();
        if (openQuote == 0 && (letter == '"' || (letter == '\'' && !wasInWord)))
            openQuote = letter;
        else if (letter == openQuote)
            openQuote = 0;
        else
            words.back() += letter;
    }
    if (openQuote != 0) return error("cannot split the command {} into words; close its quotes", quote(command));
    if (words.empty()) return error("an engine's command is empty");
    for (std::string& word : words)
        word = typedPath(expandVariables(word)).string();
    return words;
}

Result<std::unique_ptr<Child>> Child::start(std::vector<std::string> words, const std::string& folder) {
    auto child = std::make_unique<WindowsChild>();
    if (const Status launched = child->launch(std::move(words), folder); !launched) return launched.error();
    return {std::move(child)};
}

Status WindowsChild::launch(std::vector<std::string> words, const std::string& folder) {
    const std::string program = words.front();
    if (program == "bagh" && findProgram(program, folder).empty()) words.front() = ownPath();
    const Handle input = input_.takeChildsEnd();
    const Handle output = output_.takeChildsEnd();
    const Handle errors = errors_.takeChildsEnd();
    // In a group of its own, it is deaf to a Ctrl-C that is meant for the runner.
    auto process = launchProgram({.words = std::move(words),
                                  .folder = folder,
                                  .streams = {input.raw(), output.raw(), errors.raw()},
                                  .job = job_.raw(),
                                  .flags = CREATE_NEW_PROCESS_GROUP});
    if (!process)
        return error("cannot start {}{}: {}{}", quote(program, 160), folder.empty() ? "" : " in " + quote(folder, 160),
                     process.error().message,
                     findProgram(program, folder).empty()
                         ? ""
                         : R"(; name a script's interpreter too, as in cmd="python bot.py")");
    process_ = *std::move(process);
    return {};
}

WindowsChild::~WindowsChild() {
    if (TerminateJobObject(job_.raw(), 1) && process_.isOpen()) WaitForSingleObject(process_.raw(), INFINITE);
}

void WindowsChild::send(std::string_view bytes) {
    unsent_ += bytes;
    if (input_.offer(unsent_)) unsent_.clear();
}

void WindowsChild::await(Received& received, Duration patience) {
    Pipe::awaitAny(
        {&output_, &errors_, &input_}, process_.raw(),
        std::clamp<std::chrono::milliseconds>(std::chrono::ceil<std::chrono::milliseconds>(patience), 0ms, 1h));
    // A program's own children may hold its pipes open after it dies.
    const bool hadExited = hasExited();
    if (!output_.receive(received.output) && hadExited) output_.close();
    errors_.receive(received.errors);
    send("");
}

std::optional<std::string> WindowsChild::finish(Received& received, Duration patience) {
    constexpr std::size_t mostKept = 1 << 20;
    input_.close();
    for (Stopwatch watch; !hasExited() && watch.elapsed() < patience && received.errors.size() < mostKept;) {
        await(received, 1ms);
        received.output.clear();
    }
    while (received.errors.size() < mostKept && errors_.receive(received.errors)) {
    }
    DWORD code = 0;
    if (!hasExited() || !GetExitCodeProcess(process_.raw(), &code)) return std::nullopt;
    return code < firstCrashCode ? fmt::format("exited with status {}", code)
                                 : fmt::format("was killed by exception 0x{:X}", code);
}

} // namespace bagh
