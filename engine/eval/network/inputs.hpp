#pragma once

#include "engine/game/layouts.hpp"
#include "engine/game/rules.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace bagh::network {

/// The goats that are left when the tigers have just won. With the same surplus, a position means the same whatever
/// the goats and the capture target were at the start.
[[nodiscard]] inline int surplusOf(const Rules& rules) {
    return std::max(rules.goats() - rules.captures(), 0);
}

/// What a network must have in common with a game, besides the board.
struct Pack {
    int tigers = 0;
    int placed = 0; ///< of those, the ones that start in hand
    Jumps jumps = Jumps::single;

    [[nodiscard]] static Pack of(const Rules& rules) {
        return {rules.tigers(), rules.variant().tigersInHand, rules.variant().jumps};
    }

    bool operator==(const Pack&) const = default;
};

/// What a network judges.
enum class Purpose : std::uint8_t {
    usual, ///< a board by itself
    ban,   ///< under the ban on repetition, also the room that each side has left
    siege, ///< how likely sound goats are to win a drawn game against a fair search
};

/// What a network for the ban is told of a game's history: a row in each of these groups. room.hpp measures it.
inline constexpr std::array<std::size_t, 6> roomGroupSizes{64, 64, 96, 80, 32, 32};
using Room = std::array<std::uint8_t, roomGroupSizes.size()>;

/// The rows of a network's first layer that a position sums: one for each patch, one for the tigers' layout, those of
/// the room if it has any, and one for the counts and the side to move. The rest are 0.
using ActiveRows = std::array<std::uint16_t, 32>;

/// What a network looks at, as its file states it.
struct InputPlan {
    static constexpr int maxPatchSize = 6;
    static constexpr std::uint64_t maxTigerSets = 40000;

    Pack pack;
    Purpose purpose = Purpose::usual;
    int mostHand = 0;
    int mostNeeded = 0;   ///< captures still needed
    int leastSurplus = 0; ///< of the games that it was trained on
    int mostSurplus = 0;
    std::vector<PointSet> patches; ///< each way to fill one has its own row

    [[nodiscard]] std::size_t roomGroups() const { return purpose == Purpose::ban ? roomGroupSizes.size() : 0; }
    [[nodiscard]] std::size_t maxPatches() const { return ActiveRows().size() - roomGroups() - 2; }

    bool operator==(const InputPlan&) const = default;
};

/// Turns positions into rows. On a narrow board a position is first mirrored onto its tigers' layout, so that a
/// network need not learn each mirror image. On a wide one, each way for the tigers to stand is a layout.
class Inputs {
public:
    static constexpr std::size_t maxRows = 65536;

    struct Image {
        PointSet goats;
        std::size_t layout = 0;
        int hand = 0;
        Side side = Side::goats;
    };

    Inputs(std::shared_ptr<const Board> board, InputPlan plan);

    [[nodiscard]] const Board& board() const { return *board_; }
    [[nodiscard]] const InputPlan& plan() const { return plan_; }
    [[nodiscard]] std::size_t activeCount() const { return plan_.patches.size() + plan_.roomGroups() + 2; }
    [[nodiscard]] std::size_t rowCount() const { return rowCount_; }

    /// The first row of a patch. The others count its points in base 3, the lowest first: 1 for a goat, 2 for a tiger.
    [[nodiscard]] std::size_t firstRow(std::size_t patch) const { return firstRows_[patch]; }

    template <typename Set>
    [[nodiscard]] Image mirror(const PositionOn<Set>& position) const {
        Image image = mirror(PointSet(position.tigers), PointSet(position.goats));
        image.hand = position.hand;
        image.side = position.side;
        return image;
    }

    /// Counts past the plan's are read as its largest.
    [[nodiscard]] ActiveRows read(const Image& image, int capturesNeeded, const Room& room = {}) const;

private:
    [[nodiscard]] Image mirror(PointSet tigers, PointSet goats) const;
    [[nodiscard]] std::vector<PointSet> listLayouts() const;

    std::shared_ptr<const Board> board_;
    InputPlan plan_;
    std::optional<Layouts> layouts_;
    ActiveRows firstRows_{};
    std::size_t rowCount_ = 0;

    /// By a byte's place in a set of goats, then its bits: how far they advance each patch's row.
    std::vector<std::array<ActiveRows, 256>> goatSteps_;

    /// By layout: the rows of a board with no goats.
    std::vector<ActiveRows> layoutRows_;
};

} // namespace bagh::network
