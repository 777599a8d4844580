#pragma once

#include "protocol/views/json.hpp"
#include "tests/harness/process.hpp"

#include <doctest/doctest.h>

namespace bagh::test {

[[nodiscard]] inline std::vector<Json> jsonLines(const Outcome& outcome) {
    std::vector<Json> objects;
    for (const std::string& line : outcome.lines())
        objects.push_back(Json::parse(line));
    return objects;
}

/// The JSON lines of a run that has to succeed.
[[nodiscard]] inline std::vector<Json> answersOf(const Lines& arguments, std::string_view input = "") {
    const Outcome outcome = runBagh(arguments, input);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    return jsonLines(outcome);
}

/// The values of these keys as JSON, with spaces between them.
[[nodiscard]] inline std::string fields(const Json& object, std::initializer_list<const char*> keys) {
    std::string text;
    for (const char* key : keys)
        text.append(text.empty() ? "" : " ").append(object.at(key).dump());
    return text;
}

} // namespace bagh::test
