#include "tests/harness/boards.hpp"

#include "engine/game/moves.hpp"
#include "engine/game/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace bagh {
namespace {

PointSet randomSubset(PointSet from, int size, Random& random) {
    PointSet chosen;
    while (chosen.size() < size)
        chosen |= from & PointSet::of(static_cast<Point>(
                             random.below(from.bits() >> NarrowSet::capacity == 0 ? NarrowSet::capacity : maxPoints)));
    return chosen;
}

BoardPlan randomPoints(unsigned size, Random& random) {
    BoardPlan plan;
    while (plan.names.size() < size) {
        const auto left = size - plan.names.size();
        plan.rowLengths.push_back(1 + static_cast<unsigned>(random.below(std::min<std::size_t>(left, 14))));
        for (unsigned column = 0; column < plan.rowLengths.back(); ++column) {
            // From q on, so that some points start with the x that also marks a jump.
            const auto letter = static_cast<char>('a' + ((16 + column) % 26));
            plan.names.push_back(fmt::format("{}{}", letter, 40 - plan.rowLengths.size()));
            plan.coordinates.emplace_back();
        }
    }
    return plan;
}

/// Draws lines at random, keeping those in which no slide or jump joins two points that are already joined.
void addRandomLines(BoardPlan& plan, Random& random) {
    std::set<std::uint64_t> joined;
    for (std::size_t tries = 0; tries < 2 * plan.names.size(); ++tries) {
        BoardLine line;
        for (std::uint64_t steps = 2 + random.below(5); steps > 0; --steps) {
            const auto next = static_cast<Point>(random.below(plan.names.size()));
            std::vector<std::uint64_t> pairs;
            for (std::size_t back = 1; back <= std::min<std::size_t>(line.size(), 2); ++back)
                pairs.push_back((PointSet::of(next) | PointSet::of(line[line.size() - back])).bits());
            const auto taken = [&](std::uint64_t pair) { return PointSet(pair).size() < 2 || joined.contains(pair); };
            if (std::ranges::any_of(pairs, taken)) continue;
            joined.insert(pairs.begin(), pairs.end());
            line.push_back(next);
        }
        if (line.size() > 1) plan.lines.push_back(line);
    }
}

Rules randomRules(unsigned size, Random& random) {
    BoardPlan plan = randomPoints(size, random);
    addRandomLines(plan, random);
    const auto upTo = [&](unsigned most) { return 1 + static_cast<int>(random.below(most)); };
    Variant variant{fmt::format("random{}", size), std::make_shared<const Board>(*Board::make(plan))};
    variant.tigers = randomSubset(variant.board->points(), upTo(size / 2), random);
    variant.goats = upTo(size);
    variant.captures = upTo(6);
    return Rules(variant);
}

/// It goes through a variants file, as a user's would.
Rules randomKin(unsigned size, Random& random) {
    const Variant plain = randomRules(size, random).variant();
    const Board& board = *plain.board;
    const auto upTo = [&](int most) { return static_cast<int>(random.below(static_cast<std::uint64_t>(most) + 1)); };
    std::string text = "[kin]\npoints =";
    Point point = 0;
    for (const unsigned length : board.plan().rowLengths) {
        text += fmt::format(" {} /", fmt::join(std::span(board.plan().names).subspan(point, length), " "));
        point += length;
    }
    text += "\nlines =";
    for (const BoardLine& line : board.plan().lines) {
        for (const Point each : line)
            text += " " + board.name(each);
        text += ",";
    }

    const PointSet tigers = randomSubset(board.points(), upTo(2), random);
    const int inHand = std::max(upTo(2), 1 - tigers.size());
    text += fmt::format("\ntigers = {} {}\nherd =", namesOf(board, tigers),
                        std::string(static_cast<std::size_t>(inHand), '?'));
    int goats = 0;
    for (const Point stack :
         randomSubset(board.points() - tigers, upTo(std::min(static_cast<int>(size) / 3, 8)), random)) {
        const int height = 1 + (upTo(1) * upTo(3));
        text += fmt::format(" {}*{}", board.name(stack), height);
        goats += height;
    }
    goats += 1 + upTo((static_cast<int>(size) / 2) - 1);
    text += fmt::format("\ngoats = {}\ncaptures = {}\nfirst = {}\njumps = ", goats, 1 + upTo(goats - 1),
                        upTo(1) == 0 ? "goats" : "tigers");
    const auto chained = Catalog::parse(text + "chain");
    Variant variant = (chained && upTo(2) != 0 ? *chained : *Catalog::parse(text + "single")).variants().back();
    variant.name += std::to_string(size);
    return Rules(variant);
}

} // namespace

