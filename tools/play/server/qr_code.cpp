#include "tools/play/server/qr_code.hpp"

#include <fmt/format.h>
#include <qrcodegen/qrcodegen.hpp>

#include <charconv>

namespace bagh {
namespace {

constexpr std::size_t longestLink = 256;

/// The blank modules around a code that readers need.
constexpr int quietZone = 4;

std::vector<std::uint8_t> percentDecoded(std::string_view text) {
    std::vector<std::uint8_t> bytes;
    while (!text.empty()) {
        auto byte = static_cast<std::uint8_t>(text.front());
        const bool isEscape = byte == '%' && text.size() >= 3;
        if (isEscape) std::from_chars(&text[1], &text[2] + 1, byte, 16);
        bytes.push_back(byte);
        text.remove_prefix(isEscape ? 3 : 1);
    }
    return bytes;
}

} // namespace

std::optional<std::string> drawQrCode(std::string_view encodedText) {
    const std::vector<std::uint8_t> link = percentDecoded(encodedText);
    if (link.size() > longestLink) return std::nullopt;
    const auto code = qrcodegen::QrCode::encodeBinary(link, qrcodegen::QrCode::Ecc::MEDIUM);
    std::string squares;
    for (int y = 0; y < code.getSize(); ++y)
        for (int x = 0; x < code.getSize(); ++x)
            if (code.getModule(x, y)) squares += fmt::format("M{},{}h1v1h-1z", x + quietZone, y + quietZone);
    return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" shape-rendering="crispEdges">)"
                       R"(<rect width="{0}" height="{0}" fill="#fff"/><path d="{1}"/></svg>)",
                       code.getSize() + (2 * quietZone), squares);
}

} // namespace bagh
