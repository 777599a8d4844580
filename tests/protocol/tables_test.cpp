// Play with the tables of Len Choa, sound and unsound.

#include "engine/system/user_folders.hpp"
#include "tests/harness/system.hpp"
#include "tests/harness/temp_folder.hpp"
#include "tests/protocol/dialogue.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

namespace bagh::test {
namespace {

const std::string won = "1/1T1/GGG/1GG g 0 1";
const std::string wonValues = "win:25 a2a3=win:25 a2a1=draw c2c3=win:31 b1a1=draw";
const std::string drawn = "1/1T1/GGG/1G1 g 0 2";

/// A folder with one variant's tables, which the real program has solved.
struct Solved {
    TempFolder folder;
    std::string variant;
    std::string name;

    explicit Solved(std::string variantName = "lenchoa") : variant(std::move(variantName)) {
        REQUIRE(runBagh({"solve", "--variant", variant, "--tables", folder.path()}).status == 0);
        for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
            if (entry.path().extension() == ".bagh") name = entry.path().filename().string();
    }

    [[nodiscard]] Lines arguments() const { return {"--variant", variant, "--tables", folder.path()}; }
    [[nodiscard]] Lines ask(const std::string& script) const { return talk(script, arguments()); }
};

/// The score and the wdl of a report.
std::string worth(const std::string& report) {
    return field(report, "score", 2) + " / " + field(report, "wdl", 3);
}

} // namespace

TEST_CASE("tables: one line says how to build them, and they are found once they are there") {
    const TempFolder folder;
    Process engine({"--variant", "hulimane", "--goats", "4", "--tables", folder.path()});
    const Lines before = engine.ask("probe\nucinewgame\ngo depth 1", "bestmove");
    CHECK(only(before, "info string ")
              .ends_with(": bagh solve --variant hulimane --goats 4 --tables " + quotedForShell(folder.path())));
    CHECK(only(before, "probe ") == "unknown");
    CHECK(field(lastReport(before), "tbhits") == "");

    REQUIRE(runBagh({"solve", "--variant", "hulimane", "--goats", "4", "--tables", folder.path()}).status == 0);
    const Lines later = engine.ask("ucinewgame\nprobe\nucinewgame\ngo depth 1", "bestmove");
    CHECK(only(later, "info string ").starts_with("loaded the tables '" + folder.path()));
    CHECK(only(later, "info string ").ends_with(" kB)"));
    CHECK(only(later, "probe ") != "unknown");
}

TEST_CASE_FIXTURE(Solved, "tables: they follow TablePath, UseTables and the rules") {
    Process engine({"--variant", "lenchoa"});
    const auto knowsAfter = [&](const std::string& option) {
        const Lines out = engine.ask("setoption name " + option + "\nprobe\ngo depth 2", "bestmove");
        const bool known = only(out, "probe ") != "unknown";
        CHECK(errors(out).empty());
        CHECK(contains(lastReport(out), " wdl ") == known);
        CHECK(contains(lastReport(out), " tbhits ") == known);
        return known;
    };
    CHECK(knowsAfter("TablePath value " + folder.path()));
    CHECK(!knowsAfter("UseTables value false"));
    CHECK(knowsAfter("UseTables value true"));
    CHECK(!knowsAfter("Captures value 2"));
    CHECK(knowsAfter("Captures value 0"));
    CHECK(!knowsAfter("UCI_Variant value hulimane"));
    CHECK(knowsAfter("UCI_Variant value lenchoa"));
    CHECK(!knowsAfter("TablePath value <empty>"));
}

TEST_CASE("tables: the default folder is under XDG_DATA_HOME or LOCALAPPDATA, or else the home folder") {
    const TempFolder home;
    const std::string data = home.path(isPosix() ? ".local/share" : "AppData/Local");
    const std::string variable = isPosix() ? "XDG_DATA_HOME=" : "LOCALAPPDATA=";
    REQUIRE(runBagh({"solve", "--variant", "lenchoa", "--tables", data + "/bagh"}).status == 0);
    for (const bool isNamed : {true, false}) {
        Lines environment = homeAt(isNamed ? "/nonexistent" : home.path());
        environment.push_back(variable + (isNamed ? data : ""));
        Process engine({"--variant", "lenchoa"}, BAGH_BINARY, environment);
        CHECK(engine.ask("position fen " + won + "\nprobe", "probe").back() == "probe " + wonValues);
    }
}

TEST_CASE_FIXTURE(Solved, "tables: probe values every move, for the side to move") {
    const Lines out = ask("position fen " + won + "\nprobe\nposition fen " + drawn + " moves b1a1\nprobe\n" +
                          "position fen " + drawn + " moves b1a1 b3b1\nprobe\nposition startpos moves b3\nprobe\n");
    const Lines answers = after(out, "probe ");
    REQUIRE(answers.size() == 4);
    CHECK(answers[0] == wonValues);
    CHECK(answers[1].starts_with("win:1 "));
    CHECK(contains(answers[1], "b3b1=win:1"));
    CHECK(answers[2] == "loss:0");
    CHECK(answers[3] == "loss b4a3=loss b4c3=loss b4b2=loss");
    CHECK(only(ask("position fen nonsense\nprobe\n"), "probe ") == "unknown");
}

TEST_CASE_FIXTURE(Solved, "tables: MultiPV lists exact values, best first, and searchmoves picks among its own") {
    const Lines out = ask("setoption name MultiPV value 4\nposition fen " + won + "\ngo depth 1\n");
    Lines worths = startingWith(out, "info depth 1 ");
    std::ranges::transform(worths, worths.begin(), worth);
    CHECK(worths == Lines{"mate 13 / 1000 0 0", "mate 16 / 1000 0 0", "cp 0 / 0 1000 0", "cp 0 / 0 1000 0"});
    CHECK(std::stoi(field(lastReport(out), "tbhits")) >= 4);
    CHECK(bestMoves(out) == Lines{"a2a3"});

    CHECK(bestMoves(ask("position fen " + won + "\ngo depth 3 searchmoves a2a1 c2c3\n")) == Lines{"c2c3"});
    CHECK(worth(lastReport(ask("position fen " + drawn + "\ngo depth 3 searchmoves b1a1\n"))) == "mate -1 / 0 0 1000");
    CHECK(worth(lastReport(ask("position startpos moves b3\ngo depth 1\n"))) == "cp -20000 / 0 0 1000");
}

TEST_CASE_FIXTURE(Solved, "tables: a win takes just as long as probe says, even at depth 1") {
    Process engine(arguments());
    std::string position = "position fen " + won + " moves";
    for (int ply = 0; ply < 25; ++ply)
        position += " " + bestMoves(engine.ask(position + "\ngo depth 1", "bestmove")).front();
    CHECK(only(engine.ask(position + "\nd", "Result:"), "Result: ").starts_with("goats"));
}

TEST_CASE_FIXTURE(Solved, "tables: a draw that goes on has more than one move in its line") {
    // variantfishtest would take it for the end of the game.
    const std::string report = lastReport(ask("position fen " + drawn + "\ngo depth 1\n"));
    CHECK(worth(report) == "cp 0 / 0 1000 0");
    CHECK(wordsOf(field(report, "pv", SIZE_MAX)).size() > 1);
}

TEST_CASE_FIXTURE(Solved, "tables: a rule that could change a value makes the score an estimate") {
    for (const std::string option : {"QuietLimit value 10", "Repetition value forbid"}) {
        const Lines out = ask(fmt::format("setoption name {}\nposition fen {}\nprobe\ngo depth 3\n", option, won));
        CHECK(only(out, "probe ") == wonValues);
        CHECK(field(lastReport(out), "score") == "cp");
        CHECK(field(lastReport(out), "wdl") == "");
    }
}

TEST_CASE_FIXTURE(Solved, "tables: XBoard's book lists the values, best first") {
    const Lines out = ask("xboard\nsetboard " + won + "\nbk\n");
    CHECK(contains(only(out, "# loaded the tables "), name));
    CHECK(after(out, " ") ==
          Lines{"For the goats: win:25", "a2a3  win:25", "c2c3  win:31", "a2a1  draw", "b1a1  draw"});
    CHECK(out.back() == "");
}

TEST_CASE_FIXTURE(Solved, "tables: an unsound file gets one error, and play is by search") {
    constexpr std::size_t versionByte = 8;
    const std::string sound = folder.read(name);
    const Solved other("hulimane");
    const std::string script = "position fen " + won + "\ngo depth 5\nprobe\nucinewgame\ngo depth 5\n";
    const Lines bySearch = talk(script, {"--variant", "lenchoa", "--no-tables"});

    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "truncated"},
        {sound.substr(0, 20), "truncated"},
        {sound.substr(0, sound.size() - 1), "truncated"},
        {std::string(sound.size(), 'x'), "not a table"},
        {std::string(sound).replace(versionByte, 1, "\x7f"), "newer"},
        {std::string(sound).replace(sound.size() - 8, 8, "scribble"), "damaged"},
        {other.folder.read(other.name), "other rules"}};
    for (const auto& each : cases) {
        folder.write(name, each.first);
        const Lines out = ask(script);
        const std::string message = only(out, "info string error: ");
        CAPTURE(message);
        CHECK(contains(message, name));
        CHECK(contains(message, each.second));
        CHECK(message.ends_with("playing by search"));
        CHECK(only(out, "probe ") == "unknown");
        CHECK(after(out, "bestmove ") == after(bySearch, "bestmove "));
        CHECK(worth(lastReport(out)) == worth(lastReport(bySearch)));
    }
    CHECK(contains(only(ask("xboard\nsd 1\ngo\n"), "tellusererror "), "other rules"));
}

