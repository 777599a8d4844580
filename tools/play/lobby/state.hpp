#pragma once

#include "protocol/settings/settings.hpp"
#include "tools/play/lobby/clients.hpp"

namespace bagh {

inline constexpr std::size_t maxGuessesInMinute = 10;

/// Of the codes of events and for watching. They are longer, and a whole class may type one from the same address.
inline constexpr std::size_t maxLongGuessesInMinute = 200;

struct LobbyOptions {
    Settings settings;                             ///< the variants, the default rules and the search's options
    Limits limits{.moveTime = Milliseconds(1000)}; ///< of each of the computer's moves
    int level = firstLevel;                        ///< which the page offers first
    std::size_t maxRooms = defaultMaxRooms;
    bool hasDistantPlay = true;
};

/// What the parts of a lobby share.
struct LobbyState {
    LobbyState(Host& itsHost, LobbyOptions itsOptions) : host(itsHost), options(std::move(itsOptions)) {}

    Host& host;
    LobbyOptions options;
    Rooms rooms{host, options.maxRooms};
    Clients clients{host};
    PlayTime time;
    Guesses roomGuesses{maxGuessesInMinute};
    Guesses longGuesses{maxLongGuessesInMinute};
    RuleTagReader ruleTagReader{{options.settings.catalog}};

    [[nodiscard]] SearchOptions aids(const Rules& rules) const {
        SearchOptions found = options.settings.searchOptions(host.tables(rules));
        found.movesOnly = true;
        return found;
    }
};

/// The `record` or the `bytes` of a request, to be read on another thread.
class RecordUpload {
public:
    RecordUpload(LobbyState& state, const Fields& request);

    [[nodiscard]] ImportedRecord read() const;

private:
    RecordDefaults defaults_;
    std::string text_;
};

/// The secret that a request has chosen under this `key`, or else a new one.
[[nodiscard]] std::string requestedToken(LobbyState& state, const Fields& request, std::string_view key = "token");

/// Tags as messages have them: each is its name, a space and its value.
[[nodiscard]] std::vector<Tag> requestedTags(const Fields& request);

/// The `rules` of a request: a variant and what differs from its own, or a record's tags, or those of a room.
[[nodiscard]] Rules requestedRules(LobbyState& state, const Fields& request);

/// The request's `fen` or `pieces`, or else the usual start.
[[nodiscard]] Position requestedStart(const Fields& request, const Rules& rules);

/// The game that a request's `rules`, `fen` or `pieces`, and `moves` describe.
[[nodiscard]] Game requestedGame(LobbyState& state, const Fields& request);

/// The same, or the client's own game as far as the request's `ply`.
[[nodiscard]] Game gameAskedFor(LobbyState& state, const Client& client, const Fields& request);

} // namespace bagh
