#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bagh {

/// Takes an annotator's signs, such as `!?`, `+-` and `±`, off the end of `word`, and returns PGN's glyphs for them in
/// the order in which they stood. Full stops and the signs of check and mate come off too, and have no glyph.
std::vector<std::string> takeMarks(std::string_view& word);

} // namespace bagh
