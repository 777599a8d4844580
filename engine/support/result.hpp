#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h> // for all who word an error: since fmt 11, `fmt::join` is here

#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace bagh {

/// What a front end needs to word an error in another language.
struct Cause {
    std::string_view code; ///< a literal; empty if there is only the message
    std::string subject;   ///< the text at fault
    std::size_t line = 0;
};

/// Why something was refused, in one line that names the cause.
struct Error {
    std::string message;
    Cause cause;

    [[nodiscard]] Error because(Cause given) const { return {message, std::move(given)}; }
};

template <typename... Args>
[[nodiscard]] Error error(fmt::format_string<Args...> format, Args&&... args) {
    return {fmt::format(format, std::forward<Args>(args)...)};
}

/// A value, or the error that stands in its place.
template <typename T>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }

    T& operator*() & { return std::get<0>(state_); }
    const T& operator*() const& { return std::get<0>(state_); }
    T operator*() && { return std::get<0>(std::move(state_)); }
    T* operator->() { return &std::get<0>(state_); }
    const T* operator->() const { return &std::get<0>(state_); }

    [[nodiscard]] const Error& error() const { return std::get<1>(state_); }

private:
    std::variant<T, Error> state_;
};

/// Success (`return {};`) or an error.
using Status = Result<std::monostate>;

} // namespace bagh
