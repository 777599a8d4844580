#include "engine/record/sheet.hpp"

#include "engine/record/labels.hpp"
#include "engine/record/move_words.hpp"
#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"

#include <algorithm>
#include <utility>

namespace bagh {
namespace {

constexpr std::size_t longestHeader = 4096;

/// "Moves", or one of "Move 1", "Move 2" and so on.
bool holdsMoves(std::string_view column) {
    const std::string bare = squashed(column);
    const std::string_view word = leading(bare, isAsciiLetter);
    const auto label = findLabel(column, "");
    return (label && label->role == Label::Role::moves) || (word.size() < bare.size() && isListed(word, "move ply"));
}

bool hasColumn(std::span<const std::string> columns, std::string_view tag) {
    return std::ranges::any_of(columns, [&](const std::string& column) {
        return findLabel(column, tag == "FEN" ? "startpos" : "").value_or(Label()).tag == tag;
    });
}

/// The moves or the start and one more column that makes sense; or else both players, and the result or the game.
bool isHeader(std::span<const std::string> cells) {
    const auto makesSense = [](const std::string& cell) {
        return isLabel(cell) || holdsMoves(cell) ||
               isListed(squashed(cell), "name opening game id no number title comment comments note notes");
    };
    const auto mayHoldMoves = [](const std::string& cell) { return isListed(squashed(cell), "game record notation"); };
    const auto isData = [](const std::string& cell) {
        return looksLikeBoard(cell) || startsWithPosition(cell) ||
               (!cell.empty() && isLowerCase(cell.front()) && countOnlyMoves(cell) > 0);
    };
    if (std::ranges::any_of(cells, [&](const std::string& cell) { return isData(cell) && !holdsMoves(cell); }))
        return false;
    if (std::ranges::any_of(cells, holdsMoves) || hasColumn(cells, "FEN"))
        return std::ranges::count_if(cells, makesSense) > 1;
    return hasColumn(cells, "White") && hasColumn(cells, "Black") &&
           (hasColumn(cells, "Result") || std::ranges::any_of(cells, mayHoldMoves));
}

std::vector<Token> scanCell(std::string_view cell) {
    RecordLexer lexer;
    std::vector<Token> tokens;
    for (const std::string_view line : splitLines(cell))
        std::ranges::move(lexer.scan(line), std::back_inserter(tokens));
    std::ranges::move(lexer.finish(), std::back_inserter(tokens));
    return tokens;
}

/// For a column whose name does not say. One capital and a digit is more likely a label.
bool startsWithMoves(std::string_view cell) {
    std::vector<Token> tokens = scanCell(cell);
    std::erase_if(tokens, [](const Token& token) { return token.kind != Token::Kind::word && !token.mayOpenGame(); });
    if (tokens.size() > 1 && (tokens[0].mayOpenGame() || looksLikeMove(tokens[0].text)))
        return looksLikeMove(tokens[1].text);
    return !tokens.empty() && isLowerCase(tokens[0].text.front()) && looksLikeMove(tokens[0].text) &&
           isDigit(tokens[0].text[1]);
}

/// A cell as a heading, or as a comment if its column's name could be no tag's.
Token tokenOfCell(const std::string& column, const std::string& cell) {
    if (hasColumn({&column, 1}, "Result")) return {Token::Kind::heading, cell, "Result"};
    if (const auto label = findLabel(column, cell)) return {Token::Kind::heading, cell, std::string(label->tag)};
    const std::string name = asTagName(column);
    if (name.empty() || !isAsciiLetter(name.front()) || isLabel(name))
        return {Token::Kind::comment, column.empty() ? cell : fmt::format("{}: {}", column, cell)};
    return {Token::Kind::heading, cell, name};
}

} // namespace

Sheet::Sheet(char separator, std::vector<std::string> columns)
    : separator_(separator), columns_(std::move(columns)), row_(separator) {
    while (columns_.back().empty())
        columns_.pop_back();
}

std::optional<Sheet> Sheet::fromHeader(std::string_view line) {
    if (line.size() > longestHeader || line.starts_with("# ") || line.starts_with("; ")) return std::nullopt;
    for (const char separator : csvSeparators) {
        if (line.find(separator) == std::string_view::npos) continue;
        if (std::vector<std::string> cells = splitCsv(line, separator); isHeader(cells))
            return Sheet(separator, std::move(cells));
    }
    return std::nullopt;
}

bool Sheet::fits(std::string_view line) const {
    const std::vector<std::string> cells = splitCsv(line, separator_);
    if (cells.size() < 2) return false;
    std::size_t moves = 0;
    std::size_t names = 0;
    for (std::size_t i = 0; i < std::min(cells.size(), columns_.size()); ++i) {
        const std::string_view tag = findLabel(columns_[i], "").value_or(Label()).tag;
        if ((tag != "White" && tag != "Black") || cells[i].empty()) continue;
        ++(countOnlyMoves(cells[i]) > 0 ? moves : names);
    }
    const auto hasMoves = [](const std::string& cell) { return countOnlyMoves(cell) > 0; };
    return moves == 0 || names > 0 || std::cmp_greater(std::ranges::count_if(cells, hasMoves), moves);
}

Result<std::vector<Token>> Sheet::addLine(std::string_view line) {
    row_.addLine(line);
    if (row_.isOpen() && row_.bytes() <= mebibyte) return std::vector<Token>();
    const CsvRow row = std::exchange(row_, CsvRow(separator_));
    if (row.isOpen()) return error("a quoted cell is longer than the limit of 1 MiB");
    return tokensOf(row.cells());
}

Result<std::vector<Token>> Sheet::tokensOf(std::span<const std::string> cells) const {
    if (cells.size() < columns_.size())
        return error("the row is cut short: it has {} of the header's {} cells", cells.size(), columns_.size());
    const bool namesMoves = std::ranges::any_of(columns_, holdsMoves);
    std::vector<Token> tokens;
    std::string moves;
    std::optional<Error> counted;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::string& cell = cells[i];
        if (cell.empty()) continue;
        // Moves with commas between them and no quotes around them spill over, which does no harm at the end.
        const std::string& column = columns_[std::min(i, columns_.size() - 1)];
        const bool unnamedMoves = (!namesMoves || counted) && !isLabel(column) && startsWithMoves(cell);
        if (holdsMoves(column) && std::ranges::all_of(cell, isDigit))
            counted = error("the column {} holds the number {}, and not the moves", quote(column), excerpt(cell));
        else if (holdsMoves(column) || unnamedMoves)
            moves.append(moves.empty() ? "" : ",").append(cell);
        else if (i >= columns_.size())
            return error("the row has more cells than the header; put quotes around any cell that holds {}",
                         quote({&separator_, 1}));
        else
            tokens.push_back(tokenOfCell(column, cell));
    }
    if (moves.empty() && counted) return *counted;

    // A game that was not played still has its players. Other rows hold subheadings and totals.
    const auto has = [&](std::string_view tag) { return std::ranges::count(tokens, tag, &Token::name) > 0; };
    if (moves.empty() && !has("FEN") && !(namesMoves && has("White") && has("Black"))) return std::vector<Token>();
    std::ranges::move(scanCell(moves), std::back_inserter(tokens));
    return tokens;
}

} // namespace bagh
