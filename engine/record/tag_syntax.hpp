#pragma once

#include "engine/record/record.hpp"

namespace bagh {

/// Whether `text` starts with a tag, and not with another use of brackets, such as a Python list of moves.
[[nodiscard]] bool startsWithTag(std::string_view text);

/// Takes `[Name "value"]` off the front of `text`, if it is all there.
std::optional<Tag> takeTag(std::string_view& text);

/// Takes `Label: value` off the front of `text`, if the label is known. The tag has the name that a record gives it.
std::optional<Tag> takeHeading(std::string_view& text);

/// A line such as `Goats 18` or `Repetition,off`: a rule's value is plain enough to need no colon.
[[nodiscard]] std::optional<Tag> readBareRule(std::string_view text);

/// The rule that a line starts with, as a tag, a heading or a bare rule: for readers of other files than records, which
/// must not take it for a title.
[[nodiscard]] std::optional<Tag> statedRule(std::string_view line);

} // namespace bagh
