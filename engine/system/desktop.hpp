#pragma once

#include "engine/support/result.hpp"

#include <string>

namespace bagh {

/// Hands an address to the user's browser, and does not wait for it. The browser outlives this process.
Status openInBrowser(const std::string& address);

/// Whether a person started this program from its icon, in a window that will close with it.
[[nodiscard]] bool wasDoubleClicked();

} // namespace bagh
