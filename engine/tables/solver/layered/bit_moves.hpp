#pragma once

#include "engine/tables/solver/layered/shape.hpp"

#include <map>

namespace bagh::layered {

/// What the symmetries and the tigers' slides do to the bits of one of the `TigerBits`' words.
template <typename Word>
class BitMoves {
public:
    /// Sends the bits of a word to those of another.
    class Map {
    public:
        using Images = std::array<PointBits<Word>, PointBits<Word>::capacity>;

        explicit Map(const Images& images) : map_(images) {}
        [[nodiscard]] Word operator()(Word bits) const { return map_(PointBits<Word>(bits)).bits(); }

    private:
        PointMap<PointBits<Word>> map_;
    };

    /// From the layouts of a word to those of this one that are a slide away.
    struct Slides {
        std::size_t word = 0;
        Map map;
    };

    BitMoves(const Geometry& geometry, std::size_t word) {
        const std::span layouts = geometry.bits.tigersOf(word);
        for (const PointMap<PointSet>& symmetry : geometry.split.symmetries()) {
            typename Map::Images back{};
            Word& kept = kept_.emplace_back();
            for (unsigned bit = 0; bit < layouts.size(); ++bit) {
                const unsigned image = geometry.bits.find(symmetry(layouts[bit])).bit;
                back[image] = PointBits<Word>::of(bit);
                if (image == bit) kept |= back[image].bits();
            }
            undo_.emplace_back(back);
        }
        std::map<std::size_t, typename Map::Images> byWord;
        for (unsigned bit = 0; bit < layouts.size(); ++bit) {
            for (const Point from : layouts[bit]) {
                for (const Point to : geometry.rules().board().neighbours(from) - layouts[bit]) {
                    const auto& next = geometry.bits.find(layouts[bit] ^ PointSet::of(from) ^ PointSet::of(to));
                    byWord[next.word][next.bit] |= PointBits<Word>::of(bit);
                }
            }
        }
        slides_.reserve(byWord.size());
        for (const auto& [other, images] : byWord)
            slides_.push_back({other, Map(images)});
    }

    [[nodiscard]] const Map& undo(std::size_t symmetry) const { return undo_[symmetry]; }

    /// The layouts that a symmetry leaves as they are.
    [[nodiscard]] Word keptBy(std::size_t symmetry) const { return kept_[symmetry]; }

    [[nodiscard]] std::span<const Slides> slides() const { return slides_; }

private:
    std::vector<Map> undo_;
    std::vector<Word> kept_;
    std::vector<Slides> slides_;
};

} // namespace bagh::layered
