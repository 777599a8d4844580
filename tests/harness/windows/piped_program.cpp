#include "tests/harness/piped_program.hpp"

#include "engine/system/windows/launch.hpp"
#include "engine/system/windows/pipe.hpp"
#include "tests/harness/system.hpp"

#include <stdexcept>

namespace bagh::test {
namespace {

constexpr UINT killedStatus = 137;

template <typename Function>
Function systemFunction(const wchar_t* library, const char* name) {
    auto* const address = reinterpret_cast<void*>(GetProcAddress(GetModuleHandleW(library), name));
    if (address == nullptr) throw std::runtime_error(std::string("there is no ") + name);
    return reinterpret_cast<Function>(address);
}

/// In no job, so that what it starts lives on unless it sees to that itself.
class WindowsProgram final : public PipedProgram {
public:
    explicit WindowsProgram(const Lines& words) {
        const Handle input = input_.takeChildsEnd();
        const Handle output = output_.takeChildsEnd();
        const Handle errors = errors_.takeChildsEnd();
        auto process = launchProgram({.words = words, .streams = {input.raw(), output.raw(), errors.raw()}});
        if (!process) throw std::runtime_error("cannot start " + words.front() + ": " + process.error().message);
        process_ = *std::move(process);
    }

    ~WindowsProgram() override {
        TerminateProcess(process_.raw(), killedStatus);
        wait();
    }

    bool pump(std::string_view& unsent, Outcome& outcome, std::chrono::milliseconds time) override {
        if (!unsent.empty() && !std::exchange(isSending_, true)) input_.offer(unsent);
        const bool hasSent = isSending_ && !input_.isBusy();
        if (hasSent) {
            unsent = {};
            isSending_ = false;
        } else if (!Pipe::awaitAny({&input_, &output_, &errors_}, nullptr, time)) {
            return false;
        }
        output_.receive(outcome.out);
        errors_.receive(outcome.err);
        return true;
    }

    [[nodiscard]] bool mayWrite() const override { return output_.isOpen() || errors_.isOpen(); }
    void closeInput() override { input_.close(); }
    void closeOutput() override { output_.close(); }
    [[nodiscard]] int id() const override { return static_cast<int>(GetProcessId(process_.raw())); }

    void signal(Signal signal) override {
        if (signal == Signal::kill)
            TerminateProcess(process_.raw(), killedStatus);
        else if (signal == Signal::interrupt || signal == Signal::terminate)
            raiseConsoleEvent(signal == Signal::interrupt ? CTRL_C_EVENT : CTRL_CLOSE_EVENT);
        else
            throw std::logic_error("a pause needs POSIX");
    }

    int wait() override {
        DWORD status = 0;
        WaitForSingleObject(process_.raw(), INFINITE);
        GetExitCodeProcess(process_.raw(), &status);
        return static_cast<int>(status);
    }

private:
    /// As a console does it, but to this program alone: on a new thread, in a library that lies at the same address in
    /// every process.
    void raiseConsoleEvent(std::uintptr_t event) {
        const auto routine = systemFunction<LPTHREAD_START_ROUTINE>(L"kernelbase.dll", "CtrlRoutine");
        const Handle thread(
            CreateRemoteThread(process_.raw(), nullptr, 0, routine, reinterpret_cast<void*>(event), 0, nullptr));
        if (!thread.isOpen()) throw std::system_error(lastFault(), "cannot raise a console's event");
        if (event != CTRL_CLOSE_EVENT) return;
        // A console that closes gives the program until its handler returns.
        WaitForSingleObject(thread.raw(), 60'000);
        TerminateProcess(process_.raw(), STATUS_CONTROL_C_EXIT);
    }

    Handle process_;
    Pipe input_{Pipe::Flow::toChild};
    Pipe output_{Pipe::Flow::fromChild};
    Pipe errors_{Pipe::Flow::fromChild};
    bool isSending_ = false;
};

} // namespace

int statusAfter(Signal signal) {
    return static_cast<int>(signal == Signal::kill ? killedStatus : STATUS_CONTROL_C_EXIT);
}

/// The program inherits the variables, which this process has for that moment.
std::unique_ptr<PipedProgram> PipedProgram::start(const Lines& words, const Lines& environment) {
    SetConsoleCtrlHandler(nullptr, FALSE); // or it might inherit a deafness to Ctrl-C
    std::vector<std::pair<std::string, std::string>> usual;
    for (const std::string& setting : environment) {
        const std::string name = setting.substr(0, setting.find('='));
        usual.emplace(usual.begin(), name, narrow(environmentValue(widen(name).c_str())));
        setVariable(name, setting.substr(name.size() + 1));
    }
    auto program = std::make_unique<WindowsProgram>(words);
    for (const auto& [name, value] : usual)
        setVariable(name, value);
    return program;
}

} // namespace bagh::test
