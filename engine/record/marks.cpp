#include "engine/record/marks.hpp"

#include <algorithm>
#include <array>

namespace bagh {
namespace {

struct Sign {
    std::string_view text;
    int glyph = 0;
};

/// Each comes before any that it ends in.
constexpr auto signs = std::to_array<Sign>({
    {"!!", 3},  {"??", 4},  {"!?", 5},   {"?!", 6},   {"!", 1},    {"?", 2},    {"‼", 3},    {"⁇", 4},    {"⁉", 5},
    {"⁈", 6},   {"□", 7},   {"+/=", 14}, {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"+--", 20}, {"--+", 21}, {"+=", 14},
    {"=+", 15}, {"+-", 18}, {"-+", 19},  {"=/∞", 44}, {"=∞", 44},  {"⩲", 14},   {"⩱", 15},   {"±", 16},   {"∓", 17},
    {"=", 10},  {"≈", 10},  {"∞", 13},   {"~", 13},   {"⨀", 22},   {"⊙", 22},   {"⟳", 32},   {"↑", 36},   {"⇆", 132},
    {"⇄", 132}, {"⊕", 136}, {"⨁", 136},  {"∆", 140},  {"Δ", 140},  {"⌓", 142},  {"+"},       {"#"},       {"."},
});

constexpr int noveltyGlyph = 146;

} // namespace

std::vector<std::string> takeMarks(std::string_view& word) {
    std::vector<std::string> glyphs;
    const auto take = [&](const Sign& sign) {
        word.remove_suffix(sign.text.size());
        if (sign.glyph != 0) glyphs.push_back(std::string("$").append(std::to_string(sign.glyph)));
    };
    for (bool found = true; found;) {
        const auto ends = [&](const Sign& sign) { return word.ends_with(sign.text); };
        found = std::ranges::any_of(signs, ends);
        if (found) take(*std::ranges::find_if(signs, ends));
    }
    if (word == "N" || word == "TN") take({word, noveltyGlyph});
    std::ranges::reverse(glyphs);
    return glyphs;
}

} // namespace bagh
