#include "engine/game/catalog.hpp"

#include "engine/game/built_in_variants.hpp"
#include "engine/game/ini.hpp"
#include "engine/game/variant_section.hpp"
#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace bagh {
namespace {

/// No file could ever use the names of the first games. It may have used those of later ones, and keeps them.
constexpr std::size_t reservedNames = 5;

} // namespace

const Catalog& Catalog::builtIn() {
    static const Catalog catalog = [] {
        Catalog made;
        if (auto added = made.add(builtInVariants); !added) throw std::logic_error(added.error().message);
        made.builtInCount_ = made.variants_.size();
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

bool Catalog::isTaken(std::string_view name) const {
    const std::size_t place = placeOf(name);
    return place < variants_.size() && (place < reservedNames || place >= builtInCount_);
}

std::size_t Catalog::placeOf(std::string_view name) const {
    return static_cast<std::size_t>(std::ranges::find(variants_, name, &Variant::name) - variants_.begin());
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
        if (const std::size_t place = placeOf(variant->name); place < builtInCount_) {
            notices_.push_back(
                fmt::format("the variants file's {} takes the place of the built-in game of that name", variant->name));
            variants_.erase(variants_.begin() + static_cast<std::ptrdiff_t>(place));
            --builtInCount_;
        }
        variants_.push_back(std::move(*variant));
    }
    return {};
}

} // namespace bagh
