#include "engine/record/notations.hpp"

#include "engine/record/move_words.hpp"
#include "engine/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bagh {

Result<Notation> parseNotation(std::string_view name) {
    if (equalsIgnoreCase(name, "bfen")) return Notation::bagh;
    for (std::size_t i = 0; i < notationNames.size(); ++i)
        if (equalsIgnoreCase(name, notationNames[i])) return static_cast<Notation>(i);
    return error("unknown notation {}; there are {}", quote(name), fmt::join(notationNames, ", "));
}

bool isFiveByFive(const Board& board) {
    const auto inside = [](const std::string& name) {
        return name.size() == 2 && name[0] <= 'e' && name[1] >= '1' && name[1] <= '5';
    };
    return board.size() == 25 && std::ranges::all_of(board.plan().names, inside);
}

Result<Game> readGame(const Rules& rules, std::string_view text, Notation notation) {
    const std::string plain = withoutColours(text);
    const auto words = splitWords(plain);
    const auto keyword = std::ranges::find_if(words, [](auto word) { return equalsIgnoreCase(word, "moves"); });
    std::span<const std::string_view> setup(words.begin(), keyword);
    for (const std::string_view lead : {"position", "fen"})
        if (!setup.empty() && equalsIgnoreCase(setup.front(), lead)) setup = setup.subspan(1);
    if (setup.empty()) return error("a position is 'startpos' or a FEN");

    const bool fromStart = equalsIgnoreCase(setup.front(), "startpos");
    if (fromStart && setup.size() > 1) return error("'moves' should follow 'startpos', not {}", quote(setup[1]));
    const auto start = fromStart ? rules.start() : readPosition(rules, fmt::to_string(fmt::join(setup, " ")));
    if (!start) return start.error();

    Game game(rules, *start);
    for (std::size_t i = static_cast<std::size_t>(keyword - words.begin()) + 1; i < words.size(); ++i) {
        for (const std::string_view word : splitAtCommas(words[i])) {
            const auto move = readMove(game, word, notation);
            if (!move) return error("{} (ply {})", move.error().message, game.moves().size() + 1);
            game.play(*move);
        }
    }
    return game;
}

} // namespace bagh
