#pragma once

#include "engine/support/result.hpp"
#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>

namespace bagh {

/// Waits for some bytes, not for enough to fill the buffer, and returns their count: 0 at the end.
using ByteSource = std::function<Result<std::size_t>(std::span<char>)>;

inline constexpr std::size_t maxLineBytes = mebibyte;

struct InputLine {
    std::string text;       ///< with no line ending or byte-order mark
    std::size_t number = 0; ///< from 1
    bool oversized = false; ///< longer than `maxLineBytes`; `text` is then only its start

    /// Why an oversized line is refused.
    [[nodiscard]] Error oversizeError() const;
};

/// Hands out lines as soon as they arrive, in bounded memory. They may end in LF, CR LF or CR, and be in UTF-16.
class LineReader {
public:
    explicit LineReader(ByteSource source) : source_(std::move(source)) {}

    /// Nothing at the end of the input, or after a `fault`. An oversized line comes without waiting for its end.
    [[nodiscard]] std::optional<InputLine> next();

    /// Why the input ended early, if it did.
    [[nodiscard]] const std::optional<Error>& fault() const { return fault_; }

private:
    bool refill();
    void readMore();
    void decode();
    InputLine finish(std::string_view line);

    ByteSource source_;
    std::optional<Error> fault_;
    bool ended_ = false;

    std::string raw_;                  ///< read, but not yet decoded
    std::optional<Encoding> encoding_; ///< nothing until it is known
    std::string decoded_;
    std::size_t taken_ = 0; ///< of `decoded_`

    std::size_t lineCount_ = 0;
    bool afterReturn_ = false; ///< so an LF is the rest of a CR LF
    bool skipping_ = false;    ///< through the rest of an oversized line
};

} // namespace bagh
