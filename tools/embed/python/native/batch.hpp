#pragma once

#include "engine/support/random.hpp"
#include "tools/embed/python/native/rollout.hpp"

#include <span>

namespace bagh::python {

/// Many games under one set of rules, which each take one action at a time.
class Batch {
public:
    /// Arrays with a row for each game.
    struct Output {
        std::span<std::int8_t> observations;
        std::span<bool> masks;
        std::span<std::int8_t> sides;
        std::span<float> rewards; ///< for the side that has just acted
        std::span<bool> done;
        std::span<bool> truncated;
    };

    /// The rows take the `starts` in turn, none of which is over. A game is cut off `maxPlies` later, unless that is 0.
    Batch(std::vector<Game> starts, std::size_t size, std::size_t maxPlies, std::uint64_t seed);
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;

    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    [[nodiscard]] const Actions& actions() const { return actions_; }

    /// Without a chain that is under way.
    [[nodiscard]] const Game& game(std::size_t row) { return rows_[row].game(); }

    /// Writes the games as they stand, with no reward and none done.
    void show(const Output& output) const;

    /// A game that ends goes back to its start. If any action is illegal, nothing changes.
    Status step(std::span<const std::int64_t> chosen, const Output& output);

    void chooseAtRandom(std::span<std::int64_t> chosen);

private:
    void showRow(std::size_t index, const Output& output) const;

    Actions actions_;
    std::vector<Game> starts_;
    std::vector<Rollout> rows_;
    std::size_t maxPlies_;
    Random random_;
};

} // namespace bagh::python
