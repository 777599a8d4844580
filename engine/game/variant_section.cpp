#include "engine/game/variant_section.hpp"

#include "engine/game/board_builder.hpp"
#include "engine/game/chains.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <map>

namespace bagh {
namespace {

constexpr std::size_t maxNameLength = 32;

/// As on a board of 8 by 8 with Bagh Chal's pattern of lines. With more, one position could have millions of chains.
constexpr int maxJumpLoops = 18;

Status checkName(const std::string& name, const Catalog& earlier) {
    const auto fits = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '_'; };
    if (name.size() > maxNameLength || !std::ranges::all_of(name, fits) || name.starts_with('-'))
        return error("a variant's name is up to {} letters, digits, - and _, not {}", maxNameLength, quote(name));
    if (earlier.isTaken(name)) return error("the name {} is taken", quote(name));
    return {};
}

/// The items of a herd, where a point may have a height after it: `b2*5` or `b2 * 5`.
std::vector<std::string_view> listedStacks(std::string_view text) {
    std::vector<std::string_view> items;
    for (const std::string_view word : listedNames(text)) {
        if (!items.empty() && (items.back().ends_with('*') || word.starts_with('*')))
            items.back() = std::string_view(&items.back().front(), &word.back() + 1);
        else
            items.push_back(word);
    }
    return items;
}

/// Builds a variant key by key, on top of its base.
class VariantBuilder : BoardBuilder {
public:
    explicit VariantBuilder(const Catalog& earlier) : earlier_(earlier) {}

    Result<Variant> build(const IniSection& section) {
        if (auto checked = checkName(section.name, earlier_); !checked)
            return errorAtLine(section.line, checked.error());
        if (auto collected = collect(section); !collected) return collected.error();

        for (const Key& key : keys) {
            const auto given = entries_.find(key.name);
            const bool inherited = base_.board != nullptr;
            Status status;
            reading_ = {};
            if (given != entries_.end()) {
                status = (this->*key.read)(given->second->value);
            } else if (key.required && !inherited) {
                status = error("[{}] has no '{}', and no base to take it from", section.name, key.name);
            } else if (inherited && key.inherit != nullptr) {
                status = (this->*key.inherit)();
            }
            if (!status)
                return errorAtLine(given != entries_.end() ? given->second->lineOf(reading_) : section.line,
                                   status.error());
        }
        variant_.name = section.name;
        variant_.board = board_;
        return variant_;
    }

private:
    struct Key {
        std::string_view name;
        bool required;
        Status (VariantBuilder::*read)(std::string_view);
        Status (VariantBuilder::*inherit)();
    };
    static const std::array<Key, 11> keys;

    Status collect(const IniSection& section) {
        // A newer file may well hold unknown keys, and its version is the better complaint.
        for (const IniEntry& entry : section.entries)
            if (auto checked = entry.key == "version" ? checkVersion(entry.value, variantsFormatVersion) : Status();
                !checked)
                return errorAtLine(entry.line, checked.error());
        for (const IniEntry& entry : section.entries) {
            if (std::ranges::find(keys, entry.key, &Key::name) == keys.end())
                return errorAtLine(entry.line, error("unknown key {}; the keys are base, points, lines, tigers, herd, "
                                                     "goats, captures, first, jumps, layout and version",
                                                     quote(entry.key)));
            if (const auto [first, fresh] = entries_.emplace(entry.key, &entry); !fresh)
                return errorAtLine(entry.line, error("'{}' is already set on line {}", entry.key, first->second->line));
        }
        return {};
    }

    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): the table of keys holds members
    Status readVersion(std::string_view text) { return checkVersion(text, variantsFormatVersion); }

    Status readBase(std::string_view name) {
        auto base = earlier_.find(name);
        if (!base) return error("the base must be an earlier variant: {}", base.error().message);
        base_ = *base;
        baseBoard_ = base_.board;
        variant_.goats = base_.goats;
        variant_.captures = base_.captures;
        variant_.first = base_.first;
        variant_.jumps = base_.jumps;
        return {};
    }

    Status readTigers(std::string_view text) {
        for (const std::string_view name : listedNames(text)) {
            if (name.find_first_not_of('?') == std::string_view::npos) {
                variant_.tigersInHand += static_cast<int>(name.size());
                continue;
            }
            const auto point = find(name);
            if (!point) return point.error();
            if (variant_.tigers.contains(*point)) return error("two tigers start on {}", board_->name(*point));
            variant_.tigers |= PointSet::of(*point);
        }
        if (variant_.tigers.empty() && variant_.tigersInHand == 0)
            return error("'tigers' should list the points on which they start, or a ? for each that is placed");
        return checkRoomForGoats();
    }

    [[nodiscard]] int pointsForGoats() const {
        return static_cast<int>(board_->size()) - variant_.tigers.size() - variant_.tigersInHand;
    }

    [[nodiscard]] Status checkRoomForGoats() const {
        if (pointsForGoats() <= 0) return error("the tigers leave no point for a goat");
        return {};
    }

    Status inheritTigers() {
        variant_.tigersInHand = base_.tigersInHand;
        for (const Point point : base_.tigers) {
            const auto kept = findInherited(point, "tigers");
            if (!kept) return kept.error();
            variant_.tigers |= PointSet::of(*kept);
        }
        return checkRoomForGoats();
    }

