#pragma once

#include <string>
#include <vector>

namespace bagh {

using TableRow = std::vector<std::string>;

/// Labels on the left, and the other columns aligned on the right. A column with nothing below its heading is dropped.
[[nodiscard]] std::string formatTable(const std::vector<TableRow>& rows);

} // namespace bagh
