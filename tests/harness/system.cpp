#include "tests/harness/system.hpp"

#include "engine/system/signals.hpp"
#include "tests/harness/process.hpp"

#include <sys/resource.h>
#include <sys/stat.h>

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

void makeNamedPipe(const std::string& path) {
    if (mkfifo(path.c_str(), S_IRUSR | S_IWUSR) != 0) throw std::runtime_error("cannot make " + path);
}

bool isRunning(int process) {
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