TEST_CASE_FIXTURE(Solved, "tables: damage anywhere in the file gives the right value or none") {
    std::string script;
    for (const std::string& position :
         Lines{"startpos", "startpos moves a1", "startpos moves a1 b4b3 c1 b3a3 b2", won, drawn})
        script += "position " + position + "\ngo depth 1\nprobe\n";
    const Lines truth = after(ask(script), "probe ");
    const std::string sound = folder.read(name);

    int noticedLate = 0;
    for (std::size_t at = 0; at < sound.size(); at += sound.size() / 60) {
        CAPTURE(at);
        std::string damaged = sound;
        damaged[at] = static_cast<char>(~damaged[at]);
        folder.write(name, damaged);
        const Lines out = ask(script);

        // The answers are right up to the error, and unknown after it.
        const Lines answers = after(out, "probe ");
        Lines expected(truth.begin(), truth.end() - std::ranges::count(answers, "unknown"));
        expected.resize(truth.size(), "unknown");
        CHECK(answers == expected);
        CHECK(errors(out).size() == (answers == truth ? 0 : 1));
        CHECK(bestMoves(out).size() == truth.size());
        CHECK(std::ranges::count(bestMoves(out), "(none)") == 0);
        if (answers.front() != "unknown" && answers != truth) ++noticedLate;
    }
    CHECK(noticedLate > 0);
}

