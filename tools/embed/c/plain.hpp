#pragma once

// Between the engine's values and the plain structs of bagh.h.

#include "engine/game/game.hpp"
#include "engine/search/report.hpp"
#include "tools/embed/c/bagh.h"

namespace bagh::library {

[[nodiscard]] bagh_move plainMove(const Board& board, Move move);
[[nodiscard]] bagh_value plainValue(std::optional<Value> value);
[[nodiscard]] bagh_state plainState(const Game& game);

/// Throws a `Failure` over a number out of range.
[[nodiscard]] Limits limitsOf(const bagh_limits& limits);

/// Owns what a `bagh_report` points to.
class ReportStore {
public:
    /// Ends the life of the one before.
    [[nodiscard]] bagh_report keep(const Board& board, const Report& report);

private:
    std::vector<std::string> moves_;
    std::vector<bagh_line> lines_;
    std::string warning_;
};

} // namespace bagh::library
