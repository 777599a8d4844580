#include "tests/harness/system.hpp"

#include "engine/system/signals.hpp"
#include "tests/harness/process.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <utility>

namespace bagh::test {
namespace {

std::uint64_t exchangeFileSizeLimit(std::uint64_t bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const std::uint64_t earlier = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
    return earlier;
}

} // namespace

bool isLinux() {
    utsname system{};
    return uname(&system) == 0 && std::string_view(&system.sysname[0]) == "Linux";
}

bool isPosix() {
    return true;
}

void setVariable(const std::string& name, const std::string& value) {
    setenv(name.c_str(), value.c_str(), 1); // NOLINT(concurrency-mt-unsafe)
}

int ownProcessId() {
    return getpid();
}

void leaveProcessGroup() {
    setpgid(0, 0);
}

void dieAbruptly() {
    kill(getpid(), SIGKILL);
}

bool isAsleep(int process) {
    const std::filesystem::directory_iterator threads("/proc/" + std::to_string(process) + "/task");
    return std::ranges::all_of(threads, [](const auto& thread) {
        std::string status;
        std::getline(std::ifstream(thread.path() / "stat"), status);
        return contains(status, ") S ");
    });
}

void makeNamedPipe(const std::string& path) {
    if (mkfifo(path.c_str(), S_IRUSR | S_IWUSR) != 0) throw std::runtime_error("cannot make " + path);
}

bool isRunning(int process) {
    if (!isLinux()) return kill(process, 0) == 0;
    std::string status;
    std::getline(std::ifstream("/proc/" + std::to_string(process) + "/stat"), status);
    return !status.empty() && !contains(status, ") Z ");
}

FileSizeLimit::FileSizeLimit(std::uint64_t bytes) : usual_(exchangeFileSizeLimit(bytes)) {
    surviveFullFiles();
}

FileSizeLimit::~FileSizeLimit() {
    exchangeFileSizeLimit(usual_);
}

} // namespace bagh::test
