#pragma once

#include "engine/record/lexer.hpp"
#include "engine/record/notations.hpp"
#include "engine/record/record.hpp"

namespace bagh {

/// Gathers a game's comments, marks and side lines into its tree of notes, in time that is linear in their length.
///
/// A side line is played on the game itself, which is put back when the line closes. From its first word that cannot
/// be played, the rest of it is a comment.
class TreeBuilder {
public:
    /// Takes a token that `annotates`. The `game` is null while there is none that is sound.
    void add(const Token& token, Game* game, Notation notation);

    /// Closes any side lines that are still open, and so puts the `game` back.
    [[nodiscard]] std::vector<Note> finish(Game& game);

private:
    struct OpenLine {
        Note note{Note::Kind::sideLine};
        std::optional<Move> replaced; ///< taken back, to make way for this line
        std::string words;            ///< since its last move
        bool playable = false;
        std::size_t bracketsInWords = 0;
    };

    void addNote(Note note, const Game* game);
    void addWords(std::string_view text);
    void open(Game* game);
    bool play(std::string_view run, Game& game, Notation notation);
    void close(Game* game);

    std::vector<Note> notes_;
    std::vector<OpenLine> open_;
};

} // namespace bagh