TEST_CASE_FIXTURE(Solved, "tables: a file that is cut short while in use is dropped, and a mended one is taken up") {
    Process engine(arguments());
    REQUIRE(only(engine.ask("probe", "probe"), "probe ").starts_with("win"));
    std::filesystem::resize_file(folder.path(name), 100);
    const Lines out = engine.ask("position fen " + won + "\ngo depth 3", "bestmove");
    CHECK(errors(out).size() == 1);
    CHECK(field(lastReport(out), "wdl") == "");

    REQUIRE(runBagh({"solve", "--variant", variant, "--tables", folder.path()}).status == 0);
    CHECK(only(engine.ask("ucinewgame\nprobe", "probe"), "probe ") == wonValues);
}

TEST_CASE_FIXTURE(Solved, "tables: probe lists only the moves that the game allows") {
    const std::string there = "position fen T/3/GGG/GGG t 0 0 moves b4a3 c2c3 a3b4";
    CHECK(contains(only(ask(there + "\nprobe\n"), "probe "), "c3c2="));
    const std::string banned = only(ask("setoption name Repetition value forbid\n" + there + "\nprobe\n"), "probe ");
    CHECK(contains(banned, "c3b3="));
    CHECK(!contains(banned, "c3c2="));
    CHECK(!contains(only(ask(there + " c3c2 b4a3 c2c3 a3b4 c3c2\nprobe\n"), "probe "), "="));
}

TEST_CASE_FIXTURE(Solved, "tables: the advice on building them can be pasted into a shell") {
    const auto advice = [&](const std::string& option, const std::string& value) {
        return only(ask("setoption name " + option + " value " + value + "\nprobe\n"), "info string ");
    };
    CHECK(advice("TablePath", "Bob's tables")
              .ends_with(isPosix() ? R"(--tables 'Bob'\''s tables')" : R"(--tables "Bob's tables")"));
    if (!homeFolder().empty()) CHECK(contains(advice("TablePath", "~/no such"), homeFolder().string() + "/no such"));
    CHECK(contains(advice("TablePath", folder.path() + "/" + name), "name the folder"));

    const std::string file = folder.write("own.ini", "[own]\nbase = lenchoa\ngoats = 4\n");
    const Lines lines =
        talk("setoption name VariantPath value <empty>\nprobe\n", {"--variants", file, "--variant", "own"});
    CHECK(contains(only(lines, "info string "), "--variants FILE --variant own"));
}

} // namespace bagh::test
