#pragma once

#include "engine/support/line_reader.hpp"
#include "engine/support/result.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace bagh::protocol {

/// One line of input.
struct Command {
    std::string text; ///< trimmed, and never empty unless `oversized`
    std::size_t number = 0;
    bool oversized = false; ///< past the limit on a line; `text` is then only its start

    /// Nothing for a blank line or a `#` comment.
    [[nodiscard]] static std::optional<Command> from(const InputLine& line);

    /// The first word, in lower case.
    [[nodiscard]] std::string name() const;

    /// All that follows the first word.
    [[nodiscard]] std::string_view arguments() const;

    /// Refuses an oversized command.
    [[nodiscard]] Status checkSize() const;
};

} // namespace bagh::protocol
