#include "engine/search/report.hpp"

#include "engine/eval/network/ban_judge.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace bagh {
namespace {

/// A win is as likely as not at a score of `evenScore`, and its odds grow by a factor of e with each `spread` more.
struct Curve {
    double evenScore;
    double spread;

    [[nodiscard]] int winPermille(Score score) const {
        const auto permille = static_cast<int>(std::lround(1000 / (1 + std::exp((evenScore - score) / spread))));
        return isForced(score) ? permille : std::min(permille, 999);
    }

    /// A search picks the line that it has misjudged most kindly, so all of the haze counts against its score.
    [[nodiscard]] Curve blurred(int haze) const { return {evenScore + haze, spread + (haze / 4.0)}; }
};

/// By scorer, and fitted to the exact values of searched positions: see docs/search.md.
constexpr std::array<Curve, 3> curves{{{270, 30}, {1000, 85}, {780, 80}}};
constexpr Curve banCurve{0, network::banScorePerLogit};

/// With no draws, a game counts as open until one side is this likely to win it.
constexpr int decidedPermille = 900;

} // namespace

Verdict Chances::verdict() const {
    if (std::max(win, loss) <= (draw == 0 ? decidedPermille : draw)) return Verdict::draw;
    return win > loss ? Verdict::win : Verdict::loss;
}

Chances Gauge::chances(Score score) const {
    if (!hasDraws) {
        const int greater = Curve{0, banCurve.blurred(haze).spread}.winPermille(std::abs(score));
        return score >= 0 ? Chances{greater, 0, 1000 - greater} : Chances{1000 - greater, 0, greater};
    }
    const Curve curve = curves[static_cast<std::size_t>(scorer)].blurred(haze);
    const int win = curve.winPermille(score);
    const int loss = curve.winPermille(-score);
    return {win, 1000 - win - loss, loss};
}

Chances Report::chances(const Line& line) const {
    if (line.exact) {
        const auto permille = [&](Verdict verdict) { return line.exact->verdict == verdict ? 1000 : 0; };
        return {permille(Verdict::win), permille(Verdict::draw), permille(Verdict::loss)};
    }
    if (line.moves.empty() && line.score == drawScore) return {};
    return gauge.chances(line.score);
}

} // namespace bagh
