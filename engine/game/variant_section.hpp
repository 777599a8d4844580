#pragma once

#include "engine/game/catalog.hpp"
#include "engine/game/ini.hpp"

namespace bagh {

inline constexpr int variantsFormatVersion = 2;

/// Checks what stands before a variants file's first heading, where only `version` may.
[[nodiscard]] Status checkPreamble(const IniSection& preamble);

/// The variant that one section defines. Its `base` is looked up among the `earlier` ones.
[[nodiscard]] Result<Variant> parseVariant(const IniSection& section, const Catalog& earlier);

} // namespace bagh
