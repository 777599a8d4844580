#include "engine/support/text_file.hpp"

#include "engine/support/text.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace bagh {

Result<std::string> readTextFile(const std::filesystem::path& path, std::size_t limitMiB) {
    const std::string name = quote(path.string(), 160);
    // Windows would say that permission is denied.
    if (std::error_code ignored; is_directory(path, ignored))
        return error("cannot read {}: {}", name, std::generic_category().message(EISDIR));
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::array<char, 1 << 14> chunk{};
    while (file) {
        file.read(chunk.data(), chunk.size());
        bytes.append(chunk.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > limitMiB * mebibyte) return error("{} is larger than the limit of {} MiB", name, limitMiB);
    }
    if (!file.eof()) return error("cannot read {}: {}", name, std::generic_category().message(errno));
    return decodeText(bytes);
}

} // namespace bagh