Rules builtInRules(std::string_view variant, HouseRules house) {
    return Rules(*Catalog::builtIn().find(variant), house);
}

Game gameOf(std::string_view text, const Rules& rules) {
    auto game = parseGame(rules, text);
    if (!game) throw std::invalid_argument(game.error().message);
    return *game;
}

std::string namesOf(const Board& board, PointSet points) {
    std::vector<std::string> names;
    for (const Point point : points)
        names.push_back(board.name(point));
    return fmt::to_string(fmt::join(names, " "));
}

std::string hubSection(std::string_view name) {
    std::string points = "z1";
    std::string lines;
    for (int ray = 1; ray <= 15; ++ray) {
        points += fmt::format(" / a{0} b{0}", ray);
        lines += fmt::format("z1 a{0} b{0}, ", ray);
    }
    return fmt::format("[{}]\npoints = {} z2\nlines = {} z1 z2\ntigers = z1 b1 b2 b3\ngoats = 20\ncaptures = 5\n", name,
                       points, lines);
}

const std::vector<Rules>& assortedRules() {
    static const std::vector<Rules> assorted = [] {
        std::vector<Rules> made;
        const Catalog catalog = *Catalog::parse(hubSection("hub"));
        for (const Variant& variant : catalog.variants())
            made.emplace_back(variant);
        Random random(2);
        for (unsigned size = 2; size <= NarrowSet::capacity; ++size)
            made.push_back(randomRules(size, random));
        for (unsigned size = 7; size <= maxPoints; size += 3)
            made.push_back(randomKin(size, random));
        return made;
    }();
    return assorted;
}

Position randomPosition(const Rules& rules, Random& random) {
    const auto upTo = [&](int most) { return static_cast<int>(random.below(static_cast<std::uint64_t>(most) + 1)); };
    const Variant& variant = rules.variant();
    Position position;
    if (variant.tigersInHand > 0 && upTo(3) == 0)
        position.tigersInHand = static_cast<std::uint8_t>(upTo(variant.tigersInHand));
    position.tigers = randomSubset(rules.board().points(), rules.tigers() - position.tigersInHand, random);
    const int captured = upTo(std::min(rules.captures() - 1, rules.goats()));
    for (const Point point : variant.stacks.points() - position.tigers) {
        const int height =
            std::min(upTo(variant.stacks.buriedOn(point) + 1), rules.goats() - captured - position.goatsOnBoard());
        if (height == 0) continue;
        position.goats |= PointSet::of(point);
        position.stacks.bury(point, height - 1);
    }
    const PointSet empty = emptyPoints(rules.board(), position);
    const int mostStanding = std::min(rules.goats() - captured - position.goatsOnBoard(), empty.size());
    position.goats |= randomSubset(empty, upTo(1) == 0 ? mostStanding : upTo(mostStanding), random);
    position.captured = static_cast<std::uint8_t>(captured);
    position.hand = static_cast<std::uint8_t>(rules.goats() - captured - position.goatsOnBoard());
    position.side = upTo(1) == 0 ? Side::goats : Side::tigers;
    return position;
}

} // namespace bagh
