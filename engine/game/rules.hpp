#pragma once

#include "engine/game/board.hpp"
#include "engine/game/position.hpp"
#include "engine/support/result.hpp"

#include <array>
#include <memory>
#include <string>
#include <string_view>

namespace bagh {

inline constexpr int maxGoats = 64;
inline constexpr int maxQuietLimit = 10000;

/// Whether a tiger may jump again after a jump.
enum class Jumps : std::uint8_t { single, chain };

/// By the value of `Jumps`.
inline constexpr std::array<std::string_view, 2> jumpsNames{"single", "chain"};

/// A named game: a board, its pieces and the tigers' target.
struct Variant {
    std::string name;
    std::shared_ptr<const Board> board;
    PointSet tigers; ///< where they start
    int goats = 0;   ///< in all: those that are not in the herd start in hand
    int captures = 0;
    int tigersInHand = 0;
    PointSet herd; ///< where goats start
    Stacks stacks; ///< of the herd
    Side first = Side::goats;
    Jumps jumps = Jumps::single;

    [[nodiscard]] int herdSize() const { return herd.size() + stacks.buried(); }
};

/// Whether two variants differ in no more than their names and counts. A name proves nothing: a record may give any.
[[nodiscard]] bool sameSetUp(const Variant& a, const Variant& b);

enum class Repetition : std::uint8_t { draw, forbid, off };

/// By the value of `Repetition`.
inline constexpr std::array<std::string_view, 3> repetitionNames{"draw", "forbid", "off"};

/// What a player may change about a variant. Zero keeps the variant's own count, or means no quiet limit.
struct HouseRules {
    int goats = 0;
    int captures = 0;
    Repetition repetition = Repetition::draw;
    int quietLimit = 0;

    bool operator==(const HouseRules&) const = default;
};

/// Everything that decides how a game goes. Immutable, and cheap to copy.
class Rules {
public:
    /// Refuses fewer goats than the variant's herd has.
    [[nodiscard]] static Result<Rules> make(Variant variant, HouseRules house);

    /// For house rules that `make` would not refuse.
    explicit Rules(Variant variant, HouseRules house = {});

    /// The variant as it was defined, before any house rule.
    [[nodiscard]] const Variant& variant() const { return variant_; }
    [[nodiscard]] const Board& board() const { return *variant_.board; }

    /// Of a board with up to 32 points.
    [[nodiscard]] const NarrowBoard& narrowBoard() const { return *narrowBoard_; }

    template <typename Set>
    [[nodiscard]] const BoardGraph<Set>& graph() const {
        if constexpr (isNarrow<Set>)
            return narrowBoard();
        else
            return board();
    }

    /// In all, on the board or in hand.
    [[nodiscard]] int tigers() const { return variant_.tigers.size() + variant_.tigersInHand; }
    [[nodiscard]] int goats() const { return goats_; }
    [[nodiscard]] int captures() const { return captures_; }
    [[nodiscard]] bool hasChains() const { return variant_.jumps == Jumps::chain; }
    [[nodiscard]] bool hasStacks() const { return variant_.stacks.points().any(); }
    [[nodiscard]] Repetition repetition() const { return repetition_; }
    [[nodiscard]] int quietLimit() const { return quietLimit_; }

    [[nodiscard]] Position start() const;

    /// Whether the narrow form of the rules serves from this position on.
    [[nodiscard]] bool isNarrowFrom(const Position& position) const {
        return narrowBoard_ != nullptr && !hasChains() && position.tigersInHand == 0 &&
               position.stacks.points().empty();
    }

    /// Whether the pieces stand on points of their own, and are all accounted for.
    template <typename Set>
    [[nodiscard]] bool admits(const PositionOn<Set>& position) const {
        return (position.tigers & position.goats).empty() && (position.stacks.points() - position.goats).empty() &&
               (position.occupied() - graph<Set>().points()).empty() &&
               position.tigers.size() + position.tigersInHand == tigers() &&
               position.goatsOnBoard() + position.hand + position.captured == goats_;
    }

    template <typename Set>
    [[nodiscard]] bool targetReached(const PositionOn<Set>& position) const {
        return position.captured >= captures_;
    }

private:
    Variant variant_;
    const NarrowBoard* narrowBoard_;
    int goats_;
    int captures_;
    Repetition repetition_;
    int quietLimit_;
};

} // namespace bagh
