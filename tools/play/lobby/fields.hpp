#pragma once

#include "tools/play/lobby/phrase.hpp"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <span>

namespace bagh {

using Json = nlohmann::ordered_json;

/// A JSON object from outside, read field by field. Whatever is missing or wrong throws a `Refusal` that names it.
class Fields {
public:
    /// Refuses, in time that grows with its length alone, a text with more keys or depth than any message has.
    explicit Fields(std::string_view text);

    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] std::string text(std::string_view key) const;
    [[nodiscard]] std::string text(std::string_view key, const char* usual) const {
        return has(key) ? text(key) : usual;
    }
    [[nodiscard]] std::string base64(std::string_view key) const;

    /// A token or key that the client has made up: from `least` to 64 letters, digits, `-` and `_`.
    [[nodiscard]] std::string identifier(std::string_view key, std::size_t least) const;

    [[nodiscard]] bool flag(std::string_view key) const;
    [[nodiscard]] std::int64_t number(std::string_view key, std::int64_t least, std::int64_t most) const;
    [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;
    [[nodiscard]] Fields object(std::string_view key) const;

    /// One of the `names`, which are listed by the value of `T`.
    template <typename T>
    [[nodiscard]] T choice(std::string_view key, std::span<const std::string_view> names) const {
        return static_cast<T>(indexOf(key, names));
    }

private:
    using Handle = std::shared_ptr<const Json>;

    explicit Fields(Handle json) : json_(std::move(json)) {}

    [[nodiscard]] const Json& at(std::string_view key) const;
    [[nodiscard]] std::size_t indexOf(std::string_view key, std::span<const std::string_view> names) const;

    Handle json_;
};

} // namespace bagh
