#include "engine/support/random.hpp"
#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"
#include "tests/harness/needs_posix.hpp"
#include "tests/harness/refusal.hpp"

#include <limits>

namespace bagh {

using Pieces = std::vector<std::string_view>;
using namespace std::string_view_literals;

TEST_CASE("white space includes tabs, line ends and no-break spaces") {
    CHECK(trim(" \t\xC2\xA0x y\xC2\xA0\r\n") == "x y");
    CHECK(trim(" \t").empty());
    CHECK(trim("voilà") == "voilà");
    CHECK(splitWords(" x\ty\xC2\xA0z  ") == Pieces{"x", "y", "z"});
    CHECK(splitWords(" ").empty());
}

TEST_CASE("split keeps empty pieces") {
    CHECK(split("x, y,,", ',') == Pieces{"x", "y", "", ""});
    CHECK(split("", ',') == Pieces{""});
}

TEST_CASE("lines end in LF, CR LF or CR") {
    CHECK(splitLines("a\nb\r\nc\rd") == Pieces{"a", "b", "c", "d"});
    CHECK(splitLines("a\n\r\n\rb\n") == Pieces{"a", "", "", "b"});
    CHECK(splitLines("").empty());
}

TEST_CASE("letter case folds in ASCII only") {
    CHECK(toLower("@AZ[ É") == "@az[ É");
    CHECK(equalsIgnoreCase("Clear Hash", "clear HASH"));
    CHECK(!equalsIgnoreCase("hash", "hashes"));
}

TEST_CASE("an excerpt keeps text, escapes the rest, and drops the middle") {
    CHECK(quote("बाघ चाल") == "'बाघ चाल'");
    CHECK(excerpt("a\n\x1b\xff\0"sv) == R"(a\x0a\x1b\xff\x00)");
    CHECK(excerpt("\xE2\x80\xA8") == R"(\xe2\x80\xa8)");
    CHECK(excerpt("0123456789", 10) == "0123456789");
    CHECK(excerpt("0123456789ab", 10) == "01234...789ab");
}

TEST_CASE("an excerpt that is cut ends on whole characters") {
    CHECK(excerpt("बबबबबबबबबबबबबबब", 20) == "बबबब...बबब");
}

TEST_CASE("an excerpt of any bytes is short, and needs no more escapes") {
    Random random(4);
    for (int round = 0; round < 300; ++round) {
        std::string bytes(random.below(200), ' ');
        for (char& byte : bytes)
            byte = static_cast<char>(random.next());
        const std::string shown = excerpt(bytes, 40);
        CHECK(shown.size() < 50);
        CHECK(excerpt(shown, 1000) == shown);
    }
}

TEST_CASE("an integer is whole and in range") {
    CHECK(*parseInteger("+7", "n", -9, 9) == 7);
    CHECK(*parseInteger("-9", "n", -9, 9) == -9);
    CHECK(*parseInteger("09", "n", -9, 9) == 9);
    for (const char* text : {"", "+", "+-1", "10", "-10", "1.0", "1e0", "0x1", "1 ", "one"})
        checkRefused(parseInteger(text, "n", -9, 9), "n must be a whole number from -9 to 9, not " + quote(text));
    CHECK(!parseInteger("9223372036854775808", "n", 0, std::numeric_limits<std::int64_t>::max()));
}

TEST_CASE("UTF-8 and UTF-16 decode alike, with a mark or without") {
    const std::string expected = "x\xF0\x9F\x90\x85";
    CHECK(decodeText(expected) == expected);
    CHECK(decodeText("\xEF\xBB\xBF" + expected) == expected);
    CHECK(decodeText("\xFF\xFEx\0\x3D\xD8\x05\xDC"sv) == expected);
    CHECK(decodeText("\xFE\xFF\0x\xD8\x3D\xDC\x05"sv) == expected);
    CHECK(decodeText("x\0\x3D\xD8\x05\xDC"sv) == expected);
    CHECK(decodeText("\0x\xD8\x3D\xDC\x05"sv) == expected);
    CHECK(decodeText("").empty());
    CHECK(decodeText("\uFEFFx\n\uFEFFy\uFEFF") == "x\ny\uFEFF");
}

TEST_CASE("a file that cannot be read says why") {
    CHECK(readTextFile(BAGH_TESTS_DIR "/harness/main.cpp", 1)->starts_with("#define"));
    checkRefused(readTextFile(BAGH_TESTS_DIR "/absent", 1), "absent': No such file");
    checkRefused(readTextFile(BAGH_TESTS_DIR, 1), "Is a directory");
    if (test::hasPosix("/dev/zero")) checkRefused(readTextFile("/dev/zero", 2), "limit of 2 MiB");
}

} // namespace bagh
