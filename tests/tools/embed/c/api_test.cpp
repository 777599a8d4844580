#include "tools/embed/c/bagh.h"

#include "tests/harness/solved.hpp"

#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include <array>
#include <atomic>
#include <filesystem>
#include <future>
#include <span>

namespace bagh::test {
namespace {

struct Engine {
    bagh_engine* handle = nullptr;
    TempFolder noTables;

    explicit Engine(bagh_rules rules = {}) {
        REQUIRE(bagh_create(&handle) == BAGH_OK);
        REQUIRE(bagh_set_rules(handle, &rules) == BAGH_OK);
        set("TablePath", noTables.path());
    }
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine() { bagh_destroy(handle); }

    void set(const char* name, const std::string& value) const {
        REQUIRE(bagh_set_option(handle, name, value.c_str()) == BAGH_OK);
    }

    [[nodiscard]] bagh_state state() const {
        bagh_state found{};
        REQUIRE(bagh_get_state(handle, &found) == BAGH_OK);
        return found;
    }

    [[nodiscard]] std::string fen() const { return state().fen; }

    [[nodiscard]] std::span<const bagh_move> moves() const {
        const bagh_move* first = nullptr;
        std::size_t count = 0;
        REQUIRE(bagh_legal_moves(handle, &first, &count) == BAGH_OK);
        return {first, count};
    }

    [[nodiscard]] std::span<const bagh_route> routes() const {
        const bagh_route* first = nullptr;
        std::size_t count = 0;
        REQUIRE(bagh_legal_routes(handle, &first, &count) == BAGH_OK);
        return {first, count};
    }

    [[nodiscard]] bagh_position position() const {
        bagh_position found{};
        REQUIRE(bagh_get_position(handle, &found) == BAGH_OK);
        return found;
    }

    void playOwn(const std::string& keys) const {
        REQUIRE(bagh_load_variants(handle, ("[own]\n" + keys).c_str()) == BAGH_OK);
        const bagh_rules rules{.variant = "own"};
        REQUIRE(bagh_set_rules(handle, &rules) == BAGH_OK);
    }

