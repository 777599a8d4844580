#pragma once

#include "engine/support/result.hpp"

#include <doctest/doctest.h>

#include <string>
#include <string_view>

namespace bagh {

/// Checks that `result` is an error whose message holds `words`.
template <typename T>
void checkRefused(const Result<T>& result, std::string_view words) {
    const std::string message = result ? "(accepted)" : result.error().message;
    CHECK_MESSAGE(message.find(words) != std::string::npos, "expected \"", words, "\" in: ", message);
}

} // namespace bagh
