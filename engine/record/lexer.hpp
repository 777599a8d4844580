#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

/// One piece of a record's text.
struct Token {
    enum class Kind : std::uint8_t {
        tag,      ///< `[name "text"]`
        heading,  ///< `name: text`, with the name as a tag has it
        position, ///< `startpos` or a FEN
        number,   ///< of a move, with its dots if it has any
        word,     ///< a move, or prose
        dash,     ///< that stands alone
        score,    ///< `1-0`, which ends a game
        verdict,  ///< a result in words, which more moves would show to have been a remark
        fault,    ///< `text` says what is wrong
        // From here on, they annotate.
        mark, ///< as a glyph, such as `$1`
        comment,
        open,  ///< a side line
        aside, ///< a word in a side line, as it was written
        close,
    };

    Kind kind;
    std::string text;
    std::string name;

    [[nodiscard]] bool annotates() const { return kind >= Kind::mark; }

    [[nodiscard]] bool isDottedNumber() const {
        return kind == Kind::number && text.find_first_of(".):") != std::string::npos;
    }

    [[nodiscard]] bool isFirstNumber() const {
        return kind == Kind::number && (text == "1." || text == "1)" || text == "1:");
    }

    /// `1...`, with which a game opens where the tigers begin.
    [[nodiscard]] bool isTigersFirstNumber() const { return kind == Kind::number && text.starts_with("1.."); }

    [[nodiscard]] bool mayOpenGame() const { return isFirstNumber() || isTigersFirstNumber(); }
};

/// Adds the numbers, moves and marks of a run such as `12.c3!,a1b2`, which holds no space.
void addRun(std::string_view run, std::vector<Token>& tokens);

/// How many moves a text holds, if it holds nothing else but their numbers, marks and a score; or else 0.
[[nodiscard]] std::size_t countOnlyMoves(std::string_view text);

/// Cuts lines into tokens, by the one grammar of which PGN, lists of moves and the cells of a sheet are all cases:
///
///     line      = [position] item*
///     item      = comment | side line | tag | heading | score | verdict | glyph | run
///     comment   = "{" text "}" | (";" | "#" | "//") text to the end of the line
///     side line = "(" (comment | side line | glyph | run)* ")"
///     tag       = "[" name value "]"
///     heading   = label (":" | "=") value
///     run       = [number] [word] sign* ("," run)*
///
/// Only two runs need a space between them. Comments, side lines and tags may go on in the next line.
class RecordLexer {
public:
    /// The line must be free of a terminal's colours.
    [[nodiscard]] std::vector<Token> scan(std::string_view line);

    /// A fault for whatever is still open.
    [[nodiscard]] std::vector<Token> finish();

    /// Whether a comment, a side line or a tag is open.
    [[nodiscard]] bool isInside() const { return inComment_ || depth_ > 0 || !openTag_.empty(); }

private:
    class Scanner;

    bool inComment_ = false;
    std::string comment_;
    std::size_t depth_ = 0; ///< of side lines
    std::string openTag_;   ///< the start of a tag that was wrapped
};

} // namespace bagh
