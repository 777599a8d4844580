#pragma once

#include "engine/record/reader.hpp"
#include "tools/cli/subcommand.hpp"

#include <deque>

namespace bagh {

/// The rules and the `--notation` of the command line, for games that do not state their own.
[[nodiscard]] RecordDefaults recordDefaults(const Arguments& arguments);

/// The games of a file, or of standard input for `-`, each as soon as it has been read. Fails if the file does.
class RecordStream {
public:
    RecordStream(std::string_view path, RecordDefaults defaults, const std::stop_token& stop = {});
    RecordStream(const RecordStream&) = delete;
    RecordStream& operator=(const RecordStream&) = delete;

    [[nodiscard]] std::optional<RecordEntry> next();

private:
    LineReader lines_;
    RecordReader reader_;
    std::deque<RecordEntry> ready_;
    bool ended_ = false;
};

} // namespace bagh
