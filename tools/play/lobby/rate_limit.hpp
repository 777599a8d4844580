#pragma once

#include <cstddef>
#include <cstdint>

namespace bagh {

/// Counts how often something is done within a span of seconds that begins when it is first done.
class Ration {
public:
    Ration(std::size_t most, std::int64_t seconds) : most_(most), seconds_(seconds) {}

    [[nodiscard]] bool isFresh(std::int64_t now) const {
        return used_ == 0 || now < since_ || now >= since_ + seconds_;
    }
    [[nodiscard]] bool isSpent(std::int64_t now) const { return !isFresh(now) && used_ >= most_; }

    void use(std::int64_t now) {
        if (isFresh(now)) {
            since_ = now;
            used_ = 0;
        }
        ++used_;
    }

private:
    std::size_t most_;
    std::int64_t seconds_;
    std::int64_t since_ = 0;
    std::size_t used_ = 0;
};

} // namespace bagh
