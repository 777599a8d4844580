#include "tools/match/players/traffic_log.hpp"

#include "engine/support/text.hpp"
#include "tools/cli/console.hpp"

namespace bagh {

void TrafficLog::add(std::string_view party, char mark, std::string_view line) {
    constexpr std::size_t longestLine = 1 << 14;
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
    const std::string entry = fmt::format("{:.4f} {} {} {}\n", time.count(), party, mark, excerpt(line, longestLine));
    const std::scoped_lock lock(mutex_);
    if (!file_) return;
    if (const Status added = file_->append(entry); !added) {
        printError(added.error());
        file_.reset();
    }
}

} // namespace bagh
