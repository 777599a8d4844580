#include "tests/harness/temp_folder.hpp"

#include <fstream>
#include <random>
#include <sstream>

namespace bagh::test {

namespace fs = std::filesystem;

TempFolder::TempFolder() {
    while (path_.empty() || !fs::create_directory(path_))
        path_ = fs::canonical(fs::temp_directory_path()) / ("bagh बाघ " + std::to_string(std::random_device()()));
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string TempFolder::path(std::string_view name) const {
    return (name.empty() ? fs::path(path_) : path_ / name).make_preferred().string();
}

std::string TempFolder::write(std::string_view name, std::string_view bytes) const {
    std::ofstream file(path(name), std::ios::binary);
    if (!(file << bytes << std::flush)) throw std::runtime_error("cannot write " + path(name));
    return path(name);
}

std::string TempFolder::read(std::string_view name) const {
    const std::ifstream file(path(name), std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path(name));
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

} // namespace bagh::test
