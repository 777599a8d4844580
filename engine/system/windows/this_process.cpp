#include "engine/system/this_process.hpp"

#include "engine/system/windows/launch.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>

/// The C library's own reading of the command line. Its headers leave it out.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the library's name
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** environment, int expandsWildcards, int* newMode);

namespace bagh {

/// Those of `main` are in a code page, which may lack the user's script.
std::vector<std::string> programArguments(int, char**) {
    int count = 0;
    wchar_t** words = nullptr;
    wchar_t** environment = nullptr;
    int newMode = 0;
    if (__wgetmainargs(&count, &words, &environment, 0, &newMode) != 0) throw std::bad_alloc();
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index)
        arguments.push_back(narrow(words[index]));
    return arguments;
}

std::string ownPath() {
    std::wstring path(longestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longestPath));
    return narrow(path);
}

void exportOwnPath() {
    if (environmentValue(L"BAGH").empty()) SetEnvironmentVariableW(L"BAGH", widen(ownPath()).c_str());
}

/// Windows sets no such limit.
void allowManyFiles() {}

std::uint64_t secretNumber() {
    std::random_device system("rand_s");
    return std::uint64_t{system()} << 32 | system();
}

/// The nearest that Windows has is to wait for the program, and end as it did.
Error becomeProgram(std::vector<std::string> words) {
    const auto process = launchProgram({.words = std::move(words)});
    if (!process) return process.error();
    DWORD status = 0;
    WaitForSingleObject(process->raw(), INFINITE);
    GetExitCodeProcess(process->raw(), &status);
    ExitProcess(status);
}

} // namespace bagh
