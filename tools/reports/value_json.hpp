#pragma once

#include "engine/tables/value.hpp"
#include "protocol/views/json.hpp"

#include <optional>

namespace bagh {

/// Adds `value` ("win", "draw" or "loss") and `plies` to an object, each null where it is not known.
inline void addValue(Json& object, const std::optional<Value>& value) {
    object["value"] = value ? Json(verdictName(value->verdict)) : Json();
    object["plies"] = value && value->plies ? Json(*value->plies) : Json();
}

} // namespace bagh
