#pragma once

#include "engine/game/moves.hpp"
#include "engine/support/result.hpp"
#include "engine/tables/value.hpp"

#include <filesystem>
#include <memory>
#include <vector>

namespace bagh {

class Store;
enum class TableVersion : std::uint8_t;

struct MoveValue {
    Move move;
    Value value; ///< for the side that makes the move
};

/// A position's value, and that of each of its moves in the order of `generateMoves`.
struct Valuation {
    Value value;
    std::vector<MoveValue> moves;
};

/// The exact value of every position of one game. Any number of threads may probe at once.
class Tables {
public:
    /// The tables for these rules in `folder`: null if there are none, an error if the file is not sound.
    [[nodiscard]] static Result<std::shared_ptr<const Tables>> open(const std::filesystem::path& folder,
                                                                    const Rules& rules);

    Tables(std::filesystem::path path, Rules rules, std::unique_ptr<Store> store);
    Tables(const Tables&) = delete;
    Tables& operator=(const Tables&) = delete;
    ~Tables();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] TableVersion version() const;
    [[nodiscard]] std::uint64_t fileBytes() const;

    /// Fails, rather than guess, if the part of the file that it needs is damaged.
    [[nodiscard]] Result<Value> probe(Position position) const;
    [[nodiscard]] Result<Valuation> probeMoves(Position position) const;

    /// Lets the disk start on all that the values of a position's moves need, so that the reads overlap.
    void expect(Position position) const;

    /// The same tables, but keeping up to this much of them decoded, for work that asks about millions of positions.
    [[nodiscard]] Result<std::shared_ptr<const Tables>> withCache(std::size_t bytes) const;

    /// Reads the whole file, and compares it with its checksums.
    [[nodiscard]] Status checkBytes() const;

private:
    [[nodiscard]] Result<Value> probeTigers(Position position) const;
    void expectAfter(const Position& position, const MoveList& moves) const;

    std::filesystem::path path_;
    Rules rules_;
    std::unique_ptr<Store> store_;
};

} // namespace bagh
