#pragma once

#include <array>
#include <csignal>

namespace bagh {

/// While it lives, Ctrl-C and its kin wait for the next `check`, so that work can tidy up; its destructor then ends the
/// program by that signal. A file that outgrows its limit gives an error instead of killing the program.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    /// Throws `Exit` if a signal has come.
    static void check();

private:
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGXFSZ};

    std::array<void (*)(int), signals.size()> earlier_{};
};

} // namespace bagh
