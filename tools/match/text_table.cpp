#include "tools/match/text_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace bagh {

std::string formatTable(const std::vector<TableRow>& rows) {
    std::vector<std::string> lines(rows.size());
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        if (std::all_of(rows.begin() + 1, rows.end(), [&](const auto& row) { return row[column].empty(); })) continue;
        std::size_t width = 0;
        for (const auto& row : rows)
            width = std::max(width, row[column].size());
        for (std::size_t i = 0; i < rows.size(); ++i)
            lines[i] += column == 0 ? fmt::format("{:<{}}", rows[i][0], width)
                                    : fmt::format("  {:>{}}", rows[i][column], width);
    }
    for (std::string& line : lines)
        line.erase(line.find_last_not_of(' ') + 1);
    return fmt::format("{}\n", fmt::join(lines, "\n"));
}

} // namespace bagh
