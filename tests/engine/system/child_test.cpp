#include "engine/system/child.hpp"

#include "engine/system/stream.hpp"
#include "engine/system/this_process.hpp"
#include "tests/harness/process.hpp"
#include "tests/harness/refusal.hpp"
#include "tests/harness/role.hpp"
#include "tests/harness/system.hpp"
#include "tests/harness/temp_folder.hpp"

#include <doctest/doctest.h>

#include <array>

namespace bagh::test {
namespace {

/// Writes its folder, its words and then its input, with a bar after all but the last.
const Role echo("echo", [](const Lines& words) {
    std::string text = std::filesystem::current_path().string() + "|";
    for (const std::string& word : words)
        text += word + "|";
    const ByteSource input = standardInput();
    for (std::array<char, 4096> chunk{}; !writeAll(Stream::output, text);) {
        const auto count = input(chunk);
        if (!count || *count == 0) break;
        text.assign(chunk.data(), *count);
    }
    return 3;
});

} // namespace

TEST_CASE("a child gets its words, its folder and its bytes exactly, in any script") {
    const TempFolder folder;
    Lines words{ownPath(), "echo"};
    std::string expected = folder.path() + "|";
    for (const char* const word : {"", "बाघ चाल", "ஆடு", "🐅", R"(say "hi")", R"(C:\a b\)", R"(\\")", "*", "%PATH%"})
        expected += words.emplace_back(word) + "|";
    // More than any pipe holds, with what a text mode would change.
    std::string bytes("\r\n\n\x1a\0\xff", 6);
    bytes.resize(300'000, 'x');
    expected += bytes;

    const auto child = *Child::start(words, folder.path());
    child->send(bytes);
    Child::Received received;
    for (Stopwatch watch; received.output.size() < expected.size() && watch.elapsed() < std::chrono::minutes(2);)
        child->await(received, Stopwatch::step);
    CHECK(received.output.substr(0, 300) == expected.substr(0, 300));
    CHECK((received.output == expected));
    CHECK(child->finish(received, std::chrono::minutes(2)) == "exited with status 3");
}

TEST_CASE("a command is split as the system's users write it") {
    setVariable("BAGH_TEST_WORD", "found");
    CHECK(*splitCommand(R"(a  "b c" 'd "e"' --f="g h" "")") == Lines{"a", "b c", R"(d "e")", "--f=g h", ""});
    CHECK(*splitCommand(isPosix() ? "a $BAGH_TEST_WORD" : "a %BAGH_TEST_WORD%") == Lines{"a", "found"});
    if (!isPosix()) CHECK(*splitCommand(R"(C:\O'Brien\bot.exe -x)") == Lines{R"(C:\O'Brien\bot.exe)", "-x"});
    checkRefused(splitCommand("a \"b"), "close its quotes");
    checkRefused(splitCommand(" "), "is empty");

    const TempFolder folder;
    const std::string script = folder.write("my bot.py", "print()\n");
    CHECK(*splitCommand(script) == Lines{script});
    checkRefused(Child::start({script}, ""), "interpreter");
}

} // namespace bagh::test
