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

[[nodiscard]] bool statesFormat1(std::span<const Tag> tags);

/// Whether this is a tag that `formatRecord` works out for itself.
[[nodiscard]] bool isDerivedTag(const Tag& tag, bool inFormat1);

/// Turns tags back into games. It remembers the last variants that they defined, since a board is slow to prepare.
///
/// A rule in a heading holds for the games after it too, until a heading or a game's own tags name a variant.
class RuleTagReader {
public:
    explicit RuleTagReader(RecordDefaults defaults) : defaults_(std::move(defaults)) {}

    [[nodiscard]] Notation notation() const { return defaults_.notation; }

    [[nodiscard]] Result<Rules> read(std::span<const Tag> own);

    /// The game at its start, which a line of its own may give.
    [[nodiscard]] Result<Game> setUp(std::span<const Tag> own, const std::optional<std::string>& startLine = {});

    /// A heading is new until `endHeadings`, and `forgetHeadings` takes back those that are.
    void addHeading(Tag rule);
    void endHeadings();
    void forgetHeadings() { newHeadings_.clear(); }
    [[nodiscard]] bool hasNewHeading(std::string_view name) const { return findTag(newHeadings_, name).has_value(); }

    /// The variant that a title names, if that is not already the one in force. It may be mentioned in passing, unless
    /// the title has to be `onlyTheName` or another variant than the usual one was asked for.
    [[nodiscard]] std::optional<std::string> variantInTitle(std::string_view title, bool onlyTheName) const;

private:
    [[nodiscard]] std::vector<Tag> withHeadings(std::span<const Tag> own) const;
    [[nodiscard]] Result<Variant> findVariant(std::string_view name) const;
    Result<Variant> readVariant(std::span<const Tag> tags, bool preferBuiltIn);
    Result<Variant> define(std::span<const Tag> tags);

    RecordDefaults defaults_;
    std::vector<Tag> headings_;
    std::vector<Tag> newHeadings_;
    std::vector<std::pair<std::vector<Tag>, Result<Variant>>> defined_;
};

} // namespace bagh
