#include "tests/tools/match/matches.hpp"

#include "engine/system/this_process.hpp"

#include <doctest/doctest.h>

namespace bagh::test {

Lines operator+(Lines first, const Lines& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string mockCommand(std::string_view arguments) {
    return fmt::format("cmd='{}' mock-engine {}", ownPath(), arguments);
}

std::string scriptedEngine(const TempFolder& folder, std::string_view command) {
    constexpr std::string_view script = R"(cd "${{0%/*}}"
while read -r word rest; do
    case $word in
    uci) echo uciok ;;
    isready) echo readyok ;;
    go) n=$((n + 1)); {}; echo bestmove c3 ;;
    quit) exit ;;
    esac
done
)";
    return fmt::format("cmd=sh '{}'", folder.write("engine.sh", fmt::format(script, command)));
}

Lines matchOf(const std::string& first, const std::string& second, const Lines& flags) {
    return Lines{"match", "--json", "--hash", "1", "--engine", first, "--engine", second} + flags;
}

std::vector<Record> recordsIn(std::string_view text) {
    std::vector<Record> records;
    for (const RecordEntry& entry : readRecords(text)) {
        if (!entry.record) FAIL(entry.record.error().message);
        records.push_back(*entry.record);
    }
    return records;
}

void checkFails(const Lines& arguments, int status, std::string_view words) {
    const Outcome outcome = runBagh(arguments);
    INFO("expected \"", words, "\" in: ", outcome.err);
    CHECK(outcome.status == status);
    CHECK(contains(outcome.err, words));
}

} // namespace bagh::test
