// The edge of the library: it checks pointers, and turns every exception into a status.

#include "tools/embed/c/bagh.h"

#include "protocol/settings/version.hpp"
#include "protocol/views/board_json.hpp"
#include "tools/embed/c/plain.hpp"
#include "tools/embed/c/session.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstring>

using namespace bagh;
using namespace bagh::library;

struct bagh_engine {
    Session session;
    std::atomic<bool> isBusy = false;

    // What was last handed out.
    std::string json;
    std::string notices;
    std::string record;
    std::vector<bagh_move> moves;
    RouteStore routes;
    PositionStore position;
    std::vector<bagh_move> valued;
    std::vector<bagh_value> values;
    RouteStore valuedRoutes;
    ReportStore reports;
    RouteStore bestRoute;
};

struct bagh_stopper {
    std::stop_source source;
};

namespace {

constexpr std::size_t maxTextBytes = std::size_t{1} << 20;

/// Of a fixed size, so that it can tell of a lack of memory.
thread_local std::array<char, 1024> lastError{};

bagh_status fail(bagh_status status, std::string_view message) noexcept {
    const std::size_t length = std::min(message.size(), lastError.size() - 1);
    std::memcpy(lastError.data(), message.data(), length);
    lastError[length] = '\0';
    return status;
}

template <typename Action>
bagh_status guarded(const Action& action) noexcept {
    try {
        action();
        return BAGH_OK;
    } catch (const Failure& failure) {
        return fail(failure.status(), failure.what());
    } catch (const std::bad_alloc&) {
        return fail(BAGH_ERROR_MEMORY, "there is not enough memory");
    } catch (const std::exception& fault) {
        return fail(BAGH_ERROR_INTERNAL, fault.what());
    } catch (...) {
        return fail(BAGH_ERROR_INTERNAL, "an exception of an unknown kind was thrown");
    }
}

template <typename T>
T& required(T* pointer, std::string_view name) {
    if (pointer == nullptr) throw Failure(BAGH_ERROR_ARGUMENT, error("{} is null", name));
    return *pointer;
}

std::string_view textOf(const char* text, std::string_view name) {
    const std::size_t length = strnlen(&required(text, name), maxTextBytes + 1);
    if (length > maxTextBytes) throw Failure(BAGH_ERROR_ARGUMENT, error("{} is longer than the limit of 1 MiB", name));
    return {text, length};
}

/// Runs the action with the engine to itself.
template <typename Action>
bagh_status with(bagh_engine* engine, const Action& action) noexcept {
    if (engine == nullptr) return fail(BAGH_ERROR_ARGUMENT, "engine is null");
    if (engine->isBusy.exchange(true)) return fail(BAGH_ERROR_BUSY, "the engine is busy with another call");
    const bagh_status status = guarded([&] { action(engine->session); });
    engine->isBusy = false;
    return status;
}

template <typename Write>
bagh_status giveJson(bagh_engine* engine, const char** json, const Write& write) noexcept {
    return with(engine, [&](const Session& session) {
        const char*& out = required(json, "json");
        engine->json = write(session);
        out = engine->json.c_str();
    });
}

template <typename Handle>
bagh_status create(Handle** handle, std::string_view name) noexcept {
    return guarded([&] {
        required(handle, name) = nullptr;
        *handle = std::make_unique<Handle>().release();
    });
}

bagh_valuation keepValuation(bagh_engine& engine, const Valuation& found) {
    engine.valued.clear();
    engine.values.clear();
    for (const auto& [move, value] : found.moves) {
        engine.valued.push_back(plainMove(engine.session.game().board(), move));
        engine.values.push_back(plainValue(value));
    }
    return {plainValue(found.value), found.moves.size(), engine.valued.data(), engine.values.data()};
}

/// `seeBest` gets the best move of each report before that is handed out.
template <typename SeeBest>
bagh_report runSearch(bagh_engine& engine, const bagh_limits& asked, const SeeBest& seeBest) {
    const auto keep = [&](const Report& found) {
        seeBest(found.bestMove());
        return engine.reports.keep(engine.session.game().board(), found);
    };
    // A source of its own, so that `on_report` stops no other search that shares the stopper.
    std::stop_source stop; // NOLINT(misc-const-correctness): `request_stop` is not const in every library
    const std::stop_callback relay(asked.stopper != nullptr ? asked.stopper->source.get_token() : std::stop_token(),
                                   [&] { stop.request_stop(); });
    SearchControl control{.stop = stop.get_token()};
    if (asked.on_report != nullptr)
        control.onReport = [&](const Report& found) {
            const bagh_report plain = keep(found);
            if (asked.on_report(&plain, asked.context) != 0) stop.request_stop();
        };
    return keep(engine.session.search(limitsOf(asked), control));
}

} // namespace

const char* bagh_version() {
    return programVersion().data(); // NOLINT(bugprone-suspicious-stringview-data-usage): it views a literal
}

const char* bagh_error() {
    return lastError.data();
}

bagh_status bagh_create(bagh_engine** engine) {
    return create(engine, "engine");
}

void bagh_destroy(bagh_engine* engine) {
    delete engine;
}

bagh_status bagh_load_variants(bagh_engine* engine, const char* text) {
    return with(engine, [&](Session& session) { session.loadVariants(textOf(text, "text")); });
}

bagh_status bagh_variant_notices(bagh_engine* engine, const char** text) {
    return with(engine, [&](const Session& session) {
        const char*& out = required(text, "text");
        engine->notices = fmt::to_string(fmt::join(session.settings().catalog.notices(), "\n"));
        out = engine->notices.c_str();
    });
}