    Status addToHerd(Point point, int goats) {
        const std::string& name = board_->name(point);
        if (variant_.tigers.contains(point)) return error("a tiger and a goat of the herd both start on {}", name);
        if (variant_.herd.contains(point)) return error("the herd has {0} twice; a stack looks like {0}*2", name);
        if (variant_.herdSize() + goats > maxGoats) return error("a herd has at most {} goats", maxGoats);
        if (variant_.herd.size() == pointsForGoats()) return error("the herd leaves no point to place a tiger on");
        variant_.herd |= PointSet::of(point);
        variant_.stacks.bury(point, goats - 1);
        return {};
    }

    Status readHerd(std::string_view text) {
        for (const std::string_view item : listedStacks(text)) {
            const auto pieces = split(item, '*');
            const auto point = find(pieces.front());
            if (!point) return point.error();
            if (pieces.size() > 2) return error("a stack looks like b2*5, not {}", quote(item));
            const auto goats = pieces.size() == 2 ? parseCount(pieces[1], "a stack's height", 1, maxGoats) : 1;
            if (!goats) return goats.error();
            if (auto added = addToHerd(*point, static_cast<int>(*goats)); !added) return added;
        }
        return {};
    }

    Status inheritHerd() {
        for (const Point point : base_.herd) {
            const auto kept = findInherited(point, "herd");
            if (!kept) return kept.error();
            if (auto added = addToHerd(*kept, base_.stacks.buriedOn(point) + 1); !added) return added;
        }
        return {};
    }

    Status readFirst(std::string_view text) {
        for (const Side side : {Side::goats, Side::tigers}) {
            variant_.first = side;
            if (equalsIgnoreCase(text, sideName(side))) return {};
        }
        return error("'first' is goats or tigers, not {}", quote(text));
    }

    Status readJumps(std::string_view text) {
        for (const Jumps jumps : {Jumps::single, Jumps::chain}) {
            variant_.jumps = jumps;
            if (equalsIgnoreCase(text, jumpsNames[static_cast<std::size_t>(jumps)])) return checkChains();
        }
        return error("'jumps' is single or chain, not {}", quote(text));
    }

    Status checkChains() { // NOLINT(readability-make-member-function-const): the table of keys holds it
        const int loops = variant_.jumps == Jumps::chain ? mostJumpLoops(*board_) : 0;
        if (loops <= maxJumpLoops) return {};
        return error("a position could have too many chains: this board's jumps form {} loops, and the limit is {}",
                     loops, maxJumpLoops);
    }

    static Status readCount(std::string_view text, std::string_view key, int& count) {
        const auto parsed = parseCount(text, key, 1, maxGoats);
        if (!parsed) return parsed.error();
        count = static_cast<int>(*parsed);
        return {};
    }

    Status readGoats(std::string_view text) {
        if (auto read = readCount(text, "goats", variant_.goats); !read) return read;
        return checkGoats();
    }

    Status checkGoats() { // NOLINT(readability-make-member-function-const): the table of keys holds it
        if (variant_.goats >= variant_.herdSize()) return {};
        return error("'goats' counts them all, but is {} where the herd alone has {}", variant_.goats,
                     variant_.herdSize());
    }

    Status readCaptures(std::string_view text) { return readCount(text, "captures", variant_.captures); }

    const Catalog& earlier_;
    std::map<std::string_view, const IniEntry*> entries_;
    Variant base_;
    Variant variant_;
};

// In the order that they build on each other.
constexpr std::array<VariantBuilder::Key, 11> VariantBuilder::keys{{
    {"version", false, &VariantBuilder::readVersion, nullptr},
    {"base", false, &VariantBuilder::readBase, nullptr},
    {"points", true, &VariantBuilder::readPoints, &VariantBuilder::inheritPoints},
    {"layout", false, &VariantBuilder::readLayout, &VariantBuilder::inheritLayout},
    {"lines", true, &VariantBuilder::readLines, &VariantBuilder::inheritLines},
    {"tigers", true, &VariantBuilder::readTigers, &VariantBuilder::inheritTigers},
    {"herd", false, &VariantBuilder::readHerd, &VariantBuilder::inheritHerd},
    {"first", false, &VariantBuilder::readFirst, nullptr},
    {"jumps", false, &VariantBuilder::readJumps, &VariantBuilder::checkChains},
    {"goats", true, &VariantBuilder::readGoats, &VariantBuilder::checkGoats},
    {"captures", true, &VariantBuilder::readCaptures, nullptr},
}};

} // namespace

Status checkPreamble(const IniSection& preamble) {
    for (const IniEntry& entry : preamble.entries) {
        const Status checked = entry.key == "version" ? checkVersion(entry.value, variantsFormatVersion)
                                                      : error("{} stands before any [name] heading", quote(entry.key));
        if (!checked) return errorAtLine(entry.line, checked.error());
    }
    return {};
}

Result<Variant> parseVariant(const IniSection& section, const Catalog& earlier) {
    return VariantBuilder(earlier).build(section);
}

} // namespace bagh
