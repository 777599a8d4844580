#pragma once

#include "tools/play/lobby/events/pairing.hpp"
#include "tools/play/lobby/room.hpp"

namespace bagh {

inline constexpr std::size_t maxEntrants = 100;
inline constexpr std::size_t maxEventGames = 2000;

enum class PairingSystem : std::uint8_t { roundRobin, swiss };
inline constexpr std::array<std::string_view, 2> pairingSystemNames{"round_robin", "swiss"};

/// Where a game's result comes from.
enum class Ruling : std::uint8_t { played, forfeit, host };
inline constexpr std::array<std::string_view, 3> rulingNames{"played", "forfeit", "host"};

struct Entrant {
    std::string name;
    std::string token; ///< also of each of their seats
    bool hasLeft = false;
    bool wasRemoved = false; ///< by the host, and so cannot come back
};

struct EventGame {
    std::size_t goats = 0;
    std::size_t tigers = 0;
    GameOutcome result = GameOutcome::none;
    Ruling ruling = Ruling::played;
    std::string room;   ///< its code, once the game is due
    std::string record; ///< once the room's game is over, since the room may go before the event does
};

struct Round {
    std::vector<EventGame> games; ///< each pair's two follow each other
    std::vector<std::size_t> byes;

    /// Whether it is to be played now.
    [[nodiscard]] bool isDue(std::size_t game) const {
        return games[game].result == GameOutcome::none &&
               (game % 2 == 0 || games[game - 1].result != GameOutcome::none);
    }
};

struct Placing {
    std::size_t player = 0;
    std::size_t rank = 1; ///< shared by equals
    double points = 0;
    double tieBreak = 0; ///< each opponent's points, times those that were scored against them
    int games = 0;
};

/// A tournament. An action that is not allowed throws a `Refusal`.
struct Event {
    Rules rules;
    std::optional<ClockSetting> clock;
    PairingSystem system = PairingSystem::swiss;
    std::string title;
    std::string hostToken;
    std::string code;
    std::vector<Entrant> entrants;
    std::vector<Round> rounds;
    bool isFinished = false;
    std::int64_t touched = 0; ///< in seconds since 1970

    [[nodiscard]] std::optional<std::size_t> playerWith(std::string_view token) const;
    [[nodiscard]] bool isInPlay() const;

    /// The best first. It leaves out those who left before they had a game.
    [[nodiscard]] std::vector<Placing> standings() const;

    /// Why no round can start now.
    [[nodiscard]] std::optional<Refusal> objectionToRound() const;

    /// A known token comes back under its old name.
    void enter(const std::string& name, const std::string& token);

    /// The player forfeits what is left of the round.
    void withdraw(std::size_t player, bool byHost);
    void startRound();
    void finish();

private:
    [[nodiscard]] std::vector<std::size_t> activePlayers() const;
    [[nodiscard]] std::vector<Pairings> pairingsSoFar() const;
};

} // namespace bagh
