#include "engine/support/line_reader.hpp"

#include "engine/support/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace bagh {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view littleEndianMark = "\xFF\xFE";
constexpr std::string_view bigEndianMark = "\xFE\xFF";

/// The mark for the UTF-16 that `bytes` start in, or none. A mark alone is not enough, since one line of noise
/// must not spoil all the lines after it.
std::string_view detectUtf16(std::string_view bytes) {
    for (const std::string_view mark : {littleEndianMark, bigEndianMark}) {
        const std::size_t high = mark == littleEndianMark ? 1 : 0;
        const auto isAscii = [&](std::size_t at) {
            return at + 1 < bytes.size() && bytes[at + high] == '\0' && bytes[at + 1 - high] != '\0';
        };
        const bool hasNewline = bytes.find(high == 1 ? "\n\0"sv : "\0\n"sv) != std::string_view::npos;
        if (bytes.starts_with(mark) ? isAscii(2) || hasNewline : isAscii(0) && isAscii(2)) return mark;
    }
    return {};
}

} // namespace

Error InputLine::oversizeError() const {
    return error("the line that starts {} is longer than the limit of 1 MiB", quote(trim(text).substr(0, 40)));
}

std::optional<InputLine> LineReader::next() {
    std::string text;
    while (taken_ < decoded_.size() || refill()) {
        const std::string_view rest = std::string_view(decoded_).substr(taken_);
        if (std::exchange(afterReturn_, false) && rest.front() == '\n') {
            ++taken_;
            continue;
        }
        const std::size_t length = std::min(rest.find_first_of("\r\n"), rest.size());
        const bool complete = length < rest.size();
        taken_ += length + (complete ? 1 : 0);
        afterReturn_ = complete && rest[length] == '\r';
        if (skipping_) {
            skipping_ = !complete;
            continue;
        }
        text += rest.substr(0, length);
        skipping_ = !complete && text.size() > maxLineBytes + byteOrderMark.size();
        if (complete || skipping_) return finish(std::move(text));
    }
    if (text.empty() || fault_) return std::nullopt;
    return finish(std::move(text));
}

bool LineReader::refill() {
    decoded_.clear();
    taken_ = 0;
    while (decoded_.empty() && !ended_) {
        readMore();
        decode();
    }
    return !decoded_.empty();
}

void LineReader::readMore() {
    std::array<char, 1 << 14> chunk; // NOLINT(cppcoreguidelines-pro-type-member-init): the source fills it
    const auto count = source_(chunk);
    if (!count) fault_ = count.error();
    ended_ = !count || *count == 0;
    if (!ended_) raw_.append(chunk.data(), *count);
}

void LineReader::decode() {
    if (!utf16Mark_) {
        if (raw_.size() < 4 && !ended_ && !raw_.ends_with('\n')) return;
        utf16Mark_ = detectUtf16(raw_);
    }
    if (utf16Mark_->empty()) {
        decoded_.swap(raw_);
        return;
    }
    // Half of a unit, or of a surrogate pair, waits for the rest.
    std::size_t whole = raw_.size() - (raw_.size() % 2);
    const std::size_t highByte = whole - (*utf16Mark_ == littleEndianMark ? 1 : 2);
    if (whole > 0 && (static_cast<unsigned char>(raw_[highByte]) & 0xFCU) == 0xD8) whole -= 2;
    decoded_ = decodeText(*utf16Mark_ + raw_.substr(0, whole));
    raw_.erase(0, whole);
}

InputLine LineReader::finish(std::string&& text) {
    if (text.starts_with(byteOrderMark)) text.erase(0, byteOrderMark.size());
    const bool oversized = text.size() > maxLineBytes;
    return {std::move(text), ++lineCount_, oversized};
}

} // namespace bagh
