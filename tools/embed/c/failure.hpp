#pragma once

#include "engine/support/result.hpp"
#include "tools/embed/c/bagh.h"

#include <stdexcept>

namespace bagh::library {

/// Becomes a call's status and message at the edge of the library.
class Failure : public std::runtime_error {
public:
    Failure(bagh_status status, const Error& cause) : std::runtime_error(cause.message), status_(status) {}

    [[nodiscard]] bagh_status status() const { return status_; }

private:
    bagh_status status_;
};

template <typename T>
T valueOf(Result<T> result, bagh_status status = BAGH_ERROR_ARGUMENT) {
    if (!result) throw Failure(status, result.error());
    return *std::move(result);
}

} // namespace bagh::library
