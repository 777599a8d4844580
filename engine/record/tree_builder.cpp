#include "engine/record/tree_builder.hpp"

#include <utility>

namespace bagh {

void TreeBuilder::add(const Token& token, Game* game, Notation notation) {
    if (token.kind == Token::Kind::open) {
        open(game);
    } else if (token.kind == Token::Kind::close) {
        if (!open_.empty()) close(game);
    } else if (token.kind == Token::Kind::aside) {
        if (open_.empty()) return;
        OpenLine& line = open_.back();
        const std::size_t before = line.note.moves.size();
        line.playable = line.playable && game != nullptr && play(token.text, *game, notation);
        if (line.note.moves.size() > before) line.words.clear();
        if (!line.playable || token.text.find_first_not_of("0123456789.") == std::string::npos) addWords(token.text);
    } else if (!open_.empty() && !open_.back().playable && !open_.back().words.empty()) {
        addWords(token.text);
    } else if (!token.text.empty()) {
        addNote({token.kind == Token::Kind::mark ? Note::Kind::mark : Note::Kind::comment, 0, token.text}, game);
    }
}

std::vector<Note> TreeBuilder::finish(Game& game) {
    while (!open_.empty())
        close(&game);
    return std::move(notes_);
}

void TreeBuilder::addNote(Note note, const Game* game) {
    if (open_.empty()) {
        note.after = game != nullptr ? game->moves().size() : 0;
        notes_.push_back(std::move(note));
    } else {
        note.after = open_.back().note.moves.size();
        open_.back().note.notes.push_back(std::move(note));
    }
}

void TreeBuilder::addWords(std::string_view text) {
    std::string& words = open_.back().words;
    words.append(words.empty() || words.ends_with('(') || text == ")" ? "" : " ").append(text);
}

void TreeBuilder::open(Game* game) {
    if (!open_.empty() && (!open_.back().playable || open_.size() == maxSideLineDepth)) {
        open_.back().playable = false;
        ++open_.back().bracketsInWords;
        addWords("(");
        return;
    }
    OpenLine line;
    line.playable = game != nullptr && !(open_.empty() ? game->moves().empty() : open_.back().note.moves.empty());
    if (line.playable) {
        line.replaced = game->moves().back();
        game->undo();
    }
    open_.push_back(std::move(line));
}

bool TreeBuilder::play(std::string_view run, Game& game, Notation notation) {
    std::vector<Token> tokens;
    addRun(run, tokens);
    for (const Token& token : tokens) {
        if (token.kind == Token::Kind::number) continue;
        if (token.kind == Token::Kind::mark) {
            addNote({Note::Kind::mark, 0, token.text}, &game);
            continue;
        }
        const auto move = readMove(game, token.text, notation);
        if (!move) return false;
        game.play(*move);
        open_.back().note.moves.push_back(*move);
    }
    return true;
}

void TreeBuilder::close(Game* game) {
    if (open_.back().bracketsInWords > 0) {
        --open_.back().bracketsInWords;
        addWords(")");
        return;
    }
    if (!open_.back().words.empty()) addNote({Note::Kind::comment, 0, open_.back().words}, game);
    OpenLine line = std::move(open_.back());
    open_.pop_back();
    if (game != nullptr && line.replaced) {
        for (std::size_t left = line.note.moves.size(); left > 0; --left)
            game->undo();
        game->play(*line.replaced);
    }
    if (!line.note.moves.empty()) {
        addNote(std::move(line.note), game);
        return;
    }
    for (Note& note : line.note.notes)
        addNote(std::move(note), game);
}

} // namespace bagh
