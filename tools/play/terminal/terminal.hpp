#pragma once

#include "engine/support/line_reader.hpp"
#include "engine/system/file.hpp"
#include "protocol/settings/settings.hpp"
#include "tools/play/lobby/room.hpp"

namespace bagh {

struct TerminalOptions {
    Settings settings;
    Limits limits; ///< of the computer's moves

    // What the flags ask for, which overrides what a record says.
    bool withFriend = false;
    std::optional<Side> side; ///< the player's, against the computer
    std::optional<int> level;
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
    struct KnownFile {
        std::string path;
        std::optional<FileFacts> facts;

        bool operator==(const KnownFile&) const = default;
    };

    /// False for `quit`.
    bool obey(std::string_view line);

    /// `side` is the player's against the computer, or nothing for two friends.
    void begin(Room room, std::optional<Side> side, int level);
    void restart();
    void introduce() const;
    void show() const;
    void letComputerPlay();
    void proposeDraw();
    void hint();
    void listMoves() const;
    void save(std::string_view path);

    [[nodiscard]] Side player() const;

    TerminalOptions options_;
    Searcher searcher_;
    Room room_;
    std::shared_ptr<const Tables> tables_;
    KnownFile knownFile_; ///< where this game was last saved, or which the player has been warned of
};

} // namespace bagh
