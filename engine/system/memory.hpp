#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

namespace bagh {

/// Zeroed memory straight from the operating system, in huge pages where it offers them.
class Pages {
public:
    Pages() = default;

    /// Throws `std::bad_alloc` if the memory is not there.
    explicit Pages(std::size_t bytes);

    Pages(Pages&& other) noexcept : bytes_(std::exchange(other.bytes_, {})) {}
    Pages& operator=(Pages&& other) noexcept {
        std::swap(bytes_, other.bytes_);
        return *this;
    }
    Pages(const Pages&) = delete;
    Pages& operator=(const Pages&) = delete;
    ~Pages();

    template <typename T>
        requires std::is_trivially_copyable_v<T>
    [[nodiscard]] std::span<T> as() const {
        return {reinterpret_cast<T*>(bytes_.data()), bytes_.size() / sizeof(T)};
    }

private:
    std::span<std::byte> bytes_;
};

/// The memory that this process could take without swapping or meeting a container's limit.
[[nodiscard]] std::uint64_t availableMemory();

} // namespace bagh