bagh_status bagh_set_rules(bagh_engine* engine, const bagh_rules* rules) {
    return with(engine, [&](Session& session) { session.setRules(required(rules, "rules")); });
}

bagh_status bagh_set_option(bagh_engine* engine, const char* name, const char* value) {
    return with(engine, [&](Session& session) { session.setOption(textOf(name, "name"), textOf(value, "value")); });
}

bagh_status bagh_set_position(bagh_engine* engine, const char* position) {
    return with(engine, [&](Session& session) { session.setPosition(textOf(position, "position")); });
}

bagh_status bagh_set_record(bagh_engine* engine, const char* text) {
    return with(engine, [&](Session& session) { session.setRecord(textOf(text, "text")); });
}

bagh_status bagh_get_record(bagh_engine* engine, const char** text) {
    return with(engine, [&](const Session& session) {
        const char*& out = required(text, "text");
        engine->record = formatRecord(session.record());
        out = engine->record.c_str();
    });
}

bagh_status bagh_legal_moves(bagh_engine* engine, const bagh_move** moves, size_t* count) {
    return with(engine, [&](const Session& session) {
        required(moves, "moves");
        required(count, "count");
        const MoveList legal = session.game().legalMoves();
        for (const Move move : legal)
            checkFits(session.game().board(), move, "bagh_legal_routes");
        engine->moves.clear();
        for (const Move move : legal)
            engine->moves.push_back(plainMove(session.game().board(), move));
        *moves = engine->moves.data();
        *count = engine->moves.size();
    });
}

bagh_status bagh_legal_routes(bagh_engine* engine, const bagh_route** routes, size_t* count) {
    return with(engine, [&](const Session& session) {
        required(routes, "routes");
        required(count, "count");
        const MoveList legal = session.game().legalMoves();
        *routes = engine->routes.keep(session.game().board(), {legal.begin(), legal.size()}).data();
        *count = legal.size();
    });
}

bagh_status bagh_play(bagh_engine* engine, const char* move) {
    return with(engine, [&](Session& session) { session.play(textOf(move, "move")); });
}

bagh_status bagh_undo(bagh_engine* engine) {
    return with(engine, [](Session& session) { session.undo(); });
}

bagh_status bagh_get_state(bagh_engine* engine, bagh_state* state) {
    return with(engine, [&](const Session& session) { required(state, "state") = plainState(session.game()); });
}

bagh_status bagh_get_position(bagh_engine* engine, bagh_position* position) {
    return with(engine, [&](const Session& session) {
        bagh_position& out = required(position, "position");
        out = engine->position.keep(session.game());
    });
}

bagh_status bagh_state_json(bagh_engine* engine, const char** json) {
    return giveJson(engine, json, [](const Session& session) { return stateJson(session.game(), MoveStyle::plain); });
}

bagh_status bagh_rules_json(bagh_engine* engine, const char** json) {
    return giveJson(engine, json, [](const Session& session) { return rulesJson(session.game().rules()); });
}

bagh_status bagh_variants_json(bagh_engine* engine, const char** json) {
    return giveJson(engine, json, [](const Session& session) {
        std::vector<std::string> items;
        for (const Variant& variant : session.settings().catalog.variants())
            items.push_back(rulesJson(Rules(variant)));
        return fmt::format("[{}]", fmt::join(items, ","));
    });
}

bagh_status bagh_probe(bagh_engine* engine, bagh_valuation* valuation) {
    return with(engine, [&](Session& session) {
        bagh_valuation& out = required(valuation, "valuation");
        const Valuation found = session.probe();
        for (const MoveValue& each : found.moves)
            checkFits(session.game().board(), each.move, "bagh_probe_routes");
        out = keepValuation(*engine, found);
    });
}

bagh_status bagh_probe_routes(bagh_engine* engine, bagh_valuation* valuation, const bagh_route** routes) {
    return with(engine, [&](Session& session) {
        bagh_valuation& out = required(valuation, "valuation");
        required(routes, "routes");
        const Valuation found = session.probe();
        std::vector<Move> moves(found.moves.size());
        std::ranges::transform(found.moves, moves.begin(), &MoveValue::move);
        *routes = engine->valuedRoutes.keep(session.game().board(), moves).data();
        out = keepValuation(*engine, found);
    });
}

bagh_status bagh_search(bagh_engine* engine, const bagh_limits* limits, bagh_report* report) {
    return with(engine, [&](const Session& session) {
        const bagh_limits asked = required(limits, "limits");
        bagh_report& out = required(report, "report");
        out =
            runSearch(*engine, asked, [&](Move best) { checkFits(session.game().board(), best, "bagh_search_route"); });
    });
}

bagh_status bagh_search_route(bagh_engine* engine, const bagh_limits* limits, bagh_report* report, bagh_route* best) {
    return with(engine, [&](const Session& session) {
        const bagh_limits asked = required(limits, "limits");
        bagh_report& out = required(report, "report");
        bagh_route& route = required(best, "best");
        Move last;
        out = runSearch(*engine, asked, [&](Move move) { last = move; });
        route = engine->bestRoute.keep(session.game().board(), {&last, 1}).front();
    });
}

bagh_status bagh_stopper_create(bagh_stopper** stopper) {
    return create(stopper, "stopper");
}

bagh_status bagh_stop(bagh_stopper* stopper) {
    return guarded([&] { required(stopper, "stopper").source.request_stop(); });
}

void bagh_stopper_destroy(bagh_stopper* stopper) {
    delete stopper;
}
