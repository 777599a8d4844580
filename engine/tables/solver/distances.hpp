#pragma once

#include "engine/tables/format/distance_codec.hpp"
#include "engine/tables/format/parts.hpp"

namespace bagh {

/// The distance of every sliding position with the tigers to move, laid out part by part. All start as draws.
class Distances {
public:
    Distances(const Rules& rules, std::size_t layouts) : parts_(rules, 0) {
        for (std::size_t part = 0; part < parts_.count(); ++part)
            starts_.push_back(starts_.back() + parts_.size(part));
        pages_ = Pages(layouts * starts_.back() * sizeof(Distance));
    }

    [[nodiscard]] const Parts& parts() const { return parts_; }

    [[nodiscard]] std::span<Distance> part(std::size_t layout, std::size_t part) const {
        return pages_.as<Distance>().subspan((layout * starts_.back()) + starts_[part],
                                             starts_[part + 1] - starts_[part]);
    }

    void set(std::size_t layout, std::uint32_t index, int plies) const {
        part(layout, parts_.partOf(index))[parts_.rankOf(index)] = static_cast<Distance>(plies + 1);
    }

private:
    Parts parts_;
    std::vector<std::size_t> starts_{0};
    Pages pages_;
};

} // namespace bagh
