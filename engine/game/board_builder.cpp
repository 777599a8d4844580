#include "engine/game/board_builder.hpp"

#include "engine/support/text.hpp"

#include <cmath>

namespace bagh {
namespace {

constexpr int maxPointNumber = 99;
constexpr double maxCoordinate = 100;

bool isLetter(char c) {
    return c >= 'a' && c <= 'z';
}

Result<double> parseCoordinate(std::string_view text) {
    const double value = readDecimal(text);
    if (!std::isfinite(value) || std::abs(value) > maxCoordinate)
        return error("a coordinate is a number from -{0} to {0}, not {1}", maxCoordinate, quote(text));
    return value;
}

} // namespace

std::vector<std::string_view> listedNames(std::string_view text) {
    std::vector<std::string_view> names;
    for (const std::string_view piece : split(text, ','))
        for (const std::string_view word : splitWords(piece))
            names.push_back(word);
    return names;
}

Result<Point> BoardBuilder::find(std::string_view name) {
    reading_ = name;
    if (const auto point = plan_.find(name)) return *point;
    return error("{} is not one of the points", quote(name));
}

Result<Point> BoardBuilder::findInherited(Point point, std::string_view key) const {
    if (const auto found = plan_.find(baseBoard_->name(point))) return *found;
    return error("the base's '{}' {} {}, which is not one of the points", key, key == "herd" ? "uses" : "use",
                 baseBoard_->name(point));
}

Status BoardBuilder::addPoint(const std::string& name) {
    const auto number = parseInteger(std::string_view(name).substr(1), "", 0, maxPointNumber);
    if (!isLetter(name[0]) || !number || name.substr(1) != std::to_string(*number))
        return error("a point's name is a letter and a number up to {}, not {}", maxPointNumber, quote(name));
    if (plan_.find(name)) return error("the point {} is listed twice", name);
    if (plan_.names.size() == maxPoints) return error("a board has at most {} points", maxPoints);
    plan_.names.push_back(name);
    plan_.coordinates.push_back({static_cast<double>(name[0] - 'a'), static_cast<double>(*number - 1)});
    return {};
}

Status BoardBuilder::readPoints(std::string_view text) {
    redrawn_ = true;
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

Status BoardBuilder::inheritPoints() {
    plan_ = baseBoard_->plan();
    plan_.lines.clear();
    return {};
}

Status BoardBuilder::readLayout(std::string_view text) {
    redrawn_ = true;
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

Status BoardBuilder::inheritLayout() {
    for (const Point point : baseBoard_->points())
        if (const auto kept = plan_.find(baseBoard_->name(point)))
            plan_.coordinates[*kept] = baseBoard_->plan().coordinates[point];
    return {};
}

Status BoardBuilder::readLines(std::string_view text) {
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

Status BoardBuilder::inheritLines() {
    if (!redrawn_) {
        board_ = baseBoard_;
        return {};
    }
    for (BoardLine line : baseBoard_->plan().lines) {
        for (Point& point : line) {
            const auto kept = findInherited(point, "lines");
            if (!kept) return kept.error();
            point = *kept;
        }
        plan_.lines.push_back(std::move(line));
    }
    return makeBoard();
}

Status BoardBuilder::makeBoard() {
    auto board = Board::make(plan_);
    if (!board) return board.error();
    board_ = std::make_shared<const Board>(std::move(*board));
    return {};
}

} // namespace bagh
