#pragma once

#include "tools/play/lobby/phrase.hpp"

namespace bagh {

/// A phrase in the words of the page's catalogue. The key itself stands in for an entry that is missing.
[[nodiscard]] std::string say(const Phrase& phrase);

} // namespace bagh
