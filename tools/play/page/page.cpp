#include "tools/play/page/page.hpp"

namespace bagh {

std::optional<std::string_view> pageFile(std::string_view name) {
    for (const EmbeddedFile& file : pageFiles())
        if (file.name == name) return file.bytes;
    return std::nullopt;
}

} // namespace bagh
