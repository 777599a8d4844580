#pragma once

// Between the engine's values and the plain structs of bagh.h.

#include "engine/game/game.hpp"
#include "engine/search/report.hpp"
#include "tools/embed/c/bagh.h"

#include <span>
#include <string>
#include <vector>

namespace bagh::library {

/// Leaves a text empty that does not fit.
[[nodiscard]] bagh_move plainMove(const Board& board, Move move);

/// Throws a `Failure` over such a text, which names the call to use `instead`.
void checkFits(const Board& board, Move move, std::string_view instead);

[[nodiscard]] bagh_value plainValue(std::optional<Value> value);

/// Throws a `Failure` if the FEN does not fit.
[[nodiscard]] bagh_state plainState(const Game& game);

/// Throws a `Failure` over a number out of range.
[[nodiscard]] Limits limitsOf(const bagh_limits& limits);

/// Owns what some `bagh_route`s point to.
class RouteStore {
public:
    /// Ends the life of those before. No move gives a route with no points.
    [[nodiscard]] std::span<const bagh_route> keep(const Board& board, std::span<const Move> moves);

private:
    struct Spelling {
        std::string text;
        std::vector<const char*> points;
        std::vector<const char*> taken;
    };

    std::vector<std::string> names_; ///< by point; a route may outlive its board
    std::vector<Spelling> spellings_;
    std::vector<bagh_route> routes_;
};

/// Owns what a `bagh_position` points to.
class PositionStore {
public:
    /// Ends the life of the one before.
    [[nodiscard]] bagh_position keep(const Game& game);

private:
    std::string fen_;
    std::string reason_;
    std::vector<std::string> names_;
    std::vector<bagh_point> points_;
};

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
