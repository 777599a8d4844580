#include "engine/record/labels.hpp"

#include "engine/record/move_words.hpp"
#include "engine/record/outcome.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <array>

namespace bagh {
namespace {

using Role = Label::Role;

bool isAnything(std::string_view /*value*/) {
    return true;
}

bool listsPoints(std::string_view value) {
    const std::string_view first = value.substr(0, value.find_first_of(" ,/*"));
    const bool isPoint = first.size() > 1 && isDigit(first[1]) && looksLikeMove(first);
    return isPoint && (first.size() == 2 || isLowerCase(first.front()));
}

bool isNoName(std::string_view value) {
    return !value.empty() && (isDigit(value.front()) || listsPoints(value));
}

/// A `?` alone is PGN's unknown player.
bool listsTigers(std::string_view value) {
    return isNoName(value) || value.starts_with("? ") || value.starts_with("?,");
}

bool listsHerd(std::string_view value) {
    return listsPoints(value) || equalsIgnoreCase(value, "none");
}

// The next two also take near misses, so that those are refused and not passed over.

bool namesSide(std::string_view value) {
    return isListed(squashed(value), "goats goat thegoats white tigers tiger thetigers black");
}

bool namesJumps(std::string_view value) {
    const std::string bare = squashed(value);
    return bare.starts_with("single") || bare.starts_with("chain") || bare.starts_with("multi");
}

bool isPosition(std::string_view value) {
    return equalsIgnoreCase(value, "startpos") || startsWithPosition(value);
}

bool isUnusual(std::string_view value) {
    return !isListed(toLower(value), "standard normal usual default classic traditional");
}

bool isResult(std::string_view value) {
    return readResult(value).has_value();
}

struct LabelRow {
    Label label;
    std::string_view names;
    bool (*fits)(std::string_view value) = isAnything;
    bool everyday = false; ///< with any other value, the name means nothing
};

/// The first row that fits counts.
constexpr auto labelRows = std::to_array<LabelRow>({
    {{"Variant", Role::rule}, "variant"},
    {{"Variant", Role::rule}, "rules ruleset houserules", isUnusual},
    {{"Goats", Role::rule}, "goats goat numberofgoats goatcount", isNoName},
    {{"Tigers", Role::rule}, "tigers tiger tigerson tigersstart", listsTigers},
    {{"TigersInHand", Role::rule}, "tigersinhand"},
    {{"Herd", Role::rule}, "herd", listsHerd, true},
    {{"First", Role::rule}, "first firstmove firsttomove", namesSide, true},
    {{"Jumps", Role::rule}, "jumps", namesJumps, true},
    {{"Captures", Role::rule}, "captures capturetarget capturestowin"},
    {{"Repetition", Role::rule}, "repetition repetitions"},
    {{"QuietLimit", Role::rule}, "quietlimit"},
    {{"Points", Role::rule}, "points", listsPoints},
    {{"Lines", Role::rule}, "lines", listsPoints},
    {{"Layout", Role::rule}, "layout", listsPoints},
    {{"FEN", Role::start}, "fen bfen obx startfen"},
    {{"FEN", Role::start},
     "position start setup board from startposition startingposition initialposition",
     isPosition},
    {{"Result", Role::result}, "result outcome finalresult winner"},
    {{"Result", Role::result}, "results score finalscore", isResult},
    {{"Moves", Role::moves}, "moves movelist movetext pgn"},
    {{"White"}, "white goats goat whiteplayer goatplayer goatsplayer whitegoats goatswhite"},
    {{"Black"}, "black tigers tiger blackplayer tigerplayer tigersplayer blacktigers tigersblack"},
    {{"Event"}, "event tournament"},
    {{"Site"}, "site venue"},
    {{"Date"}, "date"},
    {{"Round"}, "round"},
    {{"Termination"}, "termination"},
});

} // namespace

std::optional<Label> findLabel(std::string_view name, std::string_view value) {
    const std::string bare = squashed(name);
    for (const LabelRow& row : labelRows)
        if (isListed(bare, row.names) && row.fits(trim(value))) return row.label;
    return std::nullopt;
}

bool isLabel(std::string_view name) {
    const std::string bare = squashed(name);
    return std::ranges::any_of(labelRows,
                               [&](const LabelRow& row) { return !row.everyday && isListed(bare, row.names); });
}

std::string asTagName(std::string_view name) {
    std::string kept(name);
    std::erase_if(kept, [](char c) { return !isAsciiLetter(c) && !isDigit(c) && c != '_'; });
    return kept;
}

} // namespace bagh
