#include "engine/game/move_fault.hpp"
#include "engine/game/moves.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/solved.hpp"
#include "tests/tools/play/lobby/club.hpp"
#include "tools/play/lessons/lessons.hpp"
#include "tools/play/lobby/coach.hpp"
#include "tools/play/terminal/words.hpp"

#include <doctest/doctest.h>

namespace bagh::test {

TEST_CASE("a move has a fault, with words for it, exactly when it is illegal") {
    Random random(1);
    std::set<std::string_view> seen;
    for (int round = 0; round < 10; ++round) {
        for (Game game(builtInRules("lenchoa", {.repetition = Repetition::forbid}));;
             game.play(random.pick(game.legalMoves()))) {
            const Board& board = game.board();
            for (const Point from : board.points()) {
                for (const Point to : board.points()) {
                    const Move move = from == to ? Move::place(to) : Move::jump(from, board.between(from, to), to);
                    const std::string_view fault = *seen.insert(faultCode(moveFault(game, move))).first;
                    const auto parsed = parseMove(game, formatMove(board, move));
                    REQUIRE(fault.empty() == static_cast<bool>(parsed));
                    if (!parsed) REQUIRE((fault == "repetition") == contains(parsed.error().message, "repetition"));
                }
            }
            if (game.isOver()) break;
        }
    }
    CHECK(seen.size() == 12);
    for (const std::string_view fault : seen)
        CHECK((fault.empty() || !say(Refusal(fault).phrase()).starts_with("refusal.")));
}

TEST_CASE("a move's motive names what it does, and to whom") {
    const auto motive = [](std::string_view position, std::string_view move) {
        const Game game = gameOf(position);
        return say(motivePhrase(game.rules(), game.position(), legalMove(game, move)));
    };
    CHECK(motive("startpos moves b2", "a1c3") == "a1xc3 takes the goat on b2.");
    CHECK(motive("startpos moves b2", "e1e2") == "e1-e2 passes up the capture on b2.");
    CHECK(motive("startpos moves c3", "a1b2") == "a1-b2 attacks the goat on c3.");
    CHECK(motive("startpos moves c3 a1b2", "d4") == "d4 saves the goat on c3.");
    CHECK(motive("startpos", "b2") == "b2 offers the goat on b2 on purpose.");
    CHECK(motive("T3T/5/1G1G1/2T2/4T t 18 0", "c2c3") == "c2-c3 forks the goats on b3, d3: no answer saves them all.");
    CHECK(motive("T3T/5/G1G2/GG3/TG2T g 15 0", "c1") == "c1 traps the tiger on a1.");
    for (const std::string_view aim : aimNames)
        CHECK_FALSE(say({"motive." + std::string(aim)}).starts_with("motive."));
}

TEST_CASE("with tables every opinion is the tables' own, and without them it is marked as an estimate") {
    Club club;
    const std::string question = R"({"rules":{"variant":"hulimane"},"moves":["c1","b4b3","a3","b3b4"]})";
    CHECK(text(club.ask(owner, "advise", question)["hint"][1]["key"]).starts_with("worth.estimate"));
    CHECK(text(club.ask(owner, "tables", question)["coach"]) == "no_tables");

    club.tableFolder = solvedFolder("hulimane");
    const Json advice = club.ask(owner, "advise", question);
    const Game game = gameOf("startpos moves c1 b4b3 a3 b3b4", builtInRules("hulimane"));
    CHECK(text(advice["exact"]) == "true");
    CHECK(text(advice["hint"][1]["key"]) == "worth.only_win");
    CHECK(text(advice["moves"][0]["move"]) == "a2");
    REQUIRE(advice["moves"].size() == game.legalMoves().size());
    for (const Json& opinion : advice["moves"]) {
        const Position next = game.position().after(legalMove(game, text(opinion["move"])));
        CHECK(text(opinion["verdict"]) == verdictName(reversed(club.tables(game.rules())->probe(next)->verdict)));
    }
    const auto coach = [&](const std::string& house) {
        return text(club.ask(owner, "tables", R"({"rules":{"variant":"hulimane",)" + house + "}}")["coach"]);
    };
    CHECK(coach(R"("repetition":"off")") == "exact");
    CHECK(coach(R"("repetition":"forbid")") == "forbid");
    CHECK(coach(R"("goats":6)") == "house_rules");
}

TEST_CASE("a review graphs the game and finds the decisive mistake") {
    Club club;
    club.tableFolder = solvedFolder("hulimane");
    club.ask(owner, "import", R"({"rules":{"variant":"hulimane"},"record":"c1 b4b3 a3 b3b4 b1 b4a2 a3 a2b4"})");
    const Json review = club.ask(owner, "review");
    CHECK(review["leads"].get<std::vector<double>>() == std::vector<double>{1, 1, 1, 1, 1, 0, 0, -1, -1});
    CHECK(text(review["decisive"]) == "6");
    CHECK(text(review["moves"][4]["best"]["move"]) == "a2");
    CHECK(text(club.ask(owner, "position", R"({"ply":1})")["state"]["goats"]) == R"(["c1"])");
}

TEST_CASE("a review puts a result that the board does not bear out down to its cause") {
    Club club;
    club.tableFolder = solvedFolder("hulimane");
    const auto blame = [&](const std::string& moves, const std::string& type, const std::string& fields = "{}") {
        club.ask(owner, "import", Json{{"rules", {{"variant", "hulimane"}}}, {"record", moves}}.dump());
        club.ask(owner, type, fields);
        const Json review = club.ask(owner, "review");
        if (review["summary"].is_null()) return text(review["decisive"]);
        const std::string key = text(review["summary"]["key"]);
        CHECK(review["decisive"].is_null());
        CHECK(say({key}) != key);
        return key;
    };
    const std::string level = "c1 b4b3 a3 b3b4 b1 b4a2";
    CHECK(blame(level + " a3", "resign") == "review.tigers_resigned_win");
    CHECK(blame(level + " a3", "resign", R"({"side":"goats"})") == "6");
    CHECK(blame(level, "resign") == "review.goats_resigned_draw");
    CHECK(blame(level + " a3", "propose", R"({"proposal":"draw"})") == "review.tigers_drew_win");
    CHECK(blame(level, "propose", R"({"proposal":"draw"})") == "4");
    CHECK(blame(level + " a3 1-0", "record") == "review.tigers_not_lost");
}

TEST_CASE("a hint leaves a goat to be taken only where no safe move is as good, and then says so") {
    const Rules rules = builtInRules("lenchoa");
    const SearchOptions aids{.tables = *Tables::open(solvedFolder("lenchoa"), rules)};
    Searcher searcher(1);
    Random random(1);
    int passedOver = 0;
    for (int round = 0; round < 3; ++round) {
        for (Game game(rules); game.position().hand > 0 && !game.isOver(); game.play(random.pick(game.legalMoves()))) {
            const std::vector<Opinion> opinions = coachOpinions(game, searcher, aids);
            const Opinion& hint = opinions.front();
            const bool gives = exposedBy(game, hint.move).any();
            for (const Opinion& other : opinions) {
                REQUIRE(other.value.rank() <= hint.value.rank());
                if (other.value != hint.value || exposedBy(game, other.move).any() == gives) continue;
                REQUIRE_FALSE(gives);
                ++passedOver;
            }
            const std::vector<Phrase> phrases = hintPhrases(game, opinions);
            CHECK((phrases.back().key == "worth.sacrifice") == (gives && !phrases[1].key.starts_with("worth.only")));
        }
    }
    CHECK(passedOver > 0);
}

TEST_CASE("a hint does not save one goat at the cost of two") {
    Searcher searcher(1);
    const std::vector<Opinion> opinions = coachOpinions(gameOf("startpos moves c3 a1b2"), searcher, {});
    CHECK(std::ranges::max(opinions, {}, &Opinion::score).score - opinions.front().score <= 10);
}

TEST_CASE("the coach warns of a goat that can be taken, but is silent in a room until the game ends") {
    Club club;
    const auto exposed = [&] {
        const Json game = club.game(owner);
        std::string points;
        for (const Json& move : game["state"]["moves"])
            points += move.value("exposes", Json::array()).empty() ? "" : text(move["to"]);
        return points;
    };
    club.ask(owner, "create", R"({"company":"screen"})");
    CHECK(exposed() == "b5d5a4b4d4e4a2b2d2e2b1d1");

    club.openRoom();
    CHECK(exposed().empty());
    CHECK(club.refusal(owner, "advise", R"({"ply":0})") == "coach_off");
    CHECK(club.refusal(guest, "advise", R"({"rules":{"variant":"lenchoa"}})") == "coach_off");
    CHECK(club.refusal(owner, "review") == "coach_off");
    club.ask(guest, "resign");
    CHECK(club.refusal(owner, "review").empty());
}

TEST_CASE("a later question replaces an earlier one, and a busy host takes none") {
    Club club;
    const std::string question = R"({"rules":{"variant":"hulimane"}})";
    const int first = club.post(owner, "advise", question);
    CHECK(club.refusal(owner, "advise", question).empty());
    CHECK(text(club.answerTo(owner, first)["error"]["key"]) == "refusal.superseded");
    const int request = club.post(guest, "advise", question);
    club.lobby.disconnect(guest);
    club.work();
    CHECK(club.answerTo(guest, request).is_null());
    club.busy = true;
    CHECK(club.refusal(owner, "advise", question) == "busy");
}

TEST_CASE("the editor's pieces make a position, or are told what they lack") {
    Club club;
    const auto pieces = [](const std::string& lists) {
        return R"({"rules":{"variant":"hulimane"},"pieces":{"side":"tigers","captured":1,)" + lists + "}}";
    };
    CHECK(text(club.ask(owner, "position", pieces(R"("tigers":["b2"],"goats":["a1"])"))["state"]["fen"]) ==
          "1/3/1T1/G2 t 3 1");
    CHECK(club.refusal(owner, "position", pieces(R"("tigers":[],"goats":[])")) == "tiger_count");
    CHECK(club.refusal(owner, "position", pieces(R"("tigers":["b4"],"goats":["a1","b1","c1","a2","b2"])")) ==
          "goat_count");
}

TEST_CASE("only the owner builds tables, and one set at a time") {
    Club club;
    CHECK(club.ask(owner, "tables").contains("cost"));
    CHECK_FALSE(club.ask(guest, "tables").contains("cost"));
    CHECK(club.refusal(guest, "build") == "not_owner");
    CHECK(club.refusal(owner, "build").empty());
    CHECK(club.refusal(owner, "build") == "already_building");
    CHECK(club.refusal(guest, "stop_building") == "not_owner");
    CHECK(club.builds == 1);
    club.lobby.builds().ended(error("no space"));
    CHECK(contains(club.inboxes[owner].back().dump(), "no space"));
    CHECK_FALSE(contains(club.inboxes[guest].back().dump(), "no space"));
}

TEST_CASE("a tip that is about one move is solved by no other, however sound") {
    Club club;
    const auto solvers = [&](std::string_view name) {
        const auto tip = std::ranges::find(builtInTips(), name, &Lesson::tip);
        const Board& board = tip->puzzle.rules.board();
        std::string moves;
        for (const Move move : generateMoves(tip->puzzle.rules, tip->puzzle.start)) {
            const Json request{
                {"tip", tip - builtInTips().begin() + 1}, {"step", 0}, {"move", formatMove(board, move)}};
            if (text(club.ask(owner, "exercise", request.dump())["outcome"]) == "solved")
                moves += formatMove(board, move);
        }
        return moves;
    };
    CHECK(solvers("ten_goats") == "a5");
    CHECK(solvers("centre") == "c3");
    CHECK(solvers("first_move").size() == std::size_t{2} * 21);
}

TEST_CASE("every built-in puzzle takes its solution, and refutes every other first move, with no tables") {
    Club club;
    int number = 0;
    for (const Lesson& lesson : builtInPuzzles()) {
        const Puzzle& puzzle = lesson.puzzle;
        const auto outcome = [&](std::size_t step, Move move) {
            ++club.clock;
            const Json request{{"puzzle", number}, {"step", step}, {"move", formatMove(puzzle.rules.board(), move)}};
            return text(club.ask(owner, "exercise", request.dump())["outcome"]);
        };
        ++number;
        CAPTURE(number);
        for (const Move move : generateMoves(puzzle.rules, puzzle.start))
            CHECK((outcome(0, move) == "wrong") == (move != puzzle.solution.front()));
        for (std::size_t ply = 0; ply < puzzle.solution.size(); ply += 2)
            CHECK(outcome(ply / 2, puzzle.solution[ply]) == (ply + 1 == puzzle.solution.size() ? "solved" : "right"));
        club.inboxes.clear();
    }
    CHECK(number >= 100);
    CHECK(club.refusal(owner, "exercise", R"({"puzzle":0,"step":0})") == "bad_field");
}

} // namespace bagh::test
