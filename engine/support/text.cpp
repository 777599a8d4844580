#include "engine/support/text.hpp"

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace bagh {
namespace {

constexpr std::string_view spaces = " \t\r\n\v\f";
constexpr std::string_view noBreakSpace = "\xC2\xA0";

/// The bytes of the white-space character that `text` starts with, or 0.
std::size_t leadingSpace(std::string_view text) {
    if (text.starts_with(noBreakSpace)) return noBreakSpace.size();
    return !text.empty() && spaces.find(text.front()) != std::string_view::npos ? 1 : 0;
}

std::size_t trailingSpace(std::string_view text) {
    if (text.ends_with(noBreakSpace)) return noBreakSpace.size();
    return !text.empty() && spaces.find(text.back()) != std::string_view::npos ? 1 : 0;
}

char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Takes the first character off `text` and returns it, or an escape for a byte that is not printable UTF-8.
std::string takePrintable(std::string_view& text) {
    namespace utf = boost::locale::utf;
    auto end = text.begin(); // NOLINT(readability-qualified-auto): a pointer only in some libraries
    const utf::code_point code = utf::utf_traits<char>::decode(end, text.end());
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029;
    const bool printable = code != utf::illegal && code != utf::incomplete && !control;
    std::string shown =
        printable ? std::string(text.begin(), end) : fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
    text.remove_prefix(printable ? shown.size() : 1);
    return shown;
}

std::string printablePrefix(std::string_view& text, std::size_t limit) {
    std::string shown;
    while (!text.empty() && shown.size() < limit)
        shown += takePrintable(text);
    return shown;
}

/// The unit of UTF-16 that starts at this byte, or 0 past the end.
char16_t unitAt(std::string_view bytes, std::size_t at, Encoding order) {
    if (at + 1 >= bytes.size()) return 0;
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return static_cast<char16_t>(order == Encoding::utf16BigEndian ? first << 8 | second : second << 8 | first);
}

std::string fromUtf16(std::string_view bytes, Encoding order) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
        units += unitAt(bytes, at, order);
    return boost::locale::conv::utf_to_utf<char>(units);
}

} // namespace

std::string_view trim(std::string_view text) {
    while (const std::size_t width = leadingSpace(text))
        text.remove_prefix(width);
    while (const std::size_t width = trailingSpace(text))
        text.remove_suffix(width);
    return text;
}

bool isCodeFence(std::string_view line) {
    line = trim(line);
    return line.starts_with("```") &&
           toLower(line).find_first_not_of("`abcdefghijklmnopqrstuvwxyz") == std::string::npos;
}

bool isBlankOrComment(std::string_view line) {
    line = trim(line);
    return line.empty() || line.starts_with('#') || line.starts_with(';') || line.starts_with("//") ||
           isCodeFence(line);
}

std::vector<std::string_view> splitWords(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trim(text); !text.empty();) {
        std::size_t length = 0;
        while (length < text.size() && leadingSpace(text.substr(length)) == 0)
            ++length;
        words.push_back(text.substr(0, length));
        text = trim(text.substr(length));
    }
    return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (;;) {
        const std::size_t end = text.find(separator);
        pieces.push_back(trim(text.substr(0, end)));
        if (end == std::string_view::npos) return pieces;
        text.remove_prefix(end + 1);
    }
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end);
        if (text.starts_with('\r')) text.remove_prefix(1);
        if (text.starts_with('\n')) text.remove_prefix(1);
    }
    return lines;
}

std::string toLower(std::string_view text) {
    std::string lowered(text);
    std::ranges::transform(lowered, lowered.begin(), lower);
    return lowered;
}

bool equalsIgnoreCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::string excerpt(std::string_view text, std::size_t limit) {
    const std::string head = printablePrefix(text, limit / 2);
    std::string_view rest = text;
    std::string tail = printablePrefix(rest, limit / 2);
    if (rest.empty()) return head + tail;

    // The end of a path is its most telling part, so keep as much of the end as fits.
    for (std::size_t kept = std::min(text.size(), limit / 2);; --kept) {
        rest = text.substr(text.size() - kept);
        if (!rest.empty() && boost::locale::utf::utf_traits<char>::is_trail(rest.front())) continue;
        tail = printablePrefix(rest, limit / 2);
        if (rest.empty()) return fmt::format("{}...{}", head, tail);
    }
}

