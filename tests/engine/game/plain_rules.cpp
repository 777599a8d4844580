#include "tests/engine/game/plain_rules.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace bagh::test {
namespace {

constexpr int tigerMark = -1;

struct PlainPosition {
    std::vector<int> heights; ///< by point, or the tiger's mark
    int hand = 0;
    int captured = 0;
};

class PlainWalk {
public:
    PlainWalk(const Rules& rules, bool goats) : rules_(rules), goats_(goats) {
        for (BoardLine line : rules.board().plan().lines)
            for (int way = 0; way < 2; ++way, std::ranges::reverse(line))
                for (auto from = line.begin(); from + 1 != line.end(); ++from)
                    rays_.emplace_back(from, line.end());
    }

    void place(const PlainPosition& position) {
        for (Point to = 0; to < position.heights.size(); ++to) {
            if (position.heights[to] != 0) continue;
            PlainPosition next = position;
            next.heights[to] = piece();
            next.hand -= goats_ ? 1 : 0;
            routes[{to}] = fen(next);
        }
    }

    void move(const PlainPosition& position, Point from) {
        if (position.heights[from] * piece() <= 0) return;
        for (const BoardLine& ray : rays_) {
            if (ray[0] != from || position.heights[ray[1]] != 0) continue;
            PlainPosition next = position;
            next.heights[from] -= piece();
            next.heights[ray[1]] = piece();
            routes[{from, ray[1]}] = fen(next);
        }
        if (!goats_) jump(position, {from}, {});
    }

    std::map<std::vector<Point>, std::string> routes;

private:
    [[nodiscard]] int piece() const { return goats_ ? 1 : tigerMark; }

    void jump(const PlainPosition& position, const std::vector<Point>& route, const std::set<Point>& passed) {
        for (const BoardLine& ray : rays_) {
            if (ray[0] != route.back() || ray.size() < 3 || passed.contains(ray[1])) continue;
            if (position.heights[ray[1]] <= 0 || position.heights[ray[2]] != 0) continue;
            PlainPosition next = position;
            next.heights[ray[0]] = 0;
            --next.heights[ray[1]];
            next.heights[ray[2]] = tigerMark;
            ++next.captured;
            std::vector<Point> longer = route;
            longer.push_back(ray[2]);
            routes[longer] = fen(next);
            std::set<Point> more = passed;
            more.insert(ray[1]);
            if (rules_.hasChains()) jump(next, longer, more);
        }
    }

    [[nodiscard]] std::string fen(const PlainPosition& position) const {
        std::string text;
        auto height = position.heights.begin();
        for (const unsigned length : rules_.board().plan().rowLengths) {
            if (!text.empty()) text += '/';
            int gap = 0;
            for (const auto end = height + length; height != end; ++height) {
                gap += *height == 0 ? 1 : 0;
                if (gap > 0 && (*height != 0 || height + 1 == end)) text += std::to_string(std::exchange(gap, 0));
                if (*height == tigerMark || *height == 1) text += *height == 1 ? 'G' : 'T';
                if (*height > 1) text += fmt::format("({})", *height);
            }
        }
        return fmt::format("{} {} {} {}", text, goats_ ? 't' : 'g', position.hand, position.captured);
    }

    const Rules& rules_;
    bool goats_;
    std::vector<BoardLine> rays_;
};

} // namespace

std::map<std::vector<Point>, std::string> plainRoutes(const Rules& rules, const Position& position) {
    PlainPosition plain{{}, position.hand, position.captured};
    for (const Point point : rules.board().points())
        plain.heights.push_back(position.tigers.contains(point) ? tigerMark : position.goatsOn(point));
    const bool goats = position.side == Side::goats;
    PlainWalk walk(rules, goats);
    if (goats ? position.hand > 0 : position.tigers.size() < rules.tigers()) {
        walk.place(plain);
    } else {
        for (const Point from : rules.board().points())
            walk.move(plain, from);
    }
    return walk.routes;
}

} // namespace bagh::test
