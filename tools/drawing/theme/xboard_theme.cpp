#include "tools/drawing/theme/xboard_theme.hpp"

#include "protocol/xboard/grid.hpp"
#include "tools/drawing/pieces.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#include <stb/stb_image_write.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>

namespace bagh {
namespace {

using protocol::Grid;
using protocol::Square;

/// In squares from the bottom left corner of a1.
using Place = std::complex<double>;
using Colour = std::array<double, 3>;

constexpr int squarePixels = 128;
constexpr int holdingsFiles = 2; ///< on each side
constexpr double lineRadius = 0.017;
constexpr double pointRadius = 0.06;
constexpr double clearance = 0.42; ///< a little more than a piece's radius

constexpr Colour wood{222, 184, 124};
constexpr Colour ink{74, 44, 20};

struct Segment {
    Place from;
    Place to;

    [[nodiscard]] double distance(Place place) const {
        const double along =
            std::clamp(((place - from) * std::conj(to - from)).real() / std::norm(to - from), 0.0, 1.0);
        return std::sqrt(std::norm(place - from - (along * (to - from))));
    }
};

Place centre(Square square) {
    return {square.file + 0.5, square.rank + 0.5};
}

Square squareAt(Place place) {
    return {static_cast<int>(std::floor(place.real())), static_cast<int>(std::floor(place.imag()))};
}

/// Whether a part of the edge from `a` to `b` keeps away from every other point.
bool isClear(const Grid& grid, Segment segment, Point a, Point b) {
    constexpr int samples = 64;
    for (int i = 0; i < samples; ++i) {
        const Place place = segment.from + ((segment.to - segment.from) * ((i + 0.5) / samples));
        const auto point = grid.pointOn(squareAt(place));
        if (point && point != a && point != b && std::abs(place - centre(squareAt(place))) < clearance) return false;
    }
    return true;
}

/// An edge: straight where that is clear, or else bent once, as little as may be.
std::vector<Segment> route(const Grid& grid, Point a, Point b) {
    const Place from = centre(grid.square(a));
    const Place to = centre(grid.square(b));
    std::vector<Segment> best{{from, to}};
    if (isClear(grid, best.front(), a, b)) return best;

    constexpr int steps = 8; // in a square
    double shortest = HUGE_VAL;
    for (int x = 0; x <= grid.files() * steps; ++x) {
        for (int y = 0; y <= grid.ranks() * steps; ++y) {
            const Place bend = Place(x, y) / static_cast<double>(steps);
            const double length = std::abs(bend - from) + std::abs(to - bend);
            if (length >= shortest || !isClear(grid, {from, bend}, a, b) || !isClear(grid, {bend, to}, a, b)) continue;
            shortest = length;
            best = {{from, bend}, {bend, to}};
        }
    }
    return best;
}

/// How far `place` lies outside the nearest line or point.
double gap(const Grid& grid, const std::vector<Segment>& segments, Place place) {
    double least = grid.pointOn(squareAt(place)) ? std::abs(place - centre(squareAt(place))) - pointRadius : HUGE_VAL;
    for (const Segment& segment : segments)
        least = std::min(least, segment.distance(place) - lineRadius);
    return least;
}

/// The brightness of the wood, near 1.
double grain(Place place) {
    const double across = place.imag() + (0.08 * std::sin((1.3 * place.real()) + (2 * place.imag())));
    return 1 + (0.012 * std::sin(23 * across)) + (0.008 * std::sin(61 * across)) + (0.015 * std::sin(4 * across));
}

Colour colourAt(const Grid& grid, const std::vector<Segment>& segments, Place place) {
    const double cover = std::clamp(0.5 - (gap(grid, segments, place) * squarePixels), 0.0, 1.0);
    const double brightness = grain(place);
    Colour colour{};
    std::ranges::transform(wood, ink, colour.begin(),
                           [&](double ground, double line) { return std::lerp(ground * brightness, line, cover); });
    return colour;
}

std::string encodePng(const std::vector<std::uint8_t>& pixels, int width, int height) {
    std::string bytes;
    const auto append = [](void* text, void* data, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &bytes, width, height, 3, pixels.data(), 0) == 0) throw std::bad_alloc();
    return bytes;
}

ThemeFile piece(std::string name, std::string_view id) {
    return {std::move(name),
            fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
                        R"(width="100" height="100" viewBox="-50 -50 100 100">)"
                        R"(<defs>{}</defs><use xlink:href="#{}"/></svg>)",
                        pieceDefinitions, id)};
}

} // namespace

std::vector<ThemeFile> themePieces() {
    return {piece("WhiteAdvisor.svg", "goat"), piece("BlackQueen.svg", "tiger")};
}

ThemeFile themeBoard(const Board& board) {
    const Grid grid(board);
    std::vector<Segment> segments;
    for (const BoardLine& line : board.plan().lines)
        for (std::size_t i = 0; i + 1 < line.size(); ++i)
            std::ranges::copy(route(grid, line[i], line[i + 1]), std::back_inserter(segments));

    const int files = grid.files() + (2 * holdingsFiles);
    std::vector<std::uint8_t> pixels;
    for (int y = grid.ranks() * squarePixels; y-- > 0;) {
        for (int x = 0; x < files * squarePixels; ++x) {
            const Place place = (Place(x + 0.5, y + 0.5) / static_cast<double>(squarePixels)) - Place(holdingsFiles);
            // XBoard paints most of the holdings black, so the rest of them match.
            const bool onBoard = place.real() > 0 && place.real() < grid.files();
            for (const double channel : onBoard ? colourAt(grid, segments, place) : Colour())
                pixels.push_back(static_cast<std::uint8_t>(channel));
        }
    }
    return {fmt::format("board-{}x{}.png", files, grid.ranks()),
            encodePng(pixels, files * squarePixels, grid.ranks() * squarePixels)};
}

} // namespace bagh
