#include "tools/match/players/traffic_log.hpp"

#include "engine/support/text.hpp"
#include "tools/cli/console.hpp"

namespace bagh {
namespace {

/// A log starts with a time and a party, as in `0.0012 [start] `.
bool holdsLog(const std::string& path) {
    const auto line = readLines(path).next();
    const auto words = line ? splitWords(line->text) : std::vector<std::string_view>();
    return words.size() > 2 && words[0].find_first_not_of("0123456789.") == std::string_view::npos &&
           words[1] == "[start]";
}

AppendFile openLog(const std::string& path) {
    if (path == "-") failUsage({"--log needs a file's name, not '-'; /dev/stderr shows the traffic"});
    AppendFile file = orFail(AppendFile::open(path));
    const bool ownStream = path == "/dev/stdout" || path == "/dev/stderr";
    if (file.size() > 0 && !ownStream && !holdsLog(path))
        fail(
            error("{} holds something other than a log, which --log would spoil; name another file", quote(path, 160)));
    return file;
}

} // namespace

TrafficLog::TrafficLog(const std::string& path) : file_(openLog(path)) {}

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