    [[nodiscard]] bagh_report search(bagh_limits limits) const {
        bagh_report report{};
        REQUIRE(bagh_search(handle, &limits, &report) == BAGH_OK);
        return report;
    }
};

void checkRefusal(bagh_status status, bagh_status expected, const std::string& cause) {
    const std::string message = bagh_error();
    INFO(message);
    CHECK(status == expected);
    CHECK(message.find(cause) != std::string::npos);
}

std::string spelled(const bagh_route& route) {
    return fmt::format("{}: {} takes {}", route.text, fmt::join(std::span(route.points, route.point_count), "-"),
                       fmt::join(std::span(route.taken, route.taken_count), " "));
}

/// The `pattern` for every `step`th number from `first` to `last`.
std::string series(std::string_view pattern, int first, int last, int step = 1) {
    std::string text;
    for (int number = first; number <= last; number += step)
        text += fmt::format(fmt::runtime(pattern), number);
    return text;
}

TEST_CASE("moves are listed, played and taken back") {
    const Engine engine;
    CHECK(engine.moves().size() == 21);
    REQUIRE(bagh_play(engine.handle, "G@B5") == BAGH_OK);
    std::string captures;
    for (const bagh_move& move : engine.moves())
        if (move.prey[0] != '\0') captures += std::string(move.text) + " " + move.from + move.prey + move.to;
    CHECK(captures == "a5c5 a5b5c5");

    REQUIRE(bagh_play(engine.handle, "a5xc5\r\n") == BAGH_OK);
    const bagh_state state = engine.state();
    CHECK(engine.fen() == "2T1T/5/5/5/T3T g 19 1");
    CHECK((state.side == BAGH_GOATS && state.hand == 19 && state.captured == 1 && state.plies == 2));
    CHECK(state.result == BAGH_PLAYING);
    REQUIRE(bagh_undo(engine.handle) == BAGH_OK);
    CHECK(engine.fen() == "TG2T/5/5/5/T3T t 19 0");
}

TEST_CASE("a finished game has a result, no moves, and no best move") {
    const Engine engine({.captures = 1});
    REQUIRE(bagh_set_position(engine.handle, "startpos moves b5 a5c5") == BAGH_OK);
    CHECK(engine.state().result == BAGH_TIGERS_WIN);
    CHECK(std::string(engine.state().reason) == "captures");
    CHECK(engine.moves().empty());
    CHECK(engine.search({.depth = 3}).best.text[0] == '\0');
}

TEST_CASE("a bad argument gets a code and its cause, and changes nothing") {
    const Engine engine({.variant = "lenchoa"});
    bagh_engine* const handle = engine.handle;
    const std::string before = engine.fen();
    const auto setRules = [&](bagh_rules rules) { return bagh_set_rules(handle, &rules); };
    bagh_report report{};
    const auto search = [&](bagh_limits limits) { return bagh_search(handle, &limits, &report); };

    checkRefusal(setRules({.variant = "chess"}), BAGH_ERROR_ARGUMENT, "chess");
    checkRefusal(setRules({.variant = "baghchal", .goats = 65}), BAGH_ERROR_ARGUMENT, "65");
    checkRefusal(setRules({.variant = "adugo", .goats = 13}), BAGH_ERROR_ARGUMENT, "14 goats");
    checkRefusal(setRules({.repetition = "often"}), BAGH_ERROR_ARGUMENT, "often");
    checkRefusal(bagh_set_position(handle, "startpos moves a1 z9"), BAGH_ERROR_ARGUMENT, "z9");
    checkRefusal(bagh_set_position(handle, std::string(2 << 20, ' ').c_str()), BAGH_ERROR_ARGUMENT, "1 MiB");
    checkRefusal(bagh_play(handle, "b4"), BAGH_ERROR_MOVE, "b4");
    checkRefusal(bagh_undo(handle), BAGH_ERROR_MOVE, "no move");
    checkRefusal(bagh_set_option(handle, "Level", "6"), BAGH_ERROR_ARGUMENT, "Level");
    checkRefusal(bagh_set_option(handle, "Goats", "6"), BAGH_ERROR_ARGUMENT, "bagh_set_rules");
    checkRefusal(bagh_set_option(handle, "MoveStyle", "drop"), BAGH_ERROR_ARGUMENT, "protocol");
    checkRefusal(bagh_load_variants(handle, "[mine]\nbase = chess"), BAGH_ERROR_ARGUMENT, "line 2");
    checkRefusal(search({}), BAGH_ERROR_ARGUMENT, "needs a limit");
    checkRefusal(search({.depth = -1}), BAGH_ERROR_ARGUMENT, "depth");
    checkRefusal(search({.depth = 1, .increment_ms = 5}), BAGH_ERROR_ARGUMENT, "clock_ms");

    const bagh_limits limits{.depth = 1};
    std::size_t count = 0;
    for (const bagh_status status : {bagh_create(nullptr),
                                     bagh_undo(nullptr),
                                     bagh_load_variants(handle, nullptr),
                                     bagh_set_rules(handle, nullptr),
                                     bagh_set_option(handle, "Level", nullptr),
                                     bagh_play(handle, nullptr),
                                     bagh_set_position(handle, nullptr),
                                     bagh_legal_moves(handle, nullptr, &count),
                                     bagh_get_state(handle, nullptr),
                                     bagh_state_json(handle, nullptr),
                                     bagh_probe(handle, nullptr),
                                     bagh_search(handle, nullptr, &report),
                                     bagh_search(handle, &limits, nullptr),
                                     bagh_stopper_create(nullptr),
                                     bagh_stop(nullptr),
                                     bagh_legal_routes(handle, nullptr, &count),
                                     bagh_get_position(handle, nullptr),
                                     bagh_search_route(handle, &limits, &report, nullptr),
                                     bagh_probe_routes(handle, nullptr, nullptr),
                                     bagh_variant_notices(handle, nullptr)})
        checkRefusal(status, BAGH_ERROR_ARGUMENT, "is null");
    CHECK(engine.fen() == before);
}

TEST_CASE("an app's own variant can be played") {
    const Engine engine;
    REQUIRE(bagh_load_variants(engine.handle, "\xEF\xBB\xBF[herd]\r\nbase = baghchal\r\ngoats = 18") == BAGH_OK);
    const char* json = nullptr;
    REQUIRE(bagh_variants_json(engine.handle, &json) == BAGH_OK);
    CHECK(std::string(json).find(R"(},{"name":"herd")") != std::string::npos);
    const bagh_rules rules{.variant = "herd"};
    REQUIRE(bagh_set_rules(engine.handle, &rules) == BAGH_OK);
    CHECK(engine.state().hand == 18);
    REQUIRE(bagh_rules_json(engine.handle, &json) == BAGH_OK);
    CHECK(std::string(json).starts_with(R"({"name":"herd")"));
}

TEST_CASE("an app is told when its variant takes a built-in name") {
    const Engine engine;
    const char* notices = nullptr;
    REQUIRE(bagh_variant_notices(engine.handle, &notices) == BAGH_OK);
    CHECK(std::string(notices).empty());
    REQUIRE(bagh_load_variants(engine.handle, "[kaooa]\nbase = lenchoa") == BAGH_OK);
    REQUIRE(bagh_variant_notices(engine.handle, &notices) == BAGH_OK);
    CHECK(std::string(notices).find("kaooa") != std::string::npos);
}

TEST_CASE("a position has its stacks and tigers in hand, and a chain its whole route") {
    const Engine engine({.variant = "baghbandi"});
    const bagh_position start = engine.position();
    CHECK((start.side == BAGH_TIGERS && start.tigers_in_hand == 2 && start.goats_in_hand == 0 && start.count == 37));
    REQUIRE(bagh_set_position(engine.handle, "startpos moves a5 b4a4 T@a1 a4a3") == BAGH_OK);
    const bagh_position position = engine.position();
    std::string pieces;
    for (const bagh_point& point : std::span(position.points, position.count))
        if (point.tigers + point.goats > 0) pieces += fmt::format("{}={}/{} ", point.name, point.tigers, point.goats);
    CHECK(pieces == "b6=0/8 d6=0/8 a5=1/0 b4=0/7 d4=0/8 a3=0/1 a1=1/0 ");

    const auto routes = engine.routes();
    const auto moves = engine.moves();
    REQUIRE(routes.size() == moves.size());
    Lines found;
    for (std::size_t i = 0; i < routes.size(); ++i)
        if (routes[i].taken_count == 4)
            found.push_back(fmt::format("{}, first {}", spelled(routes[i]), std::string(moves[i].prey)));
    CHECK(found == Lines{"a5c7e5c3a5: a5-c7-e5-c3-a5 takes b6 d6 d4 b4, first b6"});
}

TEST_CASE("what outgrows a fixed field is refused there, and comes whole from the other calls") {
    const Engine engine;
    engine.playOwn(fmt::format("points = a1{}\nlines = {}\nherd = {}\ntigers = a1\ngoats = 31\ncaptures = 31\n"
                               "first = tigers\njumps = chain\n",
                               series(" / a{}", 2, 64), series("a{} ", 1, 64), series("a{} ", 2, 62, 2)));
    const bagh_move* moves = nullptr;
    std::size_t count = 0;
    bagh_state state{};
    bagh_report report{};
    const bagh_limits limits{.depth = 2, .on_report = [](const bagh_report*, void*) { return 0; }};
    checkRefusal(bagh_legal_moves(engine.handle, &moves, &count), BAGH_ERROR_TOO_LONG, "bagh_legal_routes");
    checkRefusal(bagh_get_state(engine.handle, &state), BAGH_ERROR_TOO_LONG, "bagh_get_position");
    checkRefusal(bagh_search(engine.handle, &limits, &report), BAGH_ERROR_TOO_LONG, "bagh_search_route");

    CHECK(engine.routes().size() == 31);
    CHECK(engine.position().fen == "T" + series("/G/1", 1, 31) + "/1 t 0 0");
    bagh_route best{};
    REQUIRE(bagh_search_route(engine.handle, &limits, &report, &best) == BAGH_OK);
    CHECK(best.text == series("a{}", 1, 63, 2));
    CHECK(report.best.text[0] == '\0');
    REQUIRE(bagh_play(engine.handle, best.text) == BAGH_OK);
    CHECK(engine.position().result == BAGH_TIGERS_WIN);
    REQUIRE(bagh_search_route(engine.handle, &limits, &report, &best) == BAGH_OK);
    CHECK(spelled(best) == ":  takes ");
}

TEST_CASE("a position may have more than 256 moves") {
    std::string lines;
    for (int goat = 1; goat <= 17; ++goat)
        lines += series(fmt::format("a{} b{{}}, ", goat), 1, 17);
    const Engine engine;
    engine.playOwn(
        fmt::format("points = {0} / {1} / c1\nlines = {2} c1 b1\nherd = {0}\ntigers = c1\ngoats = 17\ncaptures = 1\n",
                    series("a{} ", 1, 17), series("b{} ", 1, 17), lines));
    CHECK(engine.moves().size() == 17 * 17);
    CHECK(engine.routes().size() == 17 * 17);
}

TEST_CASE("a search gives its lines, best first") {
    const Engine engine({.captures = 1});
    engine.set("MultiPV", "3");
    REQUIRE(bagh_play(engine.handle, "b5") == BAGH_OK);
    const bagh_report report = engine.search({.depth = 4});
    REQUIRE(report.count == 3);
    CHECK(std::string(report.best.text) == "a5c5");
    CHECK(std::string(report.lines[0].moves) == "a5c5");
    CHECK(report.lines[0].mate == 1);
    CHECK(report.lines[0].score > report.lines[1].score);
    CHECK(report.lines[0].exact.verdict == BAGH_UNKNOWN);
    CHECK(report.warning == nullptr);
}

TEST_CASE("a stopper ends a search from another thread, and one that has not begun") {
    const Engine engine;
    bagh_stopper* stopper = nullptr;
    REQUIRE(bagh_stopper_create(&stopper) == BAGH_OK);
    std::atomic<bool> begun = false;
    const auto hear = [](const bagh_report*, void* context) {
        *static_cast<std::atomic<bool>*>(context) = true;
        return 0;
    };
    auto search = std::async(std::launch::async,
                             [&] { return engine.search({.stopper = stopper, .on_report = hear, .context = &begun}); });
    while (!begun)
        std::this_thread::yield();
    checkRefusal(bagh_play(engine.handle, "c3"), BAGH_ERROR_BUSY, "busy");
    REQUIRE(bagh_stop(stopper) == BAGH_OK);
    CHECK(search.get().best.text[0] != '\0');

    const bagh_report late = engine.search({.stopper = stopper});
    CHECK(late.depth == 1);
    CHECK(bagh_play(engine.handle, late.best.text) == BAGH_OK);
    bagh_stopper_destroy(stopper);
}

TEST_CASE("the callback can end a search, and what it throws does not get out") {
    const Engine engine;
    const auto atThree = [](const bagh_report* report, void*) { return static_cast<int>(report->depth == 3); };
    CHECK(engine.search({.on_report = atThree}).depth == 3);

    const bagh_limits limits{.on_report = [](const bagh_report*, void*) -> int { throw std::runtime_error("oops"); }};
    bagh_report report{};
    checkRefusal(bagh_search(engine.handle, &limits, &report), BAGH_ERROR_INTERNAL, "oops");
    CHECK(engine.search({.depth = 2}).depth == 2);
}

TEST_CASE("a probe says what the protocol says, and tells missing tables from damaged ones") {
    const Engine engine({.variant = "hulimane"});
    bagh_valuation valuation{};
    checkRefusal(bagh_probe(engine.handle, &valuation), BAGH_ERROR_NO_TABLES, "bagh solve");

    const std::string folder = solvedFolder("hulimane");
    engine.set("TablePath", folder);
    REQUIRE(bagh_probe(engine.handle, &valuation) == BAGH_OK);
    const auto words = [](bagh_value value) {
        constexpr std::array names{"unknown", "loss", "draw", "win"};
        return names[value.verdict] + (value.plies < 0 ? "" : ":" + std::to_string(value.plies));
    };
    std::string line = "probe " + words(valuation.value);
    for (std::size_t i = 0; i < valuation.count; ++i)
        line += std::string(" ") + valuation.moves[i].text + "=" + words(valuation.values[i]);
    CHECK(runBagh({"--variant", "hulimane", "--tables", folder}, "probe\n").out.find(line + "\n") != std::string::npos);
    CHECK(engine.search({.depth = 2}).lines[0].exact.verdict == valuation.value.verdict);
    const bagh_route* routes = nullptr;
    REQUIRE(bagh_probe_routes(engine.handle, &valuation, &routes) == BAGH_OK);
    for (std::size_t i = 0; i < valuation.count; ++i)
        CHECK(spelled(routes[i]) == fmt::format("{0}: {0} takes ", std::string(valuation.moves[i].text)));

    for (const auto& file : std::filesystem::directory_iterator(folder))
        engine.noTables.write(file.path().filename().string(), "not a table");
    engine.set("TablePath", engine.noTables.path());
    checkRefusal(bagh_probe(engine.handle, &valuation), BAGH_ERROR_TABLES, "cannot use the tables");
    CHECK(engine.search({.depth = 2}).warning != nullptr);
}

} // namespace
TEST_CASE("a record keeps its rules, tags and notes, but for those of a move that is taken back") {
    const Engine engine;
    const auto written = [&] {
        const char* text = nullptr;
        REQUIRE(bagh_get_record(engine.handle, &text) == BAGH_OK);
        return std::string(text);
    };
    const std::string moves = "1. c1 $1 {बाघ} (1. a1 b4b3 (1... b4a3)) 1... b4b3 {last} 1-0";
    REQUIRE(bagh_set_record(engine.handle, ("[Zone \"1\"] [Variant \"hulimane\"] " + moves).c_str()) == BAGH_OK);
    CHECK(engine.fen() == "1/1T1/3/2G g 4 0");
    CHECK(bagh_set_record(engine.handle, "1. c3 c3") == BAGH_ERROR_ARGUMENT);
    CHECK(bagh_set_record(engine.handle, "1. c3 * 1. c2 *") == BAGH_ERROR_ARGUMENT);
    CHECK(contains(written(), moves));

    REQUIRE(bagh_undo(engine.handle) == BAGH_OK);
    REQUIRE(bagh_play(engine.handle, "b4c3") == BAGH_OK);
    CHECK(contains(written(), "(1... b4a3)) 1... b4c3 *"));
    CHECK(contains(written(), "[Zone \"1\"]"));
    REQUIRE(bagh_set_position(engine.handle, "startpos") == BAGH_OK);
    CHECK(!contains(written(), "Zone"));
}

} // namespace bagh::test
