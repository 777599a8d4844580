#pragma once

#include "engine/record/lexer.hpp"
#include "engine/support/csv.hpp"
#include "engine/support/result.hpp"

#include <optional>
#include <span>

namespace bagh {

/// A table with a game in each row, as a spreadsheet saves it or Markdown writes it. Its header names the columns.
class Sheet {
public:
    /// Nothing, unless the line is such a header.
    [[nodiscard]] static std::optional<Sheet> fromHeader(std::string_view line);

    /// Whether the line has this sheet's separator, and does not hold a move where a player should be.
    [[nodiscard]] bool fits(std::string_view line) const;

    /// Whether a quoted cell goes on in the next line.
    [[nodiscard]] bool isInsideRow() const { return row_.isOpen(); }

    /// The tokens of the game whose row the line completes; none for a row that holds no game or is not yet whole.
    [[nodiscard]] Result<std::vector<Token>> addLine(std::string_view line);

private:
    Sheet(char separator, std::vector<std::string> columns);

    [[nodiscard]] Result<std::vector<Token>> tokensOf(std::span<const std::string> cells) const;

    char separator_;
    std::vector<std::string> columns_;
    CsvRow row_;
};

} // namespace bagh
