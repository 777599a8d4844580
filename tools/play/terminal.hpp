#pragma once

#include "protocol/io/line_reader.hpp"
#include "protocol/settings.hpp"
#include "tools/lobby/room.hpp"

namespace bagh {

struct TerminalOptions {
    Settings settings;
    Limits limits; ///< of the computer's moves
    Company company = Company::computer;
    Side side = Side::goats; ///< the player's, against the computer
};

/// A game in the terminal: it reads moves and commands, a line at a time.
class Terminal {
public:
    explicit Terminal(TerminalOptions options);

    /// Throws a `Refusal`, and keeps the game in hand, if the file holds no sound game.
    void load(std::string_view path);

    /// Until `quit`, or the end of the input.
    void run(LineReader& input);

private:
    /// False for `quit`.
    bool obey(std::string_view line);

    void begin(Room room);
    void show() const;
    void letComputerPlay();
    void hint();
    void listMoves() const;
    void save(std::string_view path);

    [[nodiscard]] Side player() const;

    TerminalOptions options_;
    Searcher searcher_;
    Room room_;
    std::shared_ptr<const Tables> tables_;
    std::string ownFile_; ///< the last that was saved, or may be replaced now that the player has been warned
};

} // namespace bagh
