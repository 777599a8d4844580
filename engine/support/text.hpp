#pragma once

#include "engine/support/result.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// `text` without the white space at its ends. No-break spaces count as white space throughout this file.
[[nodiscard]] std::string_view trim(std::string_view text);

/// Whether a line opens or closes a block of code in Markdown, as when a file is copied from a chat.
[[nodiscard]] bool isCodeFence(std::string_view line);

/// Whether a line of a file is blank, is such a fence, or starts with `#`, `;` or `//`.
[[nodiscard]] bool isBlankOrComment(std::string_view line);

/// The runs of `text` between white space.
[[nodiscard]] std::vector<std::string_view> splitWords(std::string_view text);

/// The trimmed pieces of `text` between separators, empty ones included.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// The lines of `text`, whether they end in LF, CR LF or CR.
[[nodiscard]] std::vector<std::string_view> splitLines(std::string_view text);

[[nodiscard]] std::string toLower(std::string_view text);
[[nodiscard]] bool equalsIgnoreCase(std::string_view a, std::string_view b);

/// A user's text made fit for one line of a message: valid UTF-8, control bytes escaped, and at most about `limit`
/// bytes, with the middle of a longer text left out.
[[nodiscard]] std::string excerpt(std::string_view text, std::size_t limit = 80);

/// The `excerpt` of `text`, in single quotes.
[[nodiscard]] std::string quote(std::string_view text, std::size_t limit = 80);

/// Such as "340 MB" or "1.9 GB", in powers of 1000.
[[nodiscard]] std::string formatBytes(double bytes);

/// A whole number from `least` to `most`. The error calls it `what`.
[[nodiscard]] Result<std::int64_t> parseInteger(std::string_view text, std::string_view what, std::int64_t least,
                                                std::int64_t most);

/// Not a number, unless the whole text is one in decimal.
[[nodiscard]] double readDecimal(std::string_view text);

/// Like `parseInteger`, for a file that a spreadsheet may have saved, with `20.0` or `2E+01` for 20.
[[nodiscard]] Result<std::int64_t> parseCount(std::string_view text, std::string_view what, int least, int most);

/// Checks the version that a file gives for its format against the `newest` that this program reads.
Status checkVersion(std::string_view text, int newest);

enum class Encoding : std::uint8_t { utf8, utf16LittleEndian, utf16BigEndian };
enum class Extent : std::uint8_t { whole, startOfStream };

/// UTF-16 shows itself by its mark, or by the zero half of its first character. A stream has to bear that out, since
/// one line of noise must not spoil all the lines after it.
[[nodiscard]] Encoding encodingOf(std::string_view bytes, Extent extent);

/// How many of a stream's bytes can be decoded before the rest has come.
[[nodiscard]] std::size_t wholeCharacters(std::string_view bytes, Encoding encoding);

/// The one way from bytes to text: UTF-8, with no byte-order mark at the start of any line, since files that were
/// joined end to end carry one at each joint.
[[nodiscard]] std::string decodeText(std::string_view bytes, std::optional<Encoding> known = std::nullopt);

} // namespace bagh
