#pragma once

#include "engine/record/rule_tags.hpp"
#include "tools/play/lobby/clock.hpp"

#include <array>
#include <optional>

namespace bagh {

/// A game that gets this long is drawn.
inline constexpr std::size_t maxRoomPlies = 2000;

/// The most comments, marks and moves of side lines that a game may bring along, all told.
inline constexpr std::size_t maxAnnotations = 10'000;

inline constexpr std::size_t roomCodeLength = 6;
inline constexpr std::size_t eventCodeLength = 7;
inline constexpr std::size_t watchCodeLength = 8;

/// The computer's level until a player chooses one.
inline constexpr int firstLevel = 2;

/// Whom a player plays: the computer, a friend at the same screen, or a distant one.
enum class Company : std::uint8_t { computer, screen, distant };
inline constexpr std::array<std::string_view, 3> companyNames{"computer", "screen", "distant"};

enum class Proposal : std::uint8_t { undo, draw, rematch };
inline constexpr std::array<std::string_view, 3> proposalNames{"undo", "draw", "rematch"};

/// How a game ended that the rules have not ended.
enum class Closure : std::uint8_t { none, resignation, agreement, length, recorded, time };
inline constexpr std::array<std::string_view, 6> closureNames{"none",   "resignation", "agreement",
                                                              "length", "recorded",    "time"};

inline constexpr std::array sideNames{sideName(Side::goats), sideName(Side::tigers)};

struct Offer {
    Proposal proposal = Proposal::undo;
    Side by = Side::goats;

    bool operator==(const Offer&) const = default;
};

struct Seat {
    std::string name;
    std::string token; ///< empty for the computer's seat, and for one that is not yet taken

    std::array<bool, proposalNames.size()> refused{}; ///< which of its proposals were declined since the last move
    std::vector<std::string> keys;                    ///< of its latest requests, so that none is carried out twice
    bool hasLeft = false;                             ///< has removed a room that stays for the opponent
};

/// One game and those who play it. An action that is not allowed throws a `Refusal`.
struct Room {
    Game game;
    Company company = Company::computer;
    int level = 1;
    std::array<Seat, 2> seats; ///< by side; at one screen both have the same token
    std::string code;

    Closure closure = Closure::none;
    GameOutcome closedAs = GameOutcome::none;
    std::optional<Offer> offer;
    std::optional<Offer> declined; ///< the latest since the last move
    std::size_t drawOfferPly = 0;  ///< when a draw was last offered
    std::int64_t touched = 0;      ///< when it last changed, in seconds since 1970
    std::int64_t rematches = 0;    ///< how many games its players finished before this one
    std::string previous;          ///< the code under which the last of those is kept

    std::optional<RoomClock> clock;
    std::string watchCode; ///< of a room; it lets anyone look on, and gives no seat
    std::string event;     ///< the code of the one that the game is part of

    std::vector<Tag> tags;   ///< of the record that it came from
    std::vector<Note> notes; ///< the same

    /// A game from a record, with its players' names, its result and its notes. The seats have no tokens yet.
    [[nodiscard]] static Room fromRecord(const Record& record);
    [[nodiscard]] Record record() const;

    [[nodiscard]] Seat& seat(Side side) { return seats[static_cast<std::size_t>(side)]; }
    [[nodiscard]] const Seat& seat(Side side) const { return seats[static_cast<std::size_t>(side)]; }

    /// The side that a token acts for. At one screen, that is the side to move.
    [[nodiscard]] std::optional<Side> sideOf(std::string_view token) const;

    /// Gives the computer the seat and level that a record names it in, and tells which side that leaves the player.
    std::optional<Side> recogniseComputer();

    /// The computer's side, or that of a distant friend who has yet to come.
    [[nodiscard]] std::optional<Side> emptySeat() const;

    [[nodiscard]] GameOutcome outcome() const;
    [[nodiscard]] bool isOver() const { return outcome() != GameOutcome::none; }

    /// Who won and why. The game must be over.
    [[nodiscard]] Phrase ending() const;

    [[nodiscard]] bool isWaiting() const { return company == Company::distant && emptySeat(); }
    [[nodiscard]] bool allowsCoach() const { return company != Company::distant || isOver(); }
    [[nodiscard]] bool awaitsComputer() const;

    /// Each side's first move is free, so that nobody loses time before they have seen the board.
    [[nodiscard]] bool isOnTheClock() const { return clock && !isOver() && game.moves().size() >= 2; }
    [[nodiscard]] bool canUndo(Side by) const;

    /// Two where the opponent's answer goes back with the player's own move.
    [[nodiscard]] std::size_t pliesToUndo(Side by) const;

    /// Why a player may not propose this now.
    [[nodiscard]] std::optional<Refusal> objectionTo(Offer wish) const;

    void play(Side by, std::string_view move);
    void resign(Side by);

    /// Takes effect at once where nobody has to agree. To propose what the opponent has proposed is to accept it.
    void propose(Side by, Proposal proposal);
    void answer(Side by, bool accepts);
    void withdraw(Side by);

    /// For players at one screen who have agreed between themselves.
    void agreeDraw();

    void close(Closure how, GameOutcome as);
    void noteDeclined(Offer wish);
    void dropOffers();

private:
    [[nodiscard]] bool takesEffectAtOnce(Offer wish) const;
    void requireTurnsLeft() const;
    void carryOut(Offer agreed);
};

struct ImportedRecord {
    Record record;
    std::optional<Phrase> note; ///< for a text that holds more games
};

/// The first game of a text, which must fit in a room.
[[nodiscard]] ImportedRecord importRecord(std::string_view text, const RecordDefaults& defaults);

/// Refuses a board from outside that would take too much memory.
void checkBoardFits(const Board& board);

/// Why these house rules make no game, if they do not.
[[nodiscard]] std::optional<Refusal> flawIn(const Rules& rules);

/// Takes as long wherever the two differ. No empty one matches.
[[nodiscard]] bool isSameSecret(std::string_view a, std::string_view b);

/// A player's name made fit to keep: one short line of valid text.
[[nodiscard]] std::string tidyName(std::string_view name);

} // namespace bagh