std::string quote(std::string_view text, std::size_t limit) {
    return fmt::format("'{}'", excerpt(text, limit));
}

std::string formatBytes(double bytes) {
    if (bytes == 1) return "1 byte";
    if (bytes < 999.5) return fmt::format("{:.0f} bytes", bytes);
    std::string_view prefixes = "kMGTPE";
    bytes /= 1000;
    while (bytes >= 999.5 && prefixes.size() > 1) {
        bytes /= 1000;
        prefixes.remove_prefix(1);
    }
    return fmt::format("{:.{}f} {}B", bytes, bytes < 9.95 ? 1 : 0, prefixes.front());
}

Result<std::int64_t> parseInteger(std::string_view text, std::string_view what, std::int64_t least, std::int64_t most) {
    const std::string_view digits = text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text;
    const char* const begin = std::to_address(digits.begin());
    const char* const end = std::to_address(digits.end());
    std::int64_t value = 0;
    const auto [stop, failure] = std::from_chars(begin, end, value);
    if (failure != std::errc{} || stop != end || value < least || value > most)
        return error("{} must be a whole number from {} to {}, not {}", what, least, most, quote(text));
    return value;
}

double readDecimal(std::string_view text) {
#ifdef __cpp_lib_to_chars
    const char* const end = std::to_address(text.end());
    double value = 0;
    const auto [stop, failure] = std::from_chars(std::to_address(text.begin()), end, value);
    return failure == std::errc{} && stop == end ? value : NAN;
#else
    // libc++ 19 has `from_chars` for whole numbers only.
    if (text.empty() || text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != text.npos) return NAN;
    const std::string whole(text);
    char* stop = nullptr;
    const double value = std::strtod(whole.c_str(), &stop);
    return *stop == '\0' ? value : NAN;
#endif
}

Result<std::int64_t> parseCount(std::string_view text, std::string_view what, int least, int most) {
    const double value = readDecimal(text);
    if (value >= least && value <= most && value == std::floor(value)) return static_cast<std::int64_t>(value);
    return parseInteger(text, what, least, most);
}

Status checkVersion(std::string_view text, int newest) {
    const auto version = parseCount(text, "version", 1, std::numeric_limits<int>::max());
    if (!version) return version.error();
    if (*version > newest) return error("version {} needs a newer Bagh; this one reads version {}", *version, newest);
    return {};
}

Encoding encodingOf(std::string_view bytes, Extent extent) {
    for (const Encoding order : {Encoding::utf16LittleEndian, Encoding::utf16BigEndian}) {
        const auto isLatin = [&](std::size_t at) {
            return unitAt(bytes, at, order) > 0 && unitAt(bytes, at, order) < 0x100;
        };
        const bool marked = unitAt(bytes, 0, order) == 0xFEFF;
        if (!marked && !isLatin(0)) continue;
        const bool borneOut = extent == Extent::whole
                                  ? marked || bytes.size() % 2 == 0
                                  : isLatin(2) || (marked && fromUtf16(bytes, order).find('\n') != std::string::npos);
        if (borneOut) return order;
    }
    return Encoding::utf8;
}

std::size_t wholeCharacters(std::string_view bytes, Encoding encoding) {
    if (encoding == Encoding::utf8) return bytes.size();
    const std::size_t whole = bytes.size() - (bytes.size() % 2);
    const bool halfAPair = whole > 0 && (unitAt(bytes, whole - 2, encoding) & 0xFC00U) == 0xD800;
    return halfAPair ? whole - 2 : whole;
}

std::string decodeText(std::string_view bytes, std::optional<Encoding> known) {
    const Encoding encoding = known ? *known : encodingOf(bytes, Extent::whole);
    if (encoding != Encoding::utf8) return decodeText(fromUtf16(bytes, encoding), Encoding::utf8);
    std::string text;
    for (std::size_t at = 0; (at = bytes.find(byteOrderMark)) != std::string_view::npos;) {
        text += bytes.substr(0, at);
        if (!text.empty() && text.back() != '\n' && text.back() != '\r') text += byteOrderMark;
        bytes.remove_prefix(at + byteOrderMark.size());
    }
    return text.append(bytes);
}

} // namespace bagh
