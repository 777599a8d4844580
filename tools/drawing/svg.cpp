#include "tools/drawing/svg.hpp"

#include "engine/game/chains.hpp"
#include "engine/game/notation.hpp"
#include "engine/support/text.hpp"
#include "protocol/views/board_text.hpp"
#include "tools/drawing/geometry.hpp"
#include "tools/drawing/pieces.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace bagh {
namespace {

constexpr double margin = pieceRadius + 40;
constexpr std::size_t longestTitle = 400;
constexpr int mostRims = 2;

std::string xmlText(std::string_view text) {
    std::string escaped = excerpt(text, longestTitle);
    // XML forbids the last two characters outright.
    for (const auto& [from, to] : {std::pair("&", "&amp;"), std::pair("<", "&lt;"), std::pair(">", "&gt;"),
                                   std::pair("\uFFFE", "\uFFFD"), std::pair("\uFFFF", "\uFFFD")})
        boost::replace_all(escaped, from, to);
    return escaped;
}

std::string captionOf(const Game& game) {
    const Position position = game.position();
    const std::string_view side = winner(game.ending()).value_or(position.side) == Side::goats ? "Goats" : "Tigers";
    std::string state = fmt::format("{} to move", side);
    if (game.isOver()) state = winner(game.ending()) ? fmt::format("{} win", side) : "Draw";
    return fmt::format("{} · {} · {} of {} captured", state, describeHands(position), position.captured,
                       game.rules().captures());
}

std::string circle(Spot centre, double radius, std::string_view paint) {
    return fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{}\" {}/>\n", centre.x, centre.y, radius, paint);
}

std::string label(Spot centre, double fontSize, std::string_view name) {
    return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" font-size=\"{}\">{}</text>\n", centre.x,
                       centre.y + (fontSize / 3), fontSize, name);
}

/// The parts of the picture that lie on the board.
class BoardPainter {
public:
    explicit BoardPainter(const Board& board) : board_(board), geometry_(board, margin) {}

    [[nodiscard]] Spot size() const { return geometry_.size; }

