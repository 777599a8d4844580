#include "engine/train/kernels.hpp"

#include "engine/eval/network/kernels.hpp"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/train/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <algorithm>
#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace bagh::train::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using network::denseWidth;
using network::productCount;
using network::rowWidth;

constexpr hn::CappedTag<float, 16> floats;
constexpr hn::Rebind<std::int32_t, decltype(floats)> ints;
constexpr hn::Rebind<std::uint32_t, decltype(floats)> words;
constexpr hn::Rebind<std::int16_t, decltype(floats)> shorts;
constexpr hn::Rebind<std::int8_t, decltype(floats)> bytes;
using Floats = hn::Vec<decltype(floats)>;

constexpr float rowUnit = 1 << network::rowBits;
constexpr float signalCeiling = network::maxSignal >> network::signalBits;

/// A matrix that is read one number at a time, and so may be seen transposed.
struct Strided {
    const float* first;
    std::size_t rowStep;
    std::size_t columnStep;
};

/// Adds `left` times `right` to `sum`, which has `rows`, a multiple of 4, and `columns`, a multiple of 32.
void multiplyAdd(float* sum, Strided left, const float* right, std::size_t rows, std::size_t inner,
                 std::size_t columns) {
    const std::size_t lanes = hn::Lanes(floats);
    for (std::size_t row = 0; row < rows; row += 4) {
        for (std::size_t column = 0; column < columns; column += 2 * lanes) {
            float* const corner = sum + (row * columns) + column;
            Floats tile[4][2]; // NOLINT(*-avoid-c-arrays): vector types lose their attributes in a template
            for (std::size_t i = 0; i < 8; ++i)
                tile[i / 2][i % 2] = hn::Load(floats, corner + (i / 2 * columns) + (i % 2 * lanes));
            for (std::size_t k = 0; k < inner; ++k) {
                const Floats low = hn::Load(floats, right + (k * columns) + column);
                const Floats high = hn::Load(floats, right + (k * columns) + column + lanes);
                for (std::size_t i = 0; i < 4; ++i) {
                    const Floats factor =
                        hn::Set(floats, left.first[((row + i) * left.rowStep) + (k * left.columnStep)]);
                    tile[i][0] = hn::MulAdd(factor, low, tile[i][0]);
                    tile[i][1] = hn::MulAdd(factor, high, tile[i][1]);
                }
            }
            for (std::size_t i = 0; i < 8; ++i)
                hn::Store(tile[i / 2][i % 2], floats, corner + (i / 2 * columns) + (i % 2 * lanes));
        }
    }
}

/// `Width` numbers for each example of a lesson.
template <std::size_t Width>
struct alignas(64) Sheet {
    std::array<float, Lesson::size * Width> numbers;

    float* operator[](std::size_t example) { return &numbers[example * Width]; }
    void move(std::size_t from, std::size_t to) { std::copy_n((*this)[from], Width, (*this)[to]); }
};

template <std::size_t InputCount>
void forward(const FloatDense<InputCount>& layer, Sheet<InputCount>& in, Sheet<denseWidth>& out) {
    for (std::size_t example = 0; example < Lesson::size; ++example)
        std::ranges::copy(layer.biases, out[example]);
    multiplyAdd(out[0], {in[0], InputCount, 1}, layer.weights.data(), Lesson::size, InputCount, denseWidth);
}

void rectify(Sheet<denseWidth>& sheet) {
    for (std::size_t at = 0; at < sheet.numbers.size(); at += hn::Lanes(floats))
        hn::Store(hn::Clamp(hn::Load(floats, sheet[0] + at), hn::Zero(floats), hn::Set(floats, signalCeiling)), floats,
                  sheet[0] + at);
}

/// The `slope` where a clamp from 0 to `ceiling` let `value` through, and else 0.
HWY_INLINE Floats throughClamp(Floats slope, Floats value, float ceiling) {
    return hn::IfThenElseZero(hn::And(hn::Gt(value, hn::Zero(floats)), hn::Lt(value, hn::Set(floats, ceiling))), slope);
}

