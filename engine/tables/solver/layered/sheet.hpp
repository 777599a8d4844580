#pragma once

#include "engine/system/file.hpp"
#include "engine/system/memory.hpp"
#include "engine/tables/solver/layered/score.hpp"
#include "engine/tables/solver/layered/shape.hpp"

#include <mutex>

namespace bagh::layered {

/// Room for a strip that is not in memory.
struct alignas(64) SpareStrip {
    std::array<Score, maxStride> scores;
};

/// The strips of a layer, in one or more copies each. Those that memory has no room for live in a file, and are checked
/// whenever they come back from it. Threads may work on different rows at once.
class Sheet {
public:
    /// A strip while it is worked on.
    struct Strip {
        std::span<Score> scores; ///< padding included
        std::size_t offset = 0;
        std::size_t number = 0;
    };

    /// `overflow` names the file, which is made only if it is needed, and goes with this object.
    Sheet(const Shape& shape, std::size_t copies, std::uint64_t mostBytes, std::filesystem::path overflow);
    Sheet(const Sheet&) = delete;
    Sheet& operator=(const Sheet&) = delete;
    ~Sheet();

    [[nodiscard]] std::size_t copies() const { return copies_; }
    [[nodiscard]] std::uint64_t bytesInMemory() const { return memory_.size_bytes(); }

    /// The first use of a strip, which fills it with `noMove`.
    [[nodiscard]] Strip begin(const Row& row, std::size_t strip, std::size_t copy, SpareStrip& spare) const;

    [[nodiscard]] Strip take(const Row& row, std::size_t strip, std::size_t copy, SpareStrip& spare) const {
        const Strip taken = locate(row, strip, copy, spare);
        if (!isInMemory(taken)) read(taken);
        return taken;
    }

    /// Must follow any change.
    void keep(const Strip& strip) {
        if (!isInMemory(strip)) write(strip);
    }

private:
    [[nodiscard]] Strip locate(const Row& row, std::size_t strip, std::size_t copy, SpareStrip& spare) const {
        const std::size_t stride = row.stride();
        const std::size_t within = (strip * copies_) + copy;
        const std::size_t offset = (row.scoresBefore * copies_) + (within * stride);
        return {offset + stride <= memory_.size() ? memory_.subspan(offset, stride)
                                                  : std::span(spare.scores).first(stride),
                offset, (row.stripsBefore * copies_) + within};
    }

    [[nodiscard]] bool isInMemory(const Strip& strip) const {
        return strip.offset + strip.scores.size() <= memory_.size();
    }

    [[nodiscard]] std::uint64_t placeInFile(const Strip& strip) const;
    [[nodiscard]] Status named(const Status& status) const;
    void read(const Strip& strip) const;
    void write(const Strip& strip);

    std::size_t copies_;
    Pages pages_;
    std::span<Score> memory_;
    std::filesystem::path path_;
    std::unique_ptr<File> file_;
    Pages checksums_; ///< by strip
    std::mutex writing_;
};

} // namespace bagh::layered
