#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bagh {

/// What a tag's name, a heading's label or a column's name stands for.
struct Label {
    enum class Role : std::uint8_t { rule, start, result, moves, description };

    std::string_view tag; ///< the name that a record gives it
    Role role = Role::description;
};

/// Letter case, spaces and punctuation do not count. The value decides where a word has two meanings, as in
/// `Goats: 18` and `Goats: Sita`.
[[nodiscard]] std::optional<Label> findLabel(std::string_view name, std::string_view value);

/// Whether this name is a label whatever its value. Everyday words, such as `First`, are labels only by their values.
[[nodiscard]] bool isLabel(std::string_view name);

/// The characters of `name` that a tag's name may have.
[[nodiscard]] std::string asTagName(std::string_view name);

} // namespace bagh
