#pragma once

#include "engine/support/bytes.hpp"
#include "engine/support/result.hpp"

#include <windows.h>

#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace bagh {

/// Owns an open file, pipe, event, process or job. Windows has two values for none, and both are taken.
class Handle {
public:
    Handle() = default;
    explicit Handle(HANDLE raw) : raw_(raw == INVALID_HANDLE_VALUE ? nullptr : raw) {}
    Handle(Handle&& other) noexcept : raw_(std::exchange(other.raw_, nullptr)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(raw_, other.raw_);
        return *this;
    }
    ~Handle() {
        if (isOpen()) CloseHandle(raw_);
    }

    [[nodiscard]] HANDLE raw() const { return raw_; }
    [[nodiscard]] bool isOpen() const { return raw_ != nullptr; }

private:
    HANDLE raw_ = nullptr;
};

/// Of the system call that has just failed. A cause that all systems share has the words that it has on the others.
[[nodiscard]] std::error_code lastFault();

/// Between UTF-8 and UTF-16. What is neither becomes U+FFFD.
[[nodiscard]] std::wstring widen(std::string_view text);
[[nodiscard]] std::string narrow(std::wstring_view text);

/// Empty if it is not set.
[[nodiscard]] std::wstring environmentValue(const wchar_t* name);

/// The most that one call is asked to read or write.
inline constexpr std::size_t mostBytesPerCall = 1 << 24;

/// As an offset to write at, wherever the file ends by then.
inline constexpr std::uint64_t endOfFile = ~std::uint64_t{0};

/// How `ReadFile` and its kin are told an offset.
[[nodiscard]] OVERLAPPED placeAt(std::uint64_t offset);

/// Writes at `offset`, or else where the handle stands, until all is written.
[[nodiscard]] std::error_code writeAll(HANDLE handle, ByteView bytes, std::optional<std::uint64_t> offset = {});

} // namespace bagh
