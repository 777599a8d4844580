#pragma once

#include "engine/support/result.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace bagh {

struct IniEntry {
    std::string key; ///< in lower case
    std::string value;
    std::size_t line = 0;

    /// Where each further line starts in the value, and its number.
    std::vector<std::pair<std::size_t, std::size_t>> continuations;

    /// The line on which a view into the `value` starts. For an empty view, the key's.
    [[nodiscard]] std::size_t lineOf(std::string_view piece) const;
};

struct IniSection {
    std::string name; ///< in lower case; empty for the entries before the first heading
    std::size_t line = 0;
    std::vector<IniEntry> entries;
};

/// "line 7: " and the message.
[[nodiscard]] Error errorAtLine(std::size_t line, const Error& cause);

/// The sections of an INI text, the nameless one first. Unlike the usual INI readers, it keeps every entry's line
/// for later errors. A value that ends in `,` or `/` goes on in the next line, unless that starts something new.
[[nodiscard]] Result<std::vector<IniSection>> parseIni(std::string_view text);

} // namespace bagh
