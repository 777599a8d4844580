#pragma once

#include "engine/game/catalog.hpp"
#include "engine/record/notations.hpp"
#include "engine/record/record.hpp"

namespace bagh {

/// What a reader assumes wherever a game's tags are silent.
struct RecordDefaults {
    Catalog catalog = Catalog::builtIn();
    Variant variant = catalog.variants().front();
    HouseRules house;
    Notation notation = Notation::automatic;
};

/// The tags that state the format, the rules and, unless it is the usual one, the start.
[[nodiscard]] std::vector<Tag> ruleTags(const Rules& rules, Position start);

/// Whether this is a tag that `formatRecord` works out for itself.
[[nodiscard]] bool isDerivedTag(std::string_view name);

/// Turns tags back into games. It remembers the last variant that they defined, since a board is slow to prepare.
class RuleTagReader {
public:
    explicit RuleTagReader(RecordDefaults defaults) : defaults_(std::move(defaults)) {}

    [[nodiscard]] Notation notation() const { return defaults_.notation; }

    /// The game at its start.
    [[nodiscard]] Result<Game> setUp(std::span<const Tag> tags);

private:
    Result<Variant> readVariant(std::span<const Tag> tags);
    Result<Variant> define(std::span<const Tag> tags);

    RecordDefaults defaults_;
    std::vector<Tag> lastDefinition_;
    Variant lastDefined_;
};

} // namespace bagh
