#include "engine/game/catalog.hpp"

#include "engine/game/ini.hpp"
#include "engine/game/variant_section.hpp"
#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace bagh {
namespace {

constexpr std::string_view builtInVariants = R"(
[baghchal]
points = a5 b5 c5 d5 e5 / a4 b4 c4 d4 e4 / a3 b3 c3 d3 e3 / a2 b2 c2 d2 e2 / a1 b1 c1 d1 e1
lines = a5 b5 c5 d5 e5, a4 b4 c4 d4 e4, a3 b3 c3 d3 e3, a2 b2 c2 d2 e2, a1 b1 c1 d1 e1,
        a1 a2 a3 a4 a5, b1 b2 b3 b4 b5, c1 c2 c3 c4 c5, d1 d2 d3 d4 d5, e1 e2 e3 e4 e5,
        a1 b2 c3 d4 e5, a5 b4 c3 d2 e1, a3 b4 c5, c5 d4 e3, a3 b2 c1, c1 d2 e3
tigers = a5 e5 a1 e1
goats = 20
captures = 5

[aaduhuli]
points = c5 / a4 b4 c4 d4 e4 f4 / a3 b3 c3 d3 e3 f3 / a2 b2 c2 d2 e2 f2 / b1 c1 d1 e1
lines = a4 b4 c4 d4 e4 f4, a3 b3 c3 d3 e3 f3, a2 b2 c2 d2 e2 f2, b1 c1 d1 e1,
        c5 b4 b3 b2 b1, c5 c4 c3 c2 c1, c5 d4 d3 d2 d1, c5 e4 e3 e2 e1, a4 a3 a2, f4 f3 f2
layout = c5 2.5 5,
         a4 0 3, b4 1.5 3, c4 2.167 3, d4 2.833 3, e4 3.5 3, f4 5 3,
         b3 1 2, c3 2 2, d3 3 2, e3 4 2,
         b2 0.5 1, c2 1.833 1, d2 3.167 1, e2 4.5 1,
         b1 0 0, c1 1.667 0, d1 3.333 0, e1 5 0
tigers = c5 b1 e1
goats = 15
captures = 6

[aadupuli]
base = aaduhuli
tigers = c5 c4 d4
captures = 5

[lenchoa]
points = b4 / a3 b3 c3 / a2 b2 c2 / a1 b1 c1
lines = a3 b3 c3, a2 b2 c2, a1 b1 c1, b4 a3 a2 a1, b4 b3 b2 b1, b4 c3 c2 c1
layout = b4 1.5 3, a3 1 2, b3 1.5 2, c3 2 2, a2 0.5 1, b2 1.5 1, c2 2.5 1, b1 1.5 0, c1 3 0
tigers = b4
goats = 6
captures = 3

[hulimane]
base = lenchoa
goats = 5
captures = 2
)";

} // namespace

const Catalog& Catalog::builtIn() {
    static const Catalog catalog = [] {
        Catalog made;
        if (auto added = made.add(builtInVariants); !added) throw std::logic_error(added.error().message);
        return made;
    }();
    return catalog;
}

Result<Catalog> Catalog::load(const std::filesystem::path& path) {
    const auto text = readTextFile(path, maxFileMiB);
    if (!text) return text.error();
    auto catalog = parse(*text);
    if (!catalog) return error("{}, {}", excerpt(path.string(), 120), catalog.error().message);
    return catalog;
}

Result<Catalog> Catalog::parse(std::string_view text) {
    Catalog catalog = builtIn();
    if (auto added = catalog.add(text); !added) return added.error();
    return catalog;
}

Result<Variant> Catalog::find(std::string_view name) const {
    std::vector<std::string_view> names;
    for (const Variant& variant : variants_) {
        if (equalsIgnoreCase(variant.name, name)) return variant;
        names.emplace_back(variant.name);
    }
    return error("unknown variant {}; there are {}", quote(name), excerpt(fmt::to_string(fmt::join(names, ", ")), 160));
}

Status Catalog::add(std::string_view text) {
    const auto sections = parseIni(text);
    if (!sections) return sections.error();
    if (auto checked = checkPreamble(sections->front()); !checked) return checked;
    if (sections->size() > maxOwnVariants + 1)
        return errorAtLine((*sections)[maxOwnVariants + 1].line,
                           error("a file may define at most {} variants", maxOwnVariants));
    std::size_t tableBytes = 0;
    for (const IniSection& section : std::span(*sections).subspan(1)) {
        auto variant = parseVariant(section, *this);
        if (!variant) return variant.error();
        const bool newBoard = std::ranges::find(variants_, variant->board, &Variant::board) == variants_.end();
        if (newBoard) tableBytes += variant->board->jumpTableBytes();
        if (tableBytes > maxJumpTablesMiB * mebibyte)
            return errorAtLine(section.line, error("the boards so far have so many jumps that their tables pass the "
                                                   "limit of {} MiB; split the file",
                                                   maxJumpTablesMiB));
        variants_.push_back(std::move(*variant));
    }
    return {};
}

} // namespace bagh