void unrectify(Sheet<denseWidth>& slopes, Sheet<denseWidth>& signals) {
    for (std::size_t at = 0; at < slopes.numbers.size(); at += hn::Lanes(floats))
        hn::Store(throughClamp(hn::Load(floats, slopes[0] + at), hn::Load(floats, signals[0] + at), signalCeiling),
                  floats, slopes[0] + at);
}

/// From the slopes of the first `count` examples' outputs, adds to the layer's gradient and finds their inputs' slopes.
template <std::size_t InputCount>
void backward(const FloatDense<InputCount>& transposed, FloatDense<InputCount>& gradient, Sheet<InputCount>& in,
              Sheet<denseWidth>& outSlopes, Sheet<InputCount>& inSlopes, std::size_t count) {
    multiplyAdd(gradient.weights.data(), {in[0], 1, InputCount}, outSlopes[0], InputCount, count, denseWidth);
    for (std::size_t example = 0; example < count; ++example)
        for (std::size_t output = 0; output < denseWidth; ++output)
            gradient.biases[output] += outSlopes[example][output];
    const std::size_t rows = (count + 3) / 4 * 4;
    std::fill_n(inSlopes[0], rows * InputCount, 0.0F);
    multiplyAdd(inSlopes[0], {outSlopes[0], denseWidth, 1}, transposed.weights.data(), rows, denseWidth, InputCount);
}

HWY_INLINE Floats clampedSum(const network::RowSum& sum, std::size_t at) {
    const Floats value = hn::ConvertTo(floats, hn::PromoteTo(ints, hn::Load(shorts, &sum.sums[at])));
    return hn::Clamp(hn::Mul(value, hn::Set(floats, 1 / rowUnit)), hn::Zero(floats), hn::Set(floats, 1));
}

constexpr std::size_t halfRow = rowWidth / 2;

HWY_INLINE void pack(const FloatRow& slopes, Gradient::SumSlopes& packed) {
    const auto half = [&](std::size_t at) HWY_ATTR {
        return hn::ShiftRight<16>(hn::BitCast(words, hn::Load(floats, &slopes.weights[at])));
    };
    for (std::size_t at = 0; at < halfRow; at += hn::Lanes(floats))
        hn::Store(hn::Or(hn::ShiftLeft<16>(half(at)), half(at + halfRow)), words, &packed.words[at]);
}

HWY_INLINE void addTo(float* sum, Floats term) {
    hn::Store(hn::Add(hn::Load(floats, sum), term), floats, sum);
}

/// One lesson's way through a network and back.
class Pass {
public:
    void goForward(const Lesson& lesson, std::span<const network::Row> rows, const FloatHead& head) {
        for (std::size_t example = 0; example < Lesson::size; ++example) {
            network::RowSum& sum = sums_[example];
            network::sumRows(sum, rows.data(), std::span(lesson.rows[example]).first(lesson.activeCount));
            for (std::size_t at = 0; at < productCount; at += hn::Lanes(floats))
                hn::Store(hn::Mul(clampedSum(sum, at), clampedSum(sum, at + productCount)), floats,
                          products_[example] + at);
        }
        forward(head.first, products_, first_);
        rectify(first_);
        forward(head.second, first_, second_);
        rectify(second_);
        forward(head.output, second_, logits_);
    }

