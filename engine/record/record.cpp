#include "engine/record/record.hpp"

#include "engine/support/text.hpp"

#include <array>

namespace bagh {

std::optional<std::string_view> findTag(std::span<const Tag> tags, std::string_view name) {
    for (const Tag& tag : tags)
        if (equalsIgnoreCase(tag.name, name)) return tag.value;
    return std::nullopt;
}

void Record::comment(std::string text) {
    if (!text.empty()) notes.push_back({Note::Kind::comment, game.moves().size(), std::move(text)});
}

std::span<const Tag> rosterTags() {
    static const std::array<Tag, 6> tags{
        {{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}}};
    return tags;
}

std::string moveNumber(const Game& game, std::size_t ply) {
    const std::size_t place = ply + (game.positions().front().side == Side::tigers ? 1 : 0);
    return fmt::format("{}{}", (place / 2) + 1, place % 2 == 0 ? "." : "...");
}

} // namespace bagh
