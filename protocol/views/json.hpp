#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace bagh {

/// Keeps its keys in the order that they were added. Slow to compile: keep it out of other headers.
using Json = nlohmann::ordered_json;

/// `value` on one line. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] inline std::string formatJson(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace bagh