    [[nodiscard]] std::string lines() const {
        std::string path;
        for (const BoardLine& line : board_.plan().lines)
            path += pathAlong(line);
        std::string svg = fmt::format(R"(<path d="{}" fill="none" stroke="#5b3a1e" stroke-width="3.5"/>)"
                                      "\n",
                                      path);
        for (const Point point : board_.points())
            svg += circle(at(point), 8, R"(fill="#5b3a1e")");
        return svg;
    }

    [[nodiscard]] std::string labels(PointSet occupied) const {
        return fmt::format("<g fill=\"#5b3a1e\">\n{}</g>\n", isGrid() ? edgeLabels() : pointLabels(occupied));
    }

    /// `goats` are those that it has left.
    [[nodiscard]] std::string lastMove(Move move, PointSet goats) const {
        constexpr std::string_view glow = R"(fill="#2f7fc1" opacity=".45")";
        std::string svg = circle(at(move.to()), pieceRadius + 7, glow);
        if (!move.isPlacement()) svg += circle(at(move.from()), 28, glow);
        if (move.isChain())
            svg += fmt::format(R"(<path d="{}" fill="none" stroke="#2f7fc1" stroke-width="14" opacity=".45"/>)"
                               "\n",
                               pathAlong(routeOf(board_, move)));
        for (const Point prey : move.taken())
            svg += circle(at(prey), goats.contains(prey) ? pieceRadius + 7 : 28, R"(fill="#c62828" opacity=".5")");
        return svg;
    }

    /// The rims of the goats that lie under others.
    [[nodiscard]] std::string piles(const Stacks& stacks) const {
        std::string svg;
        for (const Point point : stacks.points())
            for (int depth = std::min(stacks.buriedOn(point), mostRims); depth > 0; --depth)
                svg +=
                    circle(at(point) + Spot{0, 6.0 * depth}, 35, R"(fill="#fffdf6" stroke="#4a4036" stroke-width="2")");
        return svg;
    }

    [[nodiscard]] std::string heights(const Position& position) const {
        std::string svg;
        for (const Point point : position.stacks.points()) {
            const Spot spot = at(point) + Spot{29, -29};
            svg += circle(spot, 20, R"(fill="#3a2412" stroke="#fffdf6" stroke-width="2")");
            svg += fmt::format("<g fill=\"#fff\" font-weight=\"bold\">{}</g>\n",
                               label(spot, 25, std::to_string(position.goatsOn(point))));
        }
        return svg;
    }

    [[nodiscard]] std::string pieces(PointSet points, std::string_view id) const {
        std::string svg;
        for (const Point point : points)
            svg += fmt::format("<use xlink:href=\"#{}\" x=\"{:.1f}\" y=\"{:.1f}\" data-point=\"{}\"/>\n", id,
                               at(point).x, at(point).y, board_.name(point));
        return svg;
    }

    /// One for each jump of a chain.
    [[nodiscard]] std::string arrows(Move move) const {
        if (move.isPlacement()) return arrow(move.to(), move.to());
        const std::vector<Point> route = routeOf(board_, move);
        std::string svg;
        for (std::size_t i = 1; i < route.size(); ++i)
            svg += arrow(route[i - 1], route[i]);
        return svg;
    }

private:
    [[nodiscard]] Spot at(Point point) const { return geometry_.spots[point]; }

    [[nodiscard]] std::string pathAlong(const std::vector<Point>& points) const {
        std::string path;
        for (const Point point : points)
            path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? 'M' : 'L', at(point).x, at(point).y);
        return path;
    }

    /// A ring, where there is no room for one.
    [[nodiscard]] std::string arrow(Point from, Point to) const {
        const Spot along = at(to) - at(from);
        if (along.length() < pieceRadius)
            return circle(at(to), 26, R"(fill="none" stroke="#17803d" stroke-width="8" opacity=".85")");
        const double length = along.length();
        const Spot unit = along * (1 / length);
        return fmt::format(R"svg(<path transform="matrix({0:.4f} {1:.4f} {2:.4f} {0:.4f} {3:.1f} {4:.1f})" )svg"
                           R"(d="M28-7H{5:.1f}V-19L{6:.1f} 0 {5:.1f} 19V7H28Z" fill="#17803d" opacity=".85"/>)"
                           "\n",
                           unit.x, unit.y, -unit.y, at(from).x, at(from).y, length - 42, length - 10);
    }

    /// Whether a name's letter gives its point's column, and its number the row.
    [[nodiscard]] bool isGrid() const {
        for (const Point a : board_.points()) {
            for (const Point b : board_.points()) {
                const std::string_view nameA = board_.name(a);
                const std::string_view nameB = board_.name(b);
                if ((nameA[0] == nameB[0]) != (std::abs(at(a).x - at(b).x) < pieceRadius)) return false;
                if ((nameA.substr(1) == nameB.substr(1)) != (std::abs(at(a).y - at(b).y) < pieceRadius)) return false;
            }
        }
        return true;
    }

    [[nodiscard]] std::string edgeLabels() const {
        constexpr double inset = 21;
        std::map<std::string_view, Spot> labels;
        for (const Point point : board_.points()) {
            const std::string_view name = board_.name(point);
            labels[name.substr(0, 1)] = {at(point).x, size().y - inset};
            labels[name.substr(1)] = {inset, at(point).y};
        }
        std::string svg;
        for (const auto& [name, spot] : labels)
            svg += label(spot, 20, name);
        return svg;
    }

    /// An empty point bears its name, and a piece wears it as a tag.
    [[nodiscard]] std::string pointLabels(PointSet occupied) const {
        std::string svg;
        for (const Point point : board_.points()) {
            const Spot spot = at(point) + (occupied.contains(point) ? Spot{24, 42} : Spot{});
            const std::string& name = board_.name(point);
            svg += circle(spot, 18, R"(fill="#f6e6c3" stroke="#5b3a1e" stroke-width="2")");
            svg += label(spot, name.size() > 2 ? 15 : 20, name);
        }
        return svg;
    }

    const Board& board_;
    Geometry geometry_;
};

/// Centred in a picture of this `width`, and made smaller if it would not fit.
std::string banner(std::string_view text, double width, double baseline, double fontSize, std::string_view weight) {
    const auto startsCharacter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80; };
    const auto characters = static_cast<double>(std::ranges::count_if(excerpt(text, longestTitle), startsCharacter));
    return fmt::format(
        "<text x=\"{:.1f}\" y=\"{:.1f}\" font-size=\"{:.1f}\" font-weight=\"{}\" fill=\"#3a2412\">{}</text>\n",
        width / 2, baseline, std::min(fontSize, 1.45 * width / characters), weight, xmlText(text));
}

} // namespace

std::string drawDiagram(const Game& game, const DiagramStyle& style) {
    const BoardPainter painter(game.board());
    const double width = std::max(painter.size().x, painter.size().y / 2);
    const double fontSize = width / 27;
    const double top = style.title.empty() ? 0 : 2.2 * fontSize;
    const double height = top + painter.size().y + (style.caption ? 2 * fontSize : 0);

    std::string svg = fmt::format(
        R"svg(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img"
 width="{0}" height="{1:.0f}" viewBox="0 0 {2:.1f} {3:.1f}" font-family="sans-serif" text-anchor="middle">
<title>{4} {5}</title>
<defs>
{6}</defs>
<rect x="2" y="2" width="{7:.1f}" height="{8:.1f}" rx="20" fill="#ecd2a0" stroke="#b98f52" stroke-width="4"/>
<g transform="translate({9:.1f} {10:.1f})" stroke-linecap="round" stroke-linejoin="round">
)svg",
        style.width, std::max(style.width * height / width, 1.0), width, height, game.rules().variant().name,
        formatFen(game.board(), game.position()), pieceDefinitions, width - 4, height - 4,
        (width - painter.size().x) / 2, top);
    svg += painter.lines();
    const Position position = game.position();
    if (!game.moves().empty()) svg += painter.lastMove(game.moves().back(), position.goats);
    svg += painter.piles(position.stacks);
    svg += painter.pieces(position.goats, "goat") + painter.pieces(position.tigers, "tiger");
    if (style.labels) svg += painter.labels(position.occupied());
    for (const Move move : style.arrows)
        svg += painter.arrows(move);
    svg += painter.heights(position);
    svg += "</g>\n";
    if (!style.title.empty()) svg += banner(style.title, width, 2 * fontSize, 1.2 * fontSize, "bold");
    if (style.caption) svg += banner(captionOf(game), width, height - fontSize, fontSize, "normal");
    return svg + "</svg>\n";
}

} // namespace bagh
