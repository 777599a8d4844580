#include "engine/tables/layer.hpp"

#include "engine/game/moves.hpp"
#include "engine/game/symmetry.hpp"
#include "engine/support/parallel.hpp"
#include "engine/tables/cube_store.hpp"
#include "engine/tables/format/distance_codec.hpp"
#include "engine/tables/row_store.hpp"

#include <cmath>

namespace bagh {

class Layer::Verdicts {
public:
    Verdicts() = default;
    Verdicts(const Verdicts&) = delete;
    Verdicts& operator=(const Verdicts&) = delete;
    virtual ~Verdicts() = default;

    virtual Status load(TableReader reader, const Rules& rules, unsigned threads) = 0;
    [[nodiscard]] virtual Verdict forTigers(const Position& position) const = 0;
};

namespace {

/// Each block is read once.
constexpr std::size_t noCache = 0;

class CubeVerdicts final : public Layer::Verdicts {
public:
    CubeVerdicts(const Rules& rules, Hands hands)
        : hands_(hands), rules_(stageRules(rules, hands.tigers)), layouts_(rules_.narrowBoard(), rules_.tigers()),
          verdicts_(rules_, hands.goats, layouts_.size()), indexers_(layouts_.size()) {}

    Status load(TableReader reader, const Rules& rules, unsigned threads) override {
        const auto store = CubeStore::open(std::move(reader), rules, noCache);
        if (!store) return store.error();
        return tryEachInParallel(layouts_.size(), threads, [&](std::size_t layout) -> Status {
            const auto order = (*store)->unpack(hands_, layout, verdicts_);
            if (!order) return order.error();
            indexers_[layout] = order->indexer(rules.narrowBoard().points() - layouts_[layout]);
            return {};
        });
    }

    [[nodiscard]] Verdict forTigers(const Position& position) const override {
        if (rules_.targetReached(position)) return Verdict::win;
        const Layouts::Match match = layouts_.find(NarrowSet(position.tigers));
        const NarrowPosition image = transformed(withinStage(position), match.symmetry);
        const auto stored = [&](NarrowPosition own) {
            return verdicts_.at(match.layout, indexers_[match.layout](own.goats).bits());
        };
        if (image.side == Side::tigers) return stored(image);
        Verdict least = Verdict::win;
        for (const NarrowMove move : generateMoves(rules_, image))
            least = std::min(least, stored(image.after(move)));
        return least;
    }

private:
    Hands hands_;
    Rules rules_; ///< of its stage
    Layouts layouts_;
    PartArray<Verdict> verdicts_;
    std::vector<NarrowMap> indexers_;
};

class RowVerdicts final : public Layer::Verdicts {
public:
    static constexpr std::size_t perByte = 4;

    Status load(TableReader reader, const Rules& rules, unsigned threads) override {
        auto opened = RowStore::open(std::move(reader), rules, noCache);
        if (!opened) return opened.error();
        store_ = *std::move(opened);
        const Split& split = store_->split();
        std::vector<std::size_t> sizes{0};
        for (int goats = fewestGoats(rules); goats <= rules.goats(); ++goats)
            for (int high = split.fewestHigh(goats); high <= split.mostHigh(goats); ++high)
                sizes.resize(sizes.size() + split.highSets(high).size(), split.blockSize(goats, high));
        blocks_.resize(sizes.size());
        return tryEachInParallel(sizes.size() - 1, threads,
                                 [&](std::size_t row) { return loadBlock(row + 1, sizes[row + 1]); });
    }

    [[nodiscard]] Verdict forTigers(const Position& position) const override {
        const Split& split = store_->split();
        if (split.rules().targetReached(position)) return Verdict::win;
        const bool goatsMove = position.side == Side::goats;
        if (!goatsMove && position.tigersInHand == 0) {
            const Split::Address at = split.locate(position.tigers, position.goats);
            return static_cast<Verdict>(blocks_[at.section][at.index / perByte] >> shiftOf(at.index) & 3);
        }
        const Verdict worst = goatsMove ? Verdict::win : Verdict::loss;
        Verdict best = worst;
        for (const Move move : generateMoves(split.rules(), position)) {
            if (const Verdict next = forTigers(position.after(move)); next != worst) best = next;
            if (best == reversed(worst)) break;
        }
        return best;
    }

private:
    static constexpr std::size_t shiftOf(std::size_t index) { return 2 * (index % perByte); }

    Status loadBlock(std::size_t section, std::size_t size) {
        const auto distances = store_->decode(section, size);
        if (!distances) return distances.error();
        // There are tens of billions, so both loops are of a kind that the compiler makes vectors of.
        Bytes packed((size + perByte - 1) / perByte);
        Bytes verdicts(packed.size() * perByte);
        // Where there are no high bytes, the low ones stand in for them, which changes no verdict.
        const ByteView low = ByteView(*distances).first(size);
        std::ranges::transform(low, ByteView(*distances).last(size), verdicts.begin(), [](auto lowByte, auto highByte) {
            return static_cast<std::uint8_t>(verdictOf(static_cast<Distance>(lowByte | highByte << 8)));
        });
        for (const std::uint8_t* four = verdicts.data(); std::uint8_t& byte : packed) {
            byte = static_cast<std::uint8_t>(four[0] | four[1] << shiftOf(1) | four[2] << shiftOf(2) |
                                             four[3] << shiftOf(3));
            four += perByte;
        }
        blocks_[section] = std::move(packed);
        return {};
    }

    std::unique_ptr<RowStore> store_;
    std::vector<Bytes> blocks_; ///< by section
};

} // namespace

double Layer::mostBytes(const Rules& rules, TableVersion version) {
    const int free = rules.board().points().size() - rules.tigers();
    const double layouts = static_cast<double>(binomial(free + rules.tigers(), rules.tigers())) /
                           static_cast<double>(rules.board().symmetries().size());
    if (version == TableVersion::cubes) return std::ldexp(layouts, free);
    double herds = 0;
    for (int goats = fewestGoats(rules); goats <= rules.goats(); ++goats)
        herds += static_cast<double>(binomial(free, goats));
    return layouts * herds / RowVerdicts::perByte;
}

Result<Layer> Layer::load(const std::filesystem::path& file, const Rules& rules, Hands hands, unsigned threads) {
    auto reader = TableReader::open(file, fingerprint(rules));
    if (!reader) return reader.error();
    std::shared_ptr<Verdicts> verdicts;
    if (reader->version() == TableVersion::rows && hands.goats == 0) verdicts = std::make_shared<RowVerdicts>();
    if (reader->version() == TableVersion::cubes && rules.board().narrow() != nullptr)
        verdicts = std::make_shared<CubeVerdicts>(rules, hands);
    if (!verdicts) return error("it was made for other rules");
    if (const Status loaded = verdicts->load(*std::move(reader), rules, threads); !loaded) return loaded.error();
    return Layer(std::move(verdicts));
}

Verdict Layer::forTigers(const Position& position) const {
    return verdicts_->forTigers(position);
}

} // namespace bagh
