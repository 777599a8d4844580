#pragma once

#include <string_view>

namespace bagh {

/// A file that the build has copied into the program. `embed_files` in embed.cmake writes lists of them.
struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

} // namespace bagh
