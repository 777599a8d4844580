#include "engine/system/signals.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <stdexcept>
#include <tuple>

namespace bagh {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};

std::array<void (*)(int), endingSignals.size()> earlierHandlers{};
std::atomic<int> receivedSignal = 0;

extern "C" void noteSignal(int number) {
    receivedSignal = number; // NOLINT(bugprone-signal-handler): the atomic is free of locks
}

/// Unlike SIG_IGN, a handler is not handed down to child programs.
void survive(int number) {
    struct sigaction action{};
    action.sa_handler = [](int) {};
    action.sa_flags = SA_RESTART;
    sigaction(number, &action, nullptr);
}

} // namespace

void surviveClosedPipes() {
    survive(SIGPIPE);
}

void surviveFullFiles() {
    survive(SIGXFSZ);
}

Interruption::Interruption() {
    for (std::size_t i = 0; i < endingSignals.size(); ++i) {
        earlierHandlers[i] = std::signal(endingSignals[i], noteSignal);
        // As under nohup.
        if (earlierHandlers[i] == SIG_IGN) std::ignore = std::signal(endingSignals[i], SIG_IGN);
    }
}

Interruption::~Interruption() {
    for (std::size_t i = 0; i < endingSignals.size(); ++i)
        std::ignore = std::signal(endingSignals[i], earlierHandlers[i]);
    if (receivedSignal != 0) std::ignore = std::raise(receivedSignal);
}

void Interruption::check() {
    if (receivedSignal != 0) throw std::runtime_error("interrupted");
}

} // namespace bagh
