// An engine that plays its first legal move, with one habit: match_tests mock-engine HABIT [FILE]
// A fault shows only on the goats' side, so each pair of games has one with the fault and one without.

#include "engine/game/notation.hpp"
#include "engine/support/text.hpp"
#include "engine/system/draft_file.hpp"
#include "engine/system/this_process.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/process.hpp"
#include "tests/harness/role.hpp"
#include "tests/harness/system.hpp"
#include "tools/cli/console.hpp"

#include <thread>

namespace bagh::test {
namespace {

constexpr std::chrono::minutes forever{10};

/// Starts a child, and writes the ids of both to `path`.
void breedAndStall(const std::string& path) {
    const Process child({"mock-engine", "mute"}, ownPath());
    orFail(publishFile(path, fmt::format("{} {}", ownProcessId(), child.id()), OldFile::refuse));
    std::this_thread::sleep_for(forever);
}

void misbehave(const Lines& words) {
    const std::string& habit = words.at(0);
    if (habit == "crash") fail({"out of goats"});
    if (habit == "killed") dieAbruptly();
    if (habit == "illegal") printLine("bestmove z9");
    if (habit == "resign") printLine("bestmove (none)");
    if (habit == "flood" || habit == "long-line")
        for (const std::string noise(60'000, 'x');;)
            print(habit == "flood" ? "info string " + noise + "\n" : noise);
    if (habit == "escape") leaveProcessGroup();
    if (habit == "breed" || habit == "escape") breedAndStall(words.at(1));
    if (habit == "no-newline") print("bestmove c3");
    if (habit == "stall" || habit == "no-newline") std::this_thread::sleep_for(forever);
}

void chatter(const std::string& habit) {
    using namespace std::string_view_literals;
    if (habit == "chatty") {
        print("thinking about my bestmove\r\n\n\xff\xfe\0\n"sv);
        printNote("a warning");
    }
    if (habit == "unended") print("thinking...");
    if (habit == "progress") print("50%\r");
}

void answerGo(const Lines& words, const Game& game) {
    const std::string& habit = words.at(0);
    if (game.position().side == Side::goats) misbehave(words);
    if (habit == "musing") printLine("so far my bestmove z9");
    if (habit != "unended" && habit != "progress") printLine("info depth 1 score cp 25");
    printLine("bestmove " + formatMove(game.board(), *game.legalMoves().begin()));
    if (habit == "chatty") printLine("bestmove z9");
}

void converse(const Lines& words) {
    const std::string& habit = words.at(0);
    if (habit == "dead") fail({"no such module"});
    if (habit == "slow-start") std::this_thread::sleep_for(std::chrono::milliseconds(1500));
    if (habit == "mute") std::this_thread::sleep_for(forever);
    const std::string greeting = habit == "ugi" ? "ugi" : "uci";
    Game game = gameOf("startpos");
    LineReader input(standardInput());
    while (const auto line = input.next()) {
        const std::string_view command = splitWords(line->text).at(0);
        chatter(habit);
        if (command == greeting) printLine("id name Mock \"1\" \\ <b>{\n" + greeting + "ok");
        if (command == "isready") printLine("readyok");
        if (command == "position") game = gameOf(line->text.substr(command.size()));
        if (command == "go") answerGo(words, game);
        if (command == "quit") break;
    }
}

const Role mockEngine("mock-engine", [](const Lines& words) {
    try {
        converse(words);
        return 0;
    } catch (const Exit& exit) {
        printNote(exit.what());
        return 1;
    }
});

} // namespace
} // namespace bagh::test
