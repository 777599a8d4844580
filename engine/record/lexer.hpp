#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

/// One piece of a record's text.
struct Token {
    enum class Kind : std::uint8_t {
        tag,      ///< `name` and `text`
        position, ///< `startpos` or a FEN
        number,   ///< of a move, with its dots if it has any
        word,     ///< a move, or prose
        result,
        comment,
        fault, ///< `text` says what is wrong
    };

    Kind kind;
    std::string text;
    std::string name;

    [[nodiscard]] bool isDottedNumber() const {
        return kind == Kind::number && text.find_first_of(".):") != std::string::npos;
    }
};

/// Cuts the lines of a record into tokens, and drops side lines, marks such as `!?`, line comments and colours.
/// Comments and tags may run over several lines.
class RecordLexer {
public:
    [[nodiscard]] std::vector<Token> scan(std::string_view line);

    /// A fault for whatever is still open.
    [[nodiscard]] std::vector<Token> finish();

    /// Whether a comment, a side line or a tag is open.
    [[nodiscard]] bool isInside() const { return inComment_ || depth_ > 0 || !openTag_.empty(); }

private:
    void takeTag(std::string_view& text, std::vector<Token>& tokens);
    void takeComment(std::string_view& text, std::vector<Token>& tokens);
    void takeItem(std::string_view& text, std::vector<Token>& tokens);

    bool inComment_ = false;
    std::string comment_;
    std::size_t depth_ = 0; ///< of side lines
    std::string openTag_;   ///< the start of a tag that was wrapped
};

} // namespace bagh
