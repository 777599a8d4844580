#include "engine/system/desktop.hpp"

#include "engine/system/stream.hpp"
#include "engine/system/windows/launch.hpp"

#include <array>

namespace bagh {

/// To call the shell from here would have every run of the engine load the desktop's libraries.
Status openInBrowser(const std::string& address) {
    std::wstring folder(MAX_PATH, L'\0');
    folder.resize(GetSystemDirectoryW(folder.data(), MAX_PATH));
    const auto opener =
        launchProgram({.words = {narrow(folder) + R"(\rundll32.exe)", "url.dll,FileProtocolHandler", address}});
    return opener ? Status() : opener.error();
}

/// A shell would share the console, and a GUI gives pipes.
bool wasDoubleClicked() {
    std::array<DWORD, 2> processes{};
    return isTerminal(Stream::input) && GetConsoleProcessList(processes.data(), processes.size()) == 1 &&
           GetConsoleWindow() != nullptr;
}

} // namespace bagh
