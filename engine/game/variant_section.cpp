#include "engine/game/variant_section.hpp"

#include "engine/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace bagh {
namespace {

constexpr std::size_t maxNameLength = 32;
constexpr int maxPointNumber = 99;
constexpr double maxCoordinate = 100;

bool isLetter(char c) {
    return c >= 'a' && c <= 'z';
}

Status checkName(const std::string& name, const Catalog& earlier) {
    const auto fits = [](char c) { return isLetter(c) || (c >= '0' && c <= '9') || c == '-' || c == '_'; };
    if (name.size() > maxNameLength || !std::ranges::all_of(name, fits) || name.starts_with('-'))
        return error("a variant's name is up to {} letters, digits, - and _, not {}", maxNameLength, quote(name));
    if (std::ranges::find(earlier.variants(), name, &Variant::name) != earlier.variants().end())
        return error("the name {} is taken", quote(name));
    return {};
}

/// The words of a list of points, with or without commas.
std::vector<std::string_view> listedNames(std::string_view text) {
    std::vector<std::string_view> names;
    for (const std::string_view piece : split(text, ','))
        for (const std::string_view word : splitWords(piece))
            names.push_back(word);
    return names;
}

Result<double> parseCoordinate(std::string_view text) {
    const double value = readDecimal(text);
    if (!std::isfinite(value) || std::abs(value) > maxCoordinate)
        return error("a coordinate is a number from -{0} to {0}, not {1}", maxCoordinate, quote(text));
    return value;
}

/// Builds a variant key by key, on top of its base.
class VariantBuilder {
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
        return variant_;
    }

private:
    struct Key {
        std::string_view name;
        bool required;
        Status (VariantBuilder::*read)(std::string_view);
        Status (VariantBuilder::*inherit)();
    };
    static const std::array<Key, 8> keys;

    Status collect(const IniSection& section) {
        // A newer file may well hold unknown keys, and its version is the better complaint.
        for (const IniEntry& entry : section.entries)
            if (auto checked = entry.key == "version" ? checkVersion(entry.value, variantsFormatVersion) : Status();
                !checked)
                return errorAtLine(entry.line, checked.error());
        for (const IniEntry& entry : section.entries) {
            if (std::ranges::find(keys, entry.key, &Key::name) == keys.end())
                return errorAtLine(entry.line, error("unknown key {}; the keys are base, points, lines, tigers, goats, "
                                                     "captures, layout and version",
                                                     quote(entry.key)));
            if (const auto [first, fresh] = entries_.emplace(entry.key, &entry); !fresh)
                return errorAtLine(entry.line, error("'{}' is already set on line {}", entry.key, first->second->line));
        }
        return {};
    }

    [[nodiscard]] Result<Point> find(std::string_view name) {
        reading_ = name;
        if (const auto point = plan_.find(name)) return *point;
        return error("{} is not one of the points", quote(name));
    }

