#pragma once

#include "engine/record/record.hpp"
#include "tools/embed/python/native/shared_rules.hpp"

namespace bagh::python {

/// Python's `Game`. It keeps the comments and side lines of a record, as far as the moves reach that they belong to.
class KeptGame {
public:
    KeptGame(std::shared_ptr<SharedRules> rules, Record record)
        : rules_(std::move(rules)), record_(std::move(record)) {}
    KeptGame(std::shared_ptr<SharedRules> rules, Game game) : KeptGame(std::move(rules), Record{std::move(game)}) {}

    [[nodiscard]] const std::shared_ptr<SharedRules>& rules() const { return rules_; }
    [[nodiscard]] const Record& record() const { return record_; }
    [[nodiscard]] const Game& game() const { return record_.game; }
    [[nodiscard]] const MoveList& legalMoves();

    /// By the rules, or else as it was stated.
    [[nodiscard]] GameOutcome outcome();

    /// The legal move that a `Move` or a text stands for. Raises if there is none.
    [[nodiscard]] Move legalMove(nb::handle move);

    void play(Move move);
    Move undo();

    /// Holds until the next change.
    void adjudicate(GameOutcome outcome);

    /// Whether the tag is one that it was read with, and tells of an ending that has changed since.
    [[nodiscard]] bool isOutdated(const Tag& tag) const;

private:
    std::shared_ptr<SharedRules> rules_;
    Record record_;
    std::optional<MoveList> legal_;
    bool changed_ = false;
};

} // namespace bagh::python
