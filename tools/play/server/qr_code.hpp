#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bagh {

/// The QR code, as SVG, of a text in the percent-encoding of an address. Nothing for one that is too long to be a link.
[[nodiscard]] std::optional<std::string> drawQrCode(std::string_view encodedText);

} // namespace bagh
