#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bagh {

/// What spreadsheets and Markdown put between cells.
inline constexpr std::string_view csvSeparators = ",;\t|";

/// One row of a table, read a line at a time. A quoted cell may hold separators, line ends and doubled quotes.
class CsvRow {
public:
    explicit CsvRow(char separator) : separator_(separator) {}

    void addLine(std::string_view line);

    /// Whether a quoted cell goes on in the next line.
    [[nodiscard]] bool isOpen() const { return quoted_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    /// Without their quotes, and the white space at their ends.
    [[nodiscard]] std::vector<std::string> cells() const;

private:
    char separator_;
    std::vector<std::string> cells_{1};
    bool quoted_ = false;
    bool begun_ = false; ///< the last cell has more than white space, so a quote in it is text
    std::size_t bytes_ = 0;
};

/// The cells of a row that has one line.
[[nodiscard]] std::vector<std::string> splitCsv(std::string_view line, char separator);

} // namespace bagh
