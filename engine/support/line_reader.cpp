#include "engine/support/line_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace bagh {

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
        if (complete || skipping_) return finish(text);
    }
    if (text.empty() || fault_) return std::nullopt;
    return finish(text);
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
    if (!encoding_) {
        if (raw_.size() < 4 && !ended_ && !raw_.ends_with('\n')) return;
        encoding_ = encodingOf(raw_, Extent::startOfStream);
    }
    const std::size_t whole = wholeCharacters(raw_, *encoding_);
    decoded_ = decodeText(std::string_view(raw_).substr(0, whole), encoding_);
    raw_.erase(0, whole);
}

InputLine LineReader::finish(std::string_view line) {
    std::string text = decodeText(line, Encoding::utf8); // a mark may have come in two pieces
    const bool oversized = text.size() > maxLineBytes;
    return {std::move(text), ++lineCount_, oversized};
}

} // namespace bagh
