#include "tools/embed/c/bagh.h"

#include "tests/harness/solved.hpp"

#include <doctest/doctest.h>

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
    for (const bagh_status status :
         {bagh_create(nullptr), bagh_undo(nullptr), bagh_load_variants(handle, nullptr),
          bagh_set_rules(handle, nullptr), bagh_set_option(handle, "Level", nullptr), bagh_play(handle, nullptr),
          bagh_set_position(handle, nullptr), bagh_legal_moves(handle, nullptr, &count),
          bagh_get_state(handle, nullptr), bagh_state_json(handle, nullptr), bagh_probe(handle, nullptr),
          bagh_search(handle, nullptr, &report), bagh_search(handle, &limits, nullptr), bagh_stopper_create(nullptr),
          bagh_stop(nullptr)})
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

    for (const auto& file : std::filesystem::directory_iterator(folder))
        engine.noTables.write(file.path().filename().string(), "not a table");
    engine.set("TablePath", engine.noTables.path());
    checkRefusal(bagh_probe(engine.handle, &valuation), BAGH_ERROR_TABLES, "cannot use the tables");
    CHECK(engine.search({.depth = 2}).warning != nullptr);
}

} // namespace
} // namespace bagh::test
