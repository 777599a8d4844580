#include "tools/cli/progress.hpp"

#include "engine/system/stream.hpp"
#include "tools/cli/console.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace bagh {
namespace {

constexpr double secondsPerBar = 0.1;
constexpr double secondsPerLine = 5;
constexpr double barWidth = 24;
constexpr std::string_view wipeLine = "\r\x1b[K";

std::string timeLeft(double seconds, double firstShare, double share) {
    if (share - firstShare < 0.02) return "";
    const double left = std::ceil(seconds * (1 - share) / (share - firstShare));
    return left < 120 ? fmt::format(", about {} s left", left) : fmt::format(", about {:.0f} min left", left / 60);
}

} // namespace

Progress::Progress() : isBar_(isTerminal(Stream::error)) {}

Progress::~Progress() {
    if (isBar_) std::ignore = writeAll(Stream::error, wipeLine);
}

double Progress::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Progress::update(double share, std::string_view stage) {
    const double now = seconds();
    firstShare_ = std::min(firstShare_, share);
    if (now - shownAt_ < (isBar_ ? secondsPerBar : secondsPerLine)) return;
    shownAt_ = now;
    const std::string text =
        fmt::format("{:3.0f}% {}{}", std::floor(100 * share), stage, timeLeft(now, firstShare_, share));
    if (isBar_) {
        const std::string done(static_cast<std::size_t>(share * barWidth), '#');
        std::ignore =
            writeAll(Stream::error, fmt::format("{}[{:{}}] {}", wipeLine, done, static_cast<int>(barWidth), text));
    } else {
        printNote(text);
    }
}

} // namespace bagh
