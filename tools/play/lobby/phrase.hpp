#pragma once

#include "engine/analysis/motive.hpp"
#include "engine/game/game.hpp"

#include <exception>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace bagh {

/// Something to tell a player: a key of the catalogue of words, and what fills its blanks.
struct Phrase {
    using Values = std::vector<std::pair<std::string, std::string>>;

    std::string key;
    Values values;
};

/// Thrown over whatever a player may not do. Nothing has changed by then.
class Refusal : public std::exception {
public:
    explicit Refusal(std::string_view code, Phrase::Values values = {})
        : phrase_{"refusal." + std::string(code), std::move(values)} {}

    /// For a limit that has been met.
    Refusal(std::string_view code, std::size_t limit) : Refusal(code, {{"limit", std::to_string(limit)}}) {}

    /// For what cannot be read: the `detail` in English, and a `cause` with its `text` and `line` for other languages.
    [[nodiscard]] static Refusal over(std::string_view code, const Error& fault);

    [[nodiscard]] const Phrase& phrase() const { return phrase_; }
    [[nodiscard]] const char* what() const noexcept override { return phrase_.key.c_str(); }

private:
    Phrase phrase_;
};

/// The words for each of the `items`, in a row.
[[nodiscard]] std::string joined(const auto& items, std::string_view separator, const auto& wordsFor) {
    std::string text;
    for (const auto& item : items)
        text.append(text.empty() ? "" : separator).append(wordsFor(item));
    return text;
}

/// As people write it: `c3`, `a1-b2`, `a1xc3` or `a1xc3xe3`.
[[nodiscard]] std::string spellMove(const Board& board, Move move);

/// The legal move that `text` names. Throws a `Refusal` that says why there is none.
[[nodiscard]] Move legalMove(const Game& game, std::string_view text);

/// What a move does, in a sentence.
[[nodiscard]] Phrase motivePhrase(const Rules& rules, Position position, Move move);

} // namespace bagh
