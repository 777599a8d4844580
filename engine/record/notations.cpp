#include "engine/record/notations.hpp"

#include "engine/record/lexer.hpp"
#include "engine/record/move_words.hpp"
#include "engine/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bagh {
namespace {

/// Their numbers and an annotator's signs are passed over.
Result<Game> playListed(Game game, std::span<const std::string_view> runs, Notation notation) {
    std::vector<Token> tokens;
    for (const std::string_view run : runs)
        addRun(run, tokens);
    for (const Token& token : tokens) {
        if (token.annotates() || token.isDottedNumber()) continue;
        const auto move = readMove(game, token.text, notation);
        if (!move) return error("{} (ply {})", move.error().message, game.moves().size() + 1);
        game.play(*move);
    }
    return game;
}

} // namespace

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
    const bool bareList = !words.empty() && std::ranges::none_of(words, looksLikeFenField) &&
                          (countOnlyMoves(words[0]) > 0 || isListed(toLower(words[0]), "1. 1... 1) moves moves:"));
    if (bareList) return playListed(Game(rules), words, notation);

    const auto keyword = std::ranges::find_if(words, [](auto word) { return equalsIgnoreCase(word, "moves"); });
    std::span<const std::string_view> setup(words.begin(), keyword);
    for (const std::string_view lead : {"position", "fen"})
        if (!setup.empty() && equalsIgnoreCase(setup.front(), lead)) setup = setup.subspan(1);
    if (setup.empty()) return error("a position is 'startpos' or a FEN");

    const bool fromStart = equalsIgnoreCase(setup.front(), "startpos");
    if (fromStart && setup.size() > 1) return error("'moves' should follow 'startpos', not {}", quote(setup[1]));
    const auto start = fromStart ? rules.start() : readPosition(rules, fmt::to_string(fmt::join(setup, " ")));
    if (!start) return start.error();
    return playListed(Game(rules, *start), {keyword, words.end()}, notation);
}

} // namespace bagh
