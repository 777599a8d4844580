#include "tools/cli/record_input.hpp"

#include "tools/cli/notation_flag.hpp"

namespace bagh {

RecordDefaults recordDefaults(const Arguments& arguments) {
    const Settings& settings = arguments.settings;
    return {settings.catalog, settings.variant, settings.house, chosenNotation(arguments)};
}

RecordStream::RecordStream(std::string_view path, RecordDefaults defaults, const std::stop_token& stop)
    : lines_(readLines(path, stop)),
      reader_(std::move(defaults), [this](RecordEntry entry) { ready_.push_back(std::move(entry)); }) {}

std::optional<RecordEntry> RecordStream::next() {
    while (ready_.empty() && !ended_) {
        const auto line = lines_.next();
        if (const auto& fault = lines_.fault()) fail(*fault);
        ended_ = !line;
        if (!line)
            reader_.finish();
        else if (line->oversized)
            reader_.refuseLine(line->oversizeError());
        else
            reader_.addLine(line->text);
    }
    if (ready_.empty()) return std::nullopt;
    RecordEntry entry = std::move(ready_.front());
    ready_.pop_front();
    return entry;
}

} // namespace bagh
