#pragma once

#include "protocol/json.hpp"
#include "tests/harness/process.hpp"

namespace bagh::test {

[[nodiscard]] inline std::vector<Json> jsonLines(const Outcome& outcome) {
    std::vector<Json> objects;
    for (const std::string& line : outcome.lines())
        objects.push_back(Json::parse(line));
    return objects;
}

} // namespace bagh::test
