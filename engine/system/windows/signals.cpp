#include "engine/system/signals.hpp"

#include "engine/system/windows/handle.hpp"

#include <atomic>
#include <stdexcept>

namespace bagh {
namespace {

std::atomic<bool> wasAskedToEnd = false;

/// Runs on a thread of its own. When the console closes, Windows ends the process as soon as this returns, or else
/// after five seconds.
BOOL WINAPI noteConsoleEvent(DWORD event) {
    wasAskedToEnd = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

} // namespace

// On Windows, such writes only ever fail.
void surviveClosedPipes() {}
void surviveFullFiles() {}

Interruption::Interruption() {
    SetConsoleCtrlHandler(noteConsoleEvent, TRUE);
}

Interruption::~Interruption() {
    // A handler that is running cannot be taken off, and one may yet run before it is.
    if (!wasAskedToEnd) SetConsoleCtrlHandler(noteConsoleEvent, FALSE);
    if (wasAskedToEnd) ExitProcess(STATUS_CONTROL_C_EXIT);
}

void Interruption::check() {
    if (wasAskedToEnd) throw std::runtime_error("interrupted");
}

} // namespace bagh
