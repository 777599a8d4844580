#pragma once

#include "engine/support/bytes.hpp"

#include <unistd.h>

#include <cerrno>
#include <optional>
#include <system_error>
#include <utility>

namespace bagh {

/// Owns an open file or one end of a pipe.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (isOpen()) close(number_);
    }

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool isOpen() const { return number_ >= 0; }

private:
    int number_ = -1;
};

/// Of the system call that has just failed.
[[nodiscard]] inline std::error_code lastFault() {
    return {errno, std::generic_category()};
}

/// Writes at `offset`, or else where the descriptor stands, until all is written.
[[nodiscard]] std::error_code writeAll(int descriptor, ByteView bytes, std::optional<std::uint64_t> offset = {});

} // namespace bagh
