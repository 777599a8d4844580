#include "engine/game/notation.hpp"
#include "engine/record/reader.hpp"
#include "engine/support/text_file.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/json_lines.hpp"
#include "tests/harness/random_records.hpp"
#include "tests/harness/solved.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

std::string annotate(const std::string& text, Lines flags) {
    flags.insert(flags.begin(), {"review", "--annotate", "--hash", "1"});
    const Outcome outcome = runBagh(flags, text);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    return outcome.out;
}

/// The items of `after` that are not those of `before`, all of which it must hold in their order.
template <typename Item>
std::vector<Item> additions(const std::vector<Item>& before, const std::vector<Item>& after) {
    std::vector<Item> added;
    std::size_t kept = 0;
    for (const Item& item : after) {
        if (kept < before.size() && item == before[kept])
            ++kept;
        else
            added.push_back(item);
    }
    REQUIRE(kept == before.size());
    return added;
}

} // namespace

TEST_CASE("an annotated lesson gains a mark, a comment and a better line at each mistake") {
    const std::string lesson = *readTextFile(std::string(lessonFile), 1);
    const std::string once = annotate(lesson, {"--tables", solvedFolder("hulimane")});
    const Record before = *readRecords(lesson).at(0).record;
    const Record after = *readRecords(once).at(0).record;
    CHECK((additions(before.tags, after.tags) == std::vector<Tag>{{"BaghReviewed", "8"}}));

    Lines added;
    for (const Note& note : additions(before.notes, after.notes))
        if (note.after >= 5)
            added.push_back(fmt::format(
                "{} {}", note.after, note.moves.empty() ? note.text : formatMove(after.game.board(), note.moves[0])));
    CHECK(added ==
          Lines{"5 $2", "5 Bagh: a mistake, which turns a win into a draw (exact). Only a2 keeps the win.", "5 a2",
                "7 $4",
                "7 Bagh: a blunder, which turns a draw into a loss (exact). c3, like 3 other moves, keeps the draw.",
                "7 c3"});
    CHECK(annotate(once, {"--tables", solvedFolder("hulimane")}) == once);
}

TEST_CASE("annotating keeps all of a random tree, and a second pass adds nothing, even with a deeper search") {
    Random random(3);
    std::vector<Record> records;
    std::string text;
    while (records.size() < 40)
        text += formatRecord(records.emplace_back(randomRecord(builtInRules("hulimane"), random)));

    for (const Lines& aids : {Lines{"--tables", solvedFolder("hulimane")}, Lines{"--no-tables"}}) {
        const auto withDepth = [&](const char* depth) {
            Lines flags = aids;
            flags.insert(flags.end(), {"--depth", depth});
            return flags;
        };
        const std::string once = annotate(text, withDepth("2"));
        const auto entries = readRecords(once);
        REQUIRE(entries.size() == records.size());
        std::size_t added = 0;
        for (std::size_t i = 0; i < records.size(); ++i) {
            CHECK(std::ranges::equal(entries[i].record->game.moves(), records[i].game.moves()));
            CHECK(additions(records[i].tags, entries[i].record->tags).size() == 1);
            added += additions(records[i].notes, entries[i].record->notes).size();
        }
        CHECK(added > records.size());
        CHECK(annotate(once, withDepth("6")) == once);
    }
}

TEST_CASE("annotating writes records, and no JSON") {
    CHECK(runBagh({"review", "--annotate", "--json"}, "c3").status == 2);
}

} // namespace bagh::test
