#include "engine/support/csv.hpp"

#include "engine/support/text.hpp"

namespace bagh {

void CsvRow::addLine(std::string_view line) {
    bytes_ += line.size() + 1;
    if (quoted_) cells_.back() += '\n';
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char c = line[at];
        if (c == '"' && quoted_ && line.substr(at + 1).starts_with('"')) {
            cells_.back() += line[++at];
        } else if (c == '"' && (quoted_ || !begun_)) {
            quoted_ = !quoted_;
            begun_ = true;
        } else if (c == separator_ && !quoted_) {
            cells_.emplace_back();
            begun_ = false;
        } else {
            cells_.back() += c;
            begun_ = begun_ || (c != ' ' && c != '\t');
        }
    }
}

std::vector<std::string> CsvRow::cells() const {
    std::vector<std::string> trimmed;
    trimmed.reserve(cells_.size());
    for (const std::string& cell : cells_)
        trimmed.emplace_back(trim(cell));
    return trimmed;
}

std::vector<std::string> splitCsv(std::string_view line, char separator) {
    CsvRow row(separator);
    row.addLine(line);
    return row.cells();
}

} // namespace bagh