    /// Moves the examples that count to the front.
    void mark(const Lesson& lesson, Random& random, Marks& marks) {
        kept_ = 0;
        float likelihood = 1;
        for (std::size_t example = 0; example < Lesson::size; ++example) {
            const auto errorOf = [&](std::size_t output) {
                const float chance = 1 / (1 + std::exp(-std::clamp(logits_[example][output], -30.0F, 30.0F)));
                return chance - lesson.targets[example][output];
            };
            const std::array errors{errorOf(0), errorOf(1)};
            const float worst = std::max(std::abs(errors[0]), std::abs(errors[1]));
            likelihood *= std::max((1 - std::abs(errors[0])) * (1 - std::abs(errors[1])), 1e-4F);
            if (example % 8 == 7) marks.loss -= std::log(std::exchange(likelihood, 1));
            marks.wrong += worst > 0.5F ? 1 : 0;

            const float chance = std::min(worst / lesson.tellingError, 1.0F);
            if (static_cast<float>(random.next() >> 40) >= chance * 0x1p24F) continue;
            std::fill_n(logitSlopes_[kept_], denseWidth, 0.0F);
            std::ranges::transform(errors, logitSlopes_[kept_], [&](float error) { return error / chance; });
            if (kept_ != example) {
                products_.move(example, kept_);
                first_.move(example, kept_);
                second_.move(example, kept_);
            }
            origins_[kept_++] = example;
        }
        marks.count += Lesson::size;
    }

    void goBack(const Lesson& lesson, const FloatHead& transposed, Gradient& gradient) {
        FloatHead& own = gradient.heads[lesson.head];
        backward(transposed.output, own.output, second_, logitSlopes_, secondSlopes_, kept_);
        unrectify(secondSlopes_, second_);
        backward(transposed.second, own.second, first_, secondSlopes_, firstSlopes_, kept_);
        unrectify(firstSlopes_, first_);
        backward(transposed.first, own.first, products_, firstSlopes_, productSlopes_, kept_);
        for (std::size_t example = 0; example < kept_; ++example) {
            const std::size_t origin = origins_[example];
            const auto number = static_cast<std::uint16_t>(gradient.sums.size());
            for (const std::size_t row : std::span(lesson.rows[origin]).first(lesson.activeCount))
                gradient.usesByBand[row / rowsPerBand].push_back(
                    {number, static_cast<std::uint16_t>(row % rowsPerBand)});
            pack(sumSlopes(sums_[origin], productSlopes_[example]), gradient.sums.emplace_back());
        }
    }

private:
    static FloatRow sumSlopes(const network::RowSum& sum, const float* productSlopes) {
        FloatRow slopes; // NOLINT(*-member-init): all are stored below
        for (std::size_t at = 0; at < productCount; at += hn::Lanes(floats)) {
            const Floats slope = hn::Load(floats, productSlopes + at);
            const Floats low = clampedSum(sum, at);
            const Floats high = clampedSum(sum, at + productCount);
            hn::Store(throughClamp(hn::Mul(slope, high), low, 1), floats, &slopes.weights[at]);
            hn::Store(throughClamp(hn::Mul(slope, low), high, 1), floats, &slopes.weights[at + productCount]);
        }
        return slopes;
    }

    std::array<network::RowSum, Lesson::size> sums_{};
    Sheet<productCount> products_{};
    Sheet<productCount> productSlopes_{};
    Sheet<denseWidth> first_{};
    Sheet<denseWidth> firstSlopes_{};
    Sheet<denseWidth> second_{};
    Sheet<denseWidth> secondSlopes_{};
    Sheet<denseWidth> logits_{};
    Sheet<denseWidth> logitSlopes_{};
    std::array<std::size_t, Lesson::size> origins_{};
    std::size_t kept_ = 0;
};

void study(const Lesson& lesson, const Pupil& pupil, Gradient& gradient, Random& random, Marks& marks) {
    thread_local const auto pass = std::make_unique<Pass>();
    pass->goForward(lesson, pupil.rows, pupil.heads[lesson.head]);
    pass->mark(lesson, random, marks);
    pass->goBack(lesson, pupil.transposedHeads[lesson.head], gradient);
}

