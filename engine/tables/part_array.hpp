#pragma once

#include "engine/tables/format/parts.hpp"

namespace bagh {

/// An item for every live goat index of every layout of one hand, part by part. All start as zero.
template <typename Item>
class PartArray {
public:
    PartArray(const Rules& rules, int hand, std::size_t layouts) : parts_(rules, hand) {
        for (std::size_t part = 0; part < parts_.count(); ++part)
            starts_.push_back(starts_.back() + parts_.size(part));
        pages_ = Pages(layouts * starts_.back() * sizeof(Item));
    }

    [[nodiscard]] const Parts& parts() const { return parts_; }

    [[nodiscard]] std::span<Item> part(std::size_t layout, std::size_t part) const {
        return pages_.as<Item>().subspan((layout * starts_.back()) + starts_[part], starts_[part + 1] - starts_[part]);
    }

    [[nodiscard]] Item& at(std::size_t layout, std::uint32_t index) const {
        return part(layout, parts_.partOf(index))[parts_.rankOf(index)];
    }

private:
    Parts parts_;
    std::vector<std::size_t> starts_{0};
    Pages pages_;
};

} // namespace bagh
