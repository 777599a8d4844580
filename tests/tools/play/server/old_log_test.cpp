#include "engine/support/random.hpp"
#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"
#include "tests/harness/process.hpp"
#include "tools/play/lobby/saved_room.hpp"
#include "tools/play/server/old_log.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

/// As release 1.0 wrote it: a game at one screen, a room, and a game that was removed.
std::string sampleLog() {
    return *readTextFile(BAGH_TESTS_DIR "/tools/play/server/data/games-v1.log", 1);
}

} // namespace

TEST_CASE("a log of version 1 gives the last copy of each game, wherever it was cut") {
    const std::string sample = sampleLog();
    const OldLog whole = *readOldLog(sample);
    REQUIRE(whole.games.size() == 2);
    CHECK(whole.damagedLines.empty());
    CHECK(parseRoom(whole.games.at("7DBGT3"))->game.moves().size() == 3);
    const Room room = *parseRoom(whole.games.at("DS26M8"));
    CHECK(room.seat(Side::tigers).name == "बाघ");
    CHECK(room.game.rules().quietLimit() == 8);
    CHECK(room.offer == Offer{Proposal::draw, Side::goats});

    for (const char* const tail : {"", "7DB", "7DBGT3", "7DBGT3 ", R"(7DBGT3 {"format":1,"offer":{})"})
        for (const std::size_t zeros : {0U, 700U})
            CHECK(readOldLog(sample + tail + std::string(zeros, '\0'))->games == whole.games);
    for (const std::string& text : {std::string(), std::string("bagh-ga"), std::string(700, '\0')})
        CHECK(readOldLog(text)->games.empty());
}

TEST_CASE("one bad byte in a log costs a move at most") {
    const std::string sample = sampleLog();
    const OldLog whole = *readOldLog(sample);
    const auto check = [&](std::size_t place, char byte) {
        CAPTURE(place);
        CAPTURE(byte);
        std::string text = sample;
        text[place] = byte;
        const auto log = readOldLog(text);
        REQUIRE(log);
        for (const auto& [code, line] : whole.games) {
            REQUIRE(log->games.contains(code));
            const Room sound = *parseRoom(line);
            const Room read = *parseRoom(log->games.at(code));
            CHECK(read.game.moves().size() + 1 >= sound.game.moves().size());
            CHECK((read.seats[0].token == sound.seats[0].token && read.seats[1].token == sound.seats[1].token));
            CHECK(std::abs(read.touched - sound.touched) < std::int64_t{2} * 24 * 3600);
        }
    };
    // The joints between lines, codes and copies; then the last copies' tokens; then anywhere.
    for (std::size_t end = sample.find('\n'); end + 9 < sample.size(); end = sample.find('\n', end + 1))
        for (const std::size_t offset : {0U, 1U, 7U, 8U})
            for (const char byte : {'z', '\n'})
                check(end + offset, byte);
    for (const auto& [code, line] : whole.games)
        check(sample.rfind(line) + line.size() - 5, '2');
    Random random(1);
    const std::string_view bytes("z1\n\0\"{}\xFF", 8);
    for (int round = 0; round < 100; ++round)
        check(random.below(sample.size()), bytes[random.below(bytes.size())]);
}

TEST_CASE("a damaged line is named, and brings no removed game back") {
    std::string text = sampleLog();
    text[text.rfind("{\"format\"")] = 'z';
    text[text.find("\nNWDW3B\n")] = 'z';
    const OldLog log = *readOldLog(text);
    CHECK(log.games.size() == 2);
    CHECK(log.damagedLines == std::vector{splitLines(text).size()});
}

TEST_CASE("a log that is newer or foreign is refused") {
    CHECK(contains(readOldLog("bagh-games 2\n").error().message, "newer"));
    CHECK(contains(readOldLog("my notes\n").error().message, "not a file"));
}

} // namespace bagh::test
