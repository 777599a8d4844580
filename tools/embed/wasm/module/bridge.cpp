// The calls of bagh.h that take structs, in a form that JavaScript can make.

#include "protocol/views/json.hpp"
#include "tools/embed/c/bagh.h"
#include "tools/embed/wasm/script.hpp"

#include <span>

namespace {

void tellReport(const char* kind, const bagh_report& report) {
    using bagh::Json;
    Json lines = Json::array();
    for (const bagh_line& line : std::span(report.lines, report.count))
        lines.push_back({{"moves", line.moves}, {"score", line.score}, {"mate", line.mate}});
    const Json json{{"depth", report.depth}, {"nodes", report.nodes}, {"time", report.time_ms}, {"lines", lines}};
    tellScript(kind, bagh::formatJson(json).c_str());
}

} // namespace

extern "C" bagh_status setRules(bagh_engine* engine, const char* variant, int goats, int captures,
                                const char* repetition, int quietLimit) {
    const bagh_rules rules{variant, goats, captures, repetition, quietLimit};
    return bagh_set_rules(engine, &rules);
}

/// Tells a "report" after each depth, and last the "result".
extern "C" bagh_status search(bagh_engine* engine, int depth, double nodes, int moveTime, int clock, int increment,
                              int movesToGo) {
    const auto onReport = [](const bagh_report* report, void*) {
        tellReport("report", *report);
        return 0;
    };
    const bagh_limits limits{.depth = depth,
                             .nodes = static_cast<std::uint64_t>(nodes),
                             .movetime_ms = moveTime,
                             .clock_ms = clock,
                             .increment_ms = increment,
                             .moves_to_go = movesToGo,
                             .on_report = onReport};
    bagh_report report{};
    bagh_route best{};
    const bagh_status status = bagh_search_route(engine, &limits, &report, &best);
    if (status == BAGH_OK) tellReport("result", report);
    return status;
}
