#include "tests/fuzz/fuzz.hpp"

#include "engine/support/text.hpp"
#include "tests/tools/play/lobby/club.hpp"

namespace bagh::fuzz {

/// Each line is tried as a saved game, and sent as a message; a blank line passes the turn to the other client. No
/// search is run, since the input could make that long.
void parse(std::string_view bytes) {
    test::Club club;
    ClientId client = test::owner;
    for (const std::string_view line : splitLines(bytes)) {
        if (line.empty()) client = client == test::owner ? test::guest : test::owner;
        accepted(club.lobby.restore(line));
        club.lobby.receive(client, line);
    }
    if (club.saved.empty()) return;
    test::Club restarted;
    for (const auto& [code, line] : club.saved)
        expect(static_cast<bool>(restarted.lobby.restore(line)), "a saved game opens again");
}

} // namespace bagh::fuzz
