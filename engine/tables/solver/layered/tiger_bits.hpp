#pragma once

#include "engine/tables/format/split.hpp"

#include <cstdint>
#include <vector>

namespace bagh::layered {

/// Gives each way to stand the tigers a bit in a word of 64, so that one operation treats all of them beside one set of
/// goats. Mirror images share a word. One tiger needs one word, of which a narrow board uses half.
class TigerBits {
public:
    static constexpr unsigned perWord = 64;

    struct Layout {
        PointSet tigers;
        std::uint32_t word = 0;
        std::uint32_t bit = 0;
    };

    explicit TigerBits(const Split& split);

    [[nodiscard]] std::size_t words() const { return words_.size(); }

    /// In the order of a block of the file.
    [[nodiscard]] std::span<const Layout> layouts() const { return layouts_; }

    [[nodiscard]] const Layout& find(PointSet tigers) const { return byRank_[rankAmong(tigers, points_)]; }

    /// By bit.
    [[nodiscard]] std::span<const PointSet> tigersOf(std::size_t word) const { return words_[word].tigers; }

    /// The bits of the layouts that leave room for these goats.
    [[nodiscard]] std::uint64_t beside(PointSet goats, std::size_t word) const {
        return (words_[word].used - words_[word].standingOn(goats)).bits();
    }

    /// A layout's place, by word and bit, among those that leave room for these goats.
    [[nodiscard]] std::size_t placeBeside(PointSet goats, std::size_t word, unsigned bit) const;

private:
    struct Word {
        std::vector<PointSet> tigers;
        PointSet used;
        PointMap<PointSet> standingOn;
    };

    PointSet points_;
    std::vector<Word> words_;
    std::vector<Layout> byRank_;
    std::vector<Layout> layouts_;
};

} // namespace bagh::layered
