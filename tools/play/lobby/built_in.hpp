#pragma once

#include "engine/game/rules.hpp"

namespace bagh {

/// Whether the catalogue's words for this variant's name are about it, and not about a user's own game of that name.
[[nodiscard]] bool isBuiltIn(const Variant& variant);

} // namespace bagh
