#pragma once

namespace bagh {

/// Makes a write to a closed pipe fail with `std::errc::broken_pipe` instead of killing the program.
void surviveClosedPipes();

/// The same for a file that outgrows the limit on its size.
void surviveFullFiles();

/// While it lives, Ctrl-C and its kin wait for the next `check`, so that work can tidy up; its destructor then ends the
/// program as they would have. There may be only one at a time.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    /// Throws if the program has been asked to end.
    static void check();
};

} // namespace bagh
