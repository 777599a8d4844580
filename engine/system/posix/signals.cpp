#include "engine/system/signals.hpp"

#include "tools/cli/console.hpp"

#include <atomic>
#include <tuple>

namespace bagh {
namespace {

std::atomic<int> received = 0;

extern "C" void noteSignal(int number) {
    if (number != SIGXFSZ) received = number; // NOLINT(bugprone-signal-handler): the atomic is free of locks
}

} // namespace

Interruption::Interruption() {
    for (std::size_t i = 0; i < signals.size(); ++i) {
        earlier_[i] = std::signal(signals[i], noteSignal);
        // As under nohup.
        if (earlier_[i] == SIG_IGN) std::ignore = std::signal(signals[i], SIG_IGN);
    }
}

Interruption::~Interruption() {
    for (std::size_t i = 0; i < signals.size(); ++i)
        std::ignore = std::signal(signals[i], earlier_[i]);
    if (received != 0) std::ignore = std::raise(received);
}

void Interruption::check() {
    if (received != 0) fail(error("interrupted"));
}

} // namespace bagh
