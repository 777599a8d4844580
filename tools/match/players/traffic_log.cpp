#include "tools/match/players/traffic_log.hpp"

#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"
#include "engine/system/input_file.hpp"
#include "tools/cli/console.hpp"

namespace bagh {
namespace {

/// A log starts with a time and a party, as in `0.0012 [start] `, after any such line that a power cut has cut short.
bool startsLog(const Bytes& head) {
    constexpr std::string_view party = " [start] ";
    const std::string text(head.begin(), head.end());
    for (std::string_view line : splitLines(text)) {
        line = line.substr(0, line.find_last_not_of('\0') + 1);
        const std::string_view rest = line.substr(std::min(line.find_first_not_of("0123456789."), line.size()));
        if (rest != line && rest.starts_with(party)) return true;
        if (!line.empty() && (rest.empty() || rest == line || !party.starts_with(rest))) return false;
    }
    return true;
}

AppendFile openLog(const std::string& path) {
    if (path == "-") failUsage({"--log needs a file's name, not '-'; /dev/stderr shows the traffic"});
    AppendFile file = orFail(AppendFile::open(path));
    if (file.size() == 0) return file;
    const InputFile earlier = orFail(InputFile::open(path));
    if (!startsLog(orFail(earlier.read(0, std::min<std::size_t>(earlier.size(), mebibyte)))))
        fail(
            error("{} holds something other than a log, which --log would spoil; name another file", quote(path, 160)));
    if (orFail(earlier.read(earlier.size() - 1, 1)).front() != '\n') orFail(file.append("\n"));
    return file;
}

} // namespace

TrafficLog::TrafficLog(const std::string& path) : file_(openLog(path)) {}

void TrafficLog::add(std::string_view party, char mark, std::string_view line) {
    constexpr std::size_t longestLine = 1 << 14;
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
    const std::string entry = fmt::format("{:.4f} {} {} {}\n", time.count(), party, mark, excerpt(line, longestLine));
    const std::scoped_lock lock(mutex_);
    if (file_) dropOnFault(file_->append(entry));
}

bool TrafficLog::finish() {
    const std::scoped_lock lock(mutex_);
    if (file_) dropOnFault(file_->finish());
    return file_.has_value();
}

void TrafficLog::dropOnFault(const Status& status) {
    if (status) return;
    printError(status.error());
    file_.reset();
}

} // namespace bagh
