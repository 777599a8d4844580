#include "protocol/loop/command.hpp"

#include "engine/support/text.hpp"

namespace bagh::protocol {
namespace {

/// Longer than the name of any command, and enough to quote in an error.
constexpr std::size_t headBytes = 100;

std::string_view firstWord(std::string_view text) {
    const auto words = splitWords(text.substr(0, headBytes));
    return words.empty() ? std::string_view() : words.front();
}

} // namespace

std::optional<Command> Command::from(const InputLine& line) {
    const std::string_view text = trim(line.text);
    if (line.oversized) return Command{std::string(text.substr(0, headBytes)), line.number, true};
    if (text.empty() || text.starts_with('#')) return std::nullopt;
    return Command{std::string(text), line.number};
}

std::string Command::name() const {
    return toLower(firstWord(text));
}

std::string_view Command::arguments() const {
    return trim(std::string_view(text).substr(firstWord(text).size()));
}

Status Command::checkSize() const {
    if (oversized) return InputLine{text}.oversizeError();
    return {};
}

} // namespace bagh::protocol
