#pragma once

#include "tools/match/game_facts.hpp"

#include <span>

namespace bagh {

/// One thing that shapes a match's games.
struct MatchSetting {
    std::string name;
    std::string value;
};

/// For a tag. Records get passed around, so a value that is more than a number or a truth is kept only as a digest.
[[nodiscard]] std::string formatSettings(std::span<const MatchSetting> settings);

/// Gathers how two matches differ, as far as their games' tags tell.
class MatchDifferences {
public:
    /// The engines are compared too, if the games have the same ones of each match.
    void add(const GameFacts& there, const GameFacts& here);

    /// Such as "--seed (7 there, 8 here); engine 2's cmd". Empty if no difference shows.
    [[nodiscard]] std::string text() const;

private:
    void compare(const std::string& name, std::string_view there, std::string_view here);
    void compareLists(const std::string& prefix, std::span<const Tag> there, std::span<const Tag> here);

    std::vector<std::string> found_;
};

} // namespace bagh
