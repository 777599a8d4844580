// The commands beside `go`, and the options: rule 8 of PROTOCOL.md.

#include "protocol/views/json.hpp"
#include "tests/harness/temp_folder.hpp"
#include "tests/protocol/dialogue.hpp"

namespace bagh::test {

TEST_CASE("the handshake lists the options, and each accepts its own default") {
    const Lines out = talk("uci\n");
    CHECK(out.front().starts_with("id name Bagh "));
    CHECK(out.back() == "uciok");
    CHECK(only(out, "option name UCI_Variant ")
              .starts_with("type combo default baghchal var baghchal var aaduhuli var aadupuli var lenchoa var "
                           "hulimane var demala "));
    CHECK(only(out, "option name QuietLimit ") == "type spin default 0 min 0 max 10000");
    CHECK(only(out, "option name VariantPath ") == "type string default <empty>");
    CHECK(only(out, "option name Clear Hash ") == "type button");

    std::string script;
    for (const std::string& option : after(out, "option "))
        script += "setoption " + option.substr(0, option.find(" type ")) + " value " + field(option, "default") + "\n";
    CHECK(talk(script + "isready\n") == Lines{"readyok"});
}

TEST_CASE("d gives the position, the legal moves and the result") {
    const Lines open = talk("position startpos moves b3\nd\n", {"--variant", "hulimane"});
    CHECK(only(open, "Fen: ") == "T/1G1/3/3 t 4 0");
    CHECK(only(open, "Moves: ") == "b4a3 b4c3 b4b2");
    CHECK(only(open, "Result: ") == "none");

    const Lines over = talk("position fen " + tigersTrapped + "\nd\n");
    CHECK(wordsOf(only(over, "Moves:")).empty());
    CHECK(only(over, "Result: ") == "goats (the tigers have no legal move)");
}

TEST_CASE("state tells an app all that a referee knows") {
    const Lines out = talk("position startpos moves b3\nstate\n", {"--variant", "hulimane"});
    CHECK(Json::parse(only(out, "state ")) == Json::parse(R"({
        "variant": "hulimane", "fen": "T/1G1/3/3 t 4 0", "side": "tigers", "phase": "placement", "hand": 4,
        "captures": 0, "target": 2, "tigers": ["b4"], "goats": ["b3"],
        "moves": [{"move": "b4a3", "from": "b4", "to": "a3", "prey": null, "route": ["b4", "a3"], "taken": []},
                  {"move": "b4c3", "from": "b4", "to": "c3", "prey": null, "route": ["b4", "c3"], "taken": []},
                  {"move": "b4b2", "from": "b4", "to": "b2", "prey": "b3", "route": ["b4", "b2"], "taken": ["b3"]}],
        "trapped": [], "hanging": ["b3"], "result": "none", "reason": "none", "stacks": {}, "tigers_in_hand": 0})"));

    const auto ending = [](const std::string& position, const std::string& quietLimit = "0") {
        const Json state =
            Json::parse(only(talk("position " + position + "\nstate", {"--quiet-limit", quietLimit}), "state "));
        CHECK(state.at("moves").empty());
        return state.at("result").get<std::string>() + " " + state.at("reason").get<std::string>();
    };
    CHECK(ending(tigersTrapped) == "goats tigers_trapped");
    CHECK(ending(goatsBlocked) == "tigers goats_blocked");
    CHECK(ending(winInOne + " moves e1c1") == "tigers captures");
    CHECK(ending(shuffle + " moves " + cycle + " " + cycle) == "draw repetition");
    CHECK(ending(shuffle + " moves " + cycle, "4") == "draw quiet_limit");
}

TEST_CASE("perft counts each move, and ignores the draw rules") {
    CHECK(talk("position startpos moves b3\ngo perft 2\n", {"--variant", "hulimane"}) ==
          Lines{"b4a3: 8", "b4c3: 8", "b4b2: 9", "Nodes searched: 25"});
    CHECK(talk("go perft 0\n") == Lines{"Nodes searched: 1"});
    const std::string script = "position fen " + shuffle + "\ngo perft 5\n";
    CHECK(talk(script, {"--repetition", "forbid", "--quiet-limit", "1"}) == talk(script));
}

TEST_CASE("MoveStyle drop changes every placement that is written") {
    const Lines out = talk("setoption name MoveStyle value drop\ngo depth 1 searchmoves c3\ngo perft 1\nd\nstate\n");
    CHECK(bestMoves(out) == Lines{"P@c3"});
    CHECK(field(lastReport(out), "pv") == "P@c3");
    CHECK(only(out, "P@c3: ") == "1");
    CHECK(contains(only(out, "Moves: "), "P@c3"));
    CHECK(contains(only(out, "state "), R"({"move":"P@c3","from":null,"to":"c3")"));
}

TEST_CASE("help lists the commands, and debug says what a search is given") {
    const Lines out = talk("help\n");
    for (const char* name : {"uci", "ugi", "xboard", "position", "go", "stop", "d", "state", "probe", "quit"})
        CHECK(after(out, fmt::format("info string {} ", name)).size() == 1);
    CHECK(contains(only(talk("debug on\ngo depth 1\ndebug off\ngo depth 1\n"), "info string debug: "), startFen));
}

TEST_CASE("rule 8: the variant, Goats and Captures restart the game, and the counts outlive the variant") {
    Process engine;
    const auto set = [&](const std::string& option) {
        const Lines out = engine.ask("position startpos moves c3\nsetoption name " + option + "\nstate", "state ");
        const Json state = Json::parse(only(out, "state "));
        return state.at("fen").get<std::string>() + " of " + state.at("target").dump();
    };
    CHECK(set("Goats value 12") == "T3T/5/5/5/T3T g 12 0 of 5");
    CHECK(set("Captures value 3") == "T3T/5/5/5/T3T g 12 0 of 3");
    CHECK(set("uci_variant value AaduHuli") == "T/6/6/6/T2T g 12 0 of 3");
    CHECK(set("Goats value 0") == "T/6/6/6/T2T g 15 0 of 3");
    CHECK(set("Captures value 0") == "T/6/6/6/T2T g 15 0 of 6");
    CHECK(set("Repetition value forbid") == "T/6/2G3/6/T2T t 14 0 of 6");
}

TEST_CASE("rule 8: VariantPath adds variants, and replaces the file before it") {
    const TempFolder folder;
    const std::string first = folder.write("my games.ini", "[few]\nbase = baghchal\ngoats = 9\n");
    const std::string second = folder.write("value two.ini", "[many]\nbase = lenchoa\ngoats = 7\n");
    Process engine;
    const auto choose = [&](const std::string& name) {
        return engine.ask("setoption name UCI_Variant value " + name + "\nd", "Result:");
    };
    CHECK(errors(choose("few")).size() == 1);
    engine.send("setoption name VariantPath value " + first);
    CHECK(only(choose("few"), "Fen: ") == "T3T/5/5/5/T3T g 9 0");
    CHECK(only(engine.ask("uci", "uciok"), "option name UCI_Variant ").ends_with("var few"));
    engine.send("setoption name VariantPath value " + second);
    CHECK(only(choose("many"), "Fen: ") == "T/3/3/3 g 7 0");
    CHECK(errors(choose("few")).size() == 1);
}

} // namespace bagh::test
