#include "tools/play/lobby/fields.hpp"

#include "protocol/views/json.hpp"

#include <algorithm>
#include <functional>

namespace bagh {
namespace {

constexpr int deepestNesting = 4;
constexpr int mostParts = 64; // keys and objects, which the parser takes quadratic time over
constexpr std::size_t longestIdentifier = 64;
constexpr std::string_view alphanumerics = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

void require(bool holds, std::string_view key) {
    if (!holds) throw Refusal("bad_field", {{"field", std::string(key)}});
}

} // namespace

Fields::Fields(std::string_view text) {
    int parts = 0;
    const auto modest = [&](int depth, Json::parse_event_t event, Json&) {
        parts += event == Json::parse_event_t::key || event == Json::parse_event_t::object_start ? 1 : 0;
        if (depth > deepestNesting || parts > mostParts) throw Refusal("bad_message");
        return true;
    };
    json_ = std::make_shared<const Json>(Json::parse(text, modest, false));
    if (!json_->is_object()) throw Refusal("bad_message");
}

bool Fields::has(std::string_view key) const {
    const auto found = json_->find(std::string(key));
    return found != json_->end() && !found->is_null();
}

const Json& Fields::at(std::string_view key) const {
    require(has(key), key);
    return json_->at(std::string(key));
}

std::string Fields::text(std::string_view key) const {
    require(at(key).is_string(), key);
    return at(key).get<std::string>();
}

std::string Fields::base64(std::string_view key) const {
    const std::string digits = std::string(alphanumerics) + "+/";
    std::string coded = text(key);
    coded.erase(coded.find_last_not_of('=') + 1);
    require(coded.size() % 4 != 1 && coded.find_first_not_of(digits) == std::string::npos, key);
    std::string bytes;
    for (std::size_t i = 1; i < coded.size(); ++i) {
        const std::size_t bits = digits.find(coded[i - 1]) << 6U | digits.find(coded[i]);
        if (i % 4 != 0) bytes += static_cast<char>(bits >> (6 - (2 * (i % 4))) & 0xFFU);
    }
    return bytes;
}

std::string Fields::identifier(std::string_view key, std::size_t least) const {
    std::string word = text(key);
    const auto fits = [](char c) { return alphanumerics.find(c) != std::string_view::npos || c == '-' || c == '_'; };
    require(word.size() >= least && word.size() <= longestIdentifier && std::ranges::all_of(word, fits), key);
    return word;
}

bool Fields::flag(std::string_view key) const {
    require(at(key).is_boolean(), key);
    return at(key).get<bool>();
}

std::int64_t Fields::number(std::string_view key, std::int64_t least, std::int64_t most) const {
    require(at(key).is_number_integer(), key);
    const auto value = at(key).get<std::int64_t>();
    require(value >= least && value <= most, key);
    return value;
}

std::vector<std::string> Fields::texts(std::string_view key) const {
    require(at(key).is_array() && std::all_of(at(key).begin(), at(key).end(), std::mem_fn(&Json::is_string)), key);
    return at(key).get<std::vector<std::string>>();
}

Fields Fields::object(std::string_view key) const {
    require(at(key).is_object(), key);
    return Fields(Handle(json_, &at(key)));
}

std::size_t Fields::indexOf(std::string_view key, std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text(key));
    require(found != names.end(), key);
    return static_cast<std::size_t>(found - names.begin());
}

} // namespace bagh
