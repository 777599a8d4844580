#include "engine/record/record.hpp"

#include "engine/record/labels.hpp"
#include "engine/record/move_words.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <array>

namespace bagh {

std::optional<std::string_view> findTag(std::span<const Tag> tags, std::string_view name) {
    for (const Tag& tag : tags)
        if (equalsIgnoreCase(tag.name, name)) return tag.value;
    return std::nullopt;
}

void dropNotesAfter(std::vector<Note>& notes, std::size_t plies) {
    std::erase_if(notes, [&](const Note& note) { return note.after > plies; });
}

void dropEndingTags(std::vector<Tag>& tags) {
    std::erase_if(tags, [](const Tag& tag) {
        const auto label = findLabel(tag.name, tag.value);
        return equalsIgnoreCase(tag.name, "Reason") || (label && isListed(label->tag, "Termination Result"));
    });
}

void setTag(std::vector<Tag>& tags, Tag tag) {
    const auto found =
        std::ranges::find_if(tags, [&](const Tag& each) { return equalsIgnoreCase(each.name, tag.name); });
    if (found == tags.end())
        tags.push_back(std::move(tag));
    else
        found->value = std::move(tag.value);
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
