#pragma once

#include <chrono>
#include <string_view>

namespace bagh {

/// Shows on standard error how far a long job is, and the time left: as a bar on a terminal, or else in a line now and
/// then.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// Wipes the bar.
    ~Progress();

    /// Cheap enough to call at every step. `share` is of the whole time, from 0 to 1.
    void update(double share, std::string_view stage);

    [[nodiscard]] double seconds() const;

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    bool isBar_;
    double shownAt_ = 0;
    double firstShare_ = 1; ///< a job that goes on after a break does not start at 0
};

} // namespace bagh
