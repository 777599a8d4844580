#pragma once

#include <boost/dynamic_bitset.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace bagh {

/// Which nodes of a directed graph lead to which.
class Reach {
public:
    using Edge = std::pair<std::size_t, std::size_t>;

    Reach(std::size_t nodes, const std::vector<Edge>& edges) : reached_(nodes, boost::dynamic_bitset<>(nodes)) {
        for (const auto& [from, to] : edges)
            reached_[from].set(to);
        for (std::size_t via = 0; via < nodes; ++via) {
            reached_[via].set(via);
            for (auto& onward : reached_)
                if (onward.test(via)) onward |= reached_[via];
        }
        for (std::size_t node = 0; node < nodes; ++node) {
            std::size_t first = 0;
            while (!leads(node, first) || !leads(first, node))
                ++first;
            if (first == node) circles_.emplace_back();
            circleOf_.push_back(first == node ? circles_.size() - 1 : circleOf_[first]);
            circles_[circleOf_.back()].push_back(node);
        }
    }

    [[nodiscard]] bool leads(std::size_t from, std::size_t to) const { return reached_[from].test(to); }

    /// The largest sets of nodes that all lead to each other.
    [[nodiscard]] const std::vector<std::vector<std::size_t>>& circles() const { return circles_; }
    [[nodiscard]] std::size_t circleOf(std::size_t node) const { return circleOf_[node]; }

private:
    std::vector<boost::dynamic_bitset<>> reached_;
    std::vector<std::vector<std::size_t>> circles_;
    std::vector<std::size_t> circleOf_;
};

} // namespace bagh
