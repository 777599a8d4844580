#pragma once

#include "tools/play/lobby/phrase.hpp"

namespace bagh {

/// A phrase in the words of the page's catalogue. The key itself stands in for an entry that is missing.
[[nodiscard]] std::string say(const Phrase& phrase);

/// What the catalogue tells of a game: its `title`, `region`, `origin`, `other_names` if it has any, and `reading` of
/// the rules. Nothing for a user's own.
[[nodiscard]] Phrase::Values factsAbout(const Variant& variant);

} // namespace bagh
