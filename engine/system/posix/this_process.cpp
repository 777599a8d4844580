#include "engine/system/this_process.hpp"

#include "engine/system/posix/descriptor.hpp"
#include "engine/system/posix/kernel.hpp"

#include <sys/random.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>

namespace bagh {

void exportOwnPath() {
    if (const std::string path = ownPath(); !path.empty())
        setenv("BAGH", path.c_str(), 0); // NOLINT(concurrency-mt-unsafe)
}

std::vector<std::string> programArguments(int argc, char** argv) {
    return {argv + std::min(argc, 1), argv + argc};
}

void allowManyFiles() {
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    files.rlim_cur = kernel::mostOpenFiles(files);
    setrlimit(RLIMIT_NOFILE, &files);
}

std::uint64_t secretNumber() {
    std::uint64_t number = 0;
    if (getentropy(&number, sizeof number) != 0) throw std::system_error(lastFault(), "cannot get a random number");
    return number;
}

Error becomeProgram(std::vector<std::string> words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    // Debian keeps games off some users' PATH.
    for (const std::string& program : {words.front(), "/usr/games/" + words.front()})
        execvp(program.c_str(), pointers.data());
    return {lastFault().message()};
}

} // namespace bagh