    [[nodiscard]] Result<Point> findInherited(Point point, std::string_view key) const {
        if (const auto found = plan_.find(base_.board->name(point))) return *found;
        return error("the base's '{}' use {}, which is not one of the points", key, base_.board->name(point));
    }

    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): the table of keys holds members
    Status readVersion(std::string_view text) { return checkVersion(text, variantsFormatVersion); }

    Status readBase(std::string_view name) {
        auto base = earlier_.find(name);
        if (!base) return error("the base must be an earlier variant: {}", base.error().message);
        base_ = *base;
        variant_.goats = base_.goats;
        variant_.captures = base_.captures;
        return {};
    }

    Status addPoint(const std::string& name) {
        const auto number = parseInteger(std::string_view(name).substr(1), "", 0, maxPointNumber);
        if (!isLetter(name[0]) || !number || name.substr(1) != std::to_string(*number))
            return error("a point's name is a letter and a number up to {}, not {}", maxPointNumber, quote(name));
        if (plan_.find(name)) return error("the point {} is listed twice", name);
        if (plan_.names.size() == maxPoints) return error("a board has at most {} points", maxPoints);
        plan_.names.push_back(name);
        plan_.coordinates.push_back({static_cast<double>(name[0] - 'a'), static_cast<double>(*number - 1)});
        return {};
    }

    Status readPoints(std::string_view text) {
        for (const std::string_view row : split(text, '/')) {
            const auto names = listedNames(row);
            for (const std::string_view name : names) {
                reading_ = name;
                if (auto added = addPoint(toLower(name)); !added) return added;
            }
            if (!names.empty()) plan_.rowLengths.push_back(static_cast<unsigned>(names.size()));
        }
        if (plan_.names.size() < 2) return error("a board needs at least 2 points");
        return {};
    }

    Status inheritPoints() {
        plan_ = base_.board->plan();
        plan_.lines.clear();
        return {};
    }

    Status readLayout(std::string_view text) {
        for (const std::string_view item : split(text, ',')) {
            const auto words = splitWords(item);
            if (words.empty()) continue;
            reading_ = item;
            if (words.size() != 3) return error("a layout entry looks like 'c5 2.5 4', not {}", quote(item));
            const auto point = find(words[0]);
            if (!point) return point.error();
            const auto x = parseCoordinate(words[1]);
            const auto y = parseCoordinate(words[2]);
            if (!x || !y) return (x ? y : x).error();
            plan_.coordinates[*point] = {*x, *y};
        }
        return {};
    }

    Status inheritLayout() {
        for (const Point point : base_.board->points())
            if (const auto kept = plan_.find(base_.board->name(point)))
                plan_.coordinates[*kept] = base_.board->plan().coordinates[point];
        return {};
    }

    Status readLines(std::string_view text) {
        for (const std::string_view item : split(text, ',')) {
            BoardLine line;
            for (const std::string_view name : splitWords(item)) {
                const auto point = find(name);
                if (!point) return point.error();
                line.push_back(*point);
            }
            if (line.size() == 1) return error("the line {} needs at least 2 points", quote(item));
            if (!line.empty()) plan_.lines.push_back(std::move(line));
        }
        if (plan_.lines.empty()) return error("a board needs at least one line");
        reading_ = {};
        return makeBoard();
    }

    Status inheritLines() {
        if (!entries_.contains("points") && !entries_.contains("layout")) {
            variant_.board = base_.board;
            return {};
        }
        for (BoardLine line : base_.board->plan().lines) {
            for (Point& point : line) {
                const auto kept = findInherited(point, "lines");
                if (!kept) return kept.error();
                point = *kept;
            }
            plan_.lines.push_back(std::move(line));
        }
        return makeBoard();
    }

    Status makeBoard() {
        auto board = Board::make(plan_);
        if (!board) return board.error();
        variant_.board = std::make_shared<const Board>(std::move(*board));
        return {};
    }

    Status readTigers(std::string_view text) {
        for (const std::string_view name : listedNames(text)) {
            const auto point = find(name);
            if (!point) return point.error();
            if (variant_.tigers.contains(*point)) return error("two tigers start on {}", plan_.names[*point]);
            variant_.tigers |= PointSet::of(*point);
        }
        if (variant_.tigers.empty()) return error("'tigers' should list the points on which they start");
        return checkRoomForGoats();
    }

    [[nodiscard]] Status checkRoomForGoats() const {
        if (variant_.tigers == variant_.board->points()) return error("the tigers leave no point for a goat");
        return {};
    }

    Status inheritTigers() {
        for (const Point point : base_.tigers) {
            const auto kept = findInherited(point, "tigers");
            if (!kept) return kept.error();
            variant_.tigers |= PointSet::of(*kept);
        }
        return checkRoomForGoats();
    }

    static Status readCount(std::string_view text, std::string_view key, int& count) {
        const auto parsed = parseCount(text, key, 1, maxGoats);
        if (!parsed) return parsed.error();
        count = static_cast<int>(*parsed);
        return {};
    }

    Status readGoats(std::string_view text) { return readCount(text, "goats", variant_.goats); }
    Status readCaptures(std::string_view text) { return readCount(text, "captures", variant_.captures); }

    const Catalog& earlier_;
    std::map<std::string_view, const IniEntry*> entries_;
    std::string_view reading_; ///< the piece of a value that an error would be about
    Variant base_;
    BoardPlan plan_;
    Variant variant_;
};

// In the order that they build on each other.
constexpr std::array<VariantBuilder::Key, 8> VariantBuilder::keys{{
    {"version", false, &VariantBuilder::readVersion, nullptr},
    {"base", false, &VariantBuilder::readBase, nullptr},
    {"points", true, &VariantBuilder::readPoints, &VariantBuilder::inheritPoints},
    {"layout", false, &VariantBuilder::readLayout, &VariantBuilder::inheritLayout},
    {"lines", true, &VariantBuilder::readLines, &VariantBuilder::inheritLines},
    {"tigers", true, &VariantBuilder::readTigers, &VariantBuilder::inheritTigers},
    {"goats", true, &VariantBuilder::readGoats, nullptr},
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