void gatherBand(const Gradient& gradient, std::size_t band, Band& slopes) {
    for (const auto [example, row] : gradient.usesByBand[band]) {
        const std::uint32_t* const from = gradient.sums[example].words.data();
        float* const to = slopes[row].weights.data();
        for (std::size_t at = 0; at < halfRow; at += hn::Lanes(floats)) {
            const auto packed = hn::Load(words, from + at);
            addTo(to + at, hn::BitCast(floats, hn::And(packed, hn::Set(words, 0xffff0000U))));
            addTo(to + at + halfRow, hn::BitCast(floats, hn::ShiftLeft<16>(packed)));
        }
    }
}

void moveOnto(std::span<float> sums, float* terms) {
    for (std::size_t at = 0; at < sums.size(); at += hn::Lanes(floats)) {
        addTo(&sums[at], hn::Load(floats, terms + at));
        hn::Store(hn::Zero(floats), floats, terms + at);
    }
}

void descend(std::span<float> values, float* gradient, float* moments, float* squares, const Step& step) {
    const auto all = [](float number) HWY_ATTR { return hn::Set(floats, number); };
    // A moment never fades into the subnormal numbers, which are slow.
    const auto blend = [&](float* kept, Floats fresh, float memory) HWY_ATTR {
        const Floats blended =
            hn::MulAdd(hn::Load(floats, kept), all(memory), hn::MulAdd(fresh, all(1 - memory), all(1e-20F)));
        hn::Store(blended, floats, kept);
        return blended;
    };
    for (std::size_t at = 0; at < values.size(); at += hn::Lanes(floats)) {
        const Floats slope = hn::Load(floats, gradient + at);
        hn::Store(hn::Zero(floats), floats, gradient + at);
        const Floats moment = blend(moments + at, slope, Step::momentMemory);
        const Floats square = blend(squares + at, hn::Mul(slope, slope), Step::squareMemory);
        const Floats spread = hn::Sqrt(hn::MulAdd(square, all(step.squareScale), all(1e-4F)));
        const Floats decayed = hn::Mul(hn::Load(floats, &values[at]), all(1 - (step.rate * step.decay)));
        const Floats moved = hn::NegMulAdd(hn::Div(moment, spread), all(step.rate * step.momentScale), decayed);
        hn::Store(hn::Clamp(moved, all(-step.bound), all(step.bound)), floats, &values[at]);
    }
}

void roundRow(const FloatRow& values, network::Row& row) {
    for (std::size_t at = 0; at < rowWidth; at += hn::Lanes(floats)) {
        const Floats scaled = hn::Mul(hn::Load(floats, &values.weights[at]), hn::Set(floats, rowUnit));
        hn::Store(hn::DemoteTo(bytes, hn::NearestInt(scaled)), bytes, &row.weights[at]);
    }
}

} // namespace
} // namespace bagh::train::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bagh::train {

HWY_EXPORT(study);
HWY_EXPORT(gatherBand);
HWY_EXPORT(moveOnto);
HWY_EXPORT(descend);
HWY_EXPORT(roundRow);

void study(const Lesson& lesson, const Pupil& pupil, Gradient& gradient, Random& random, Marks& marks) {
    HWY_DYNAMIC_DISPATCH(study)(lesson, pupil, gradient, random, marks);
}

void gatherBand(const Gradient& gradient, std::size_t band, Band& slopes) {
    HWY_DYNAMIC_DISPATCH(gatherBand)(gradient, band, slopes);
}

void moveOnto(std::span<float> sums, float* terms) {
    HWY_DYNAMIC_DISPATCH(moveOnto)(sums, terms);
}

void descend(std::span<float> values, float* gradient, float* moments, float* squares, const Step& step) {
    HWY_DYNAMIC_DISPATCH(descend)(values, gradient, moments, squares, step);
}

void roundRow(const FloatRow& values, network::Row& row) {
    HWY_DYNAMIC_DISPATCH(roundRow)(values, row);
}

} // namespace bagh::train
#endif
