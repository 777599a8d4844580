#pragma once

#include "engine/record/rule_tags.hpp"
#include "tools/embed/python/native/actions.hpp"
#include "tools/embed/python/native/binding.hpp"

namespace bagh::python {

/// Python's `Move`.
struct NamedMove {
    std::vector<std::string> route;
    std::vector<std::string> taken;
    std::shared_ptr<const Board> board; ///< null in one that was unpickled, which then goes by its name alone
    Move move;

    [[nodiscard]] std::string name() const { return fmt::to_string(fmt::join(route, "")); }
};

using MoveObject = nb::typed<nb::object, NamedMove>;
using MoveObjects = nb::typed<nb::list, NamedMove>;

/// Rules, and all that their games share. It holds Python's objects, so make it and drop it with the GIL.
class SharedRules {
public:
    explicit SharedRules(RecordDefaults defaults);

    /// Of the rules that a record has stated.
    [[nodiscard]] static std::shared_ptr<SharedRules> of(const Rules& rules);

    /// A text that is the same for rules that are.
    [[nodiscard]] static std::string keyOf(const Rules& rules);

    [[nodiscard]] const RecordDefaults& defaults() const { return defaults_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Actions& actions() const { return actions_; }
    [[nodiscard]] const std::string& key() const { return key_; }

    /// Each move but a chain is made only once, which is what makes a list of them quick.
    [[nodiscard]] nb::object objectOf(Move move);
    [[nodiscard]] MoveObjects objectsOf(std::span<const Move> moves);

private:
    RecordDefaults defaults_;
    Rules rules_;
    Actions actions_;
    std::string key_;
    std::vector<nb::object> moves_; ///< by action
};

template <typename Points>
[[nodiscard]] std::vector<std::string> namesOf(const Board& board, const Points& points) {
    std::vector<std::string> names;
    names.reserve(static_cast<std::size_t>(points.size()));
    for (const Point point : points)
        names.push_back(board.name(point));
    return names;
}

} // namespace bagh::python
