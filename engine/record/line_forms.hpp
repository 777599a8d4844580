#pragma once

#include "engine/game/board.hpp"
#include "engine/record/sheet.hpp"

#include <span>

namespace bagh {

/// Whether a position or a bare list of moves may go on in the next line.
enum class Lists : std::uint8_t { wrapped, onePerLine };

/// What a line of a file is. Every guess about that is made here, by one table.
enum class LineForm : std::uint8_t {
    blank,
    ruler,       ///< `-----`, or the fence of a block of code
    sheetHeader, ///< `Round,White,Black,Result,Moves`
    sheetRow,    ///< `1,Sita,Ram,1-0,c3 a1a2`
    named,       ///< `The centre: c3 a1a2`
    unclear,     ///< prose, but with a position or an opening in it that would be lost
    prose,       ///< a title, or a remark with no marks around it
    items,       ///< tags, headings, a position or moves, even if some are mistyped
};

/// A line and where it stands, which decides how much of a doubt it gets the benefit of.
struct RecordLine {
    std::string_view text;
    std::span<const Token> tokens;
    Lists lists = Lists::wrapped;
    const Board* board = nullptr; ///< null if the rules are unsound
    const Sheet* sheet = nullptr; ///< whose header came before it
    bool continued = false;       ///< it started inside a comment, a side line or a tag
    bool afterBlank = false;
    bool amidMoves = false; ///< moves came just before it
    bool tagged = false;    ///< its game has tags
    bool inRecord = false;  ///< its game has moves, and their numbers or tags
};

[[nodiscard]] LineForm formOf(const RecordLine& line);

struct NamedLine {
    std::string_view name;
    std::string_view rest;
};

/// The two parts of a line of the form `named`.
[[nodiscard]] std::optional<NamedLine> splitName(const RecordLine& line);

/// Whether a title sets two players against each other.
[[nodiscard]] bool namesOpponents(std::span<const Token> tokens);

/// Turns what follows a tag on its line into a comment, unless a move is among it.
void commentOutRemarksAfterTags(std::vector<Token>& tokens, const Board* board);

} // namespace bagh
