#include "engine/tables/tables.hpp"

#include <cstdlib>

namespace bagh {

std::filesystem::path defaultTableFolder() {
    const char* const data = std::getenv("XDG_DATA_HOME");
    if (data != nullptr && std::filesystem::path(data).is_absolute()) return std::filesystem::path(data) / "bagh";
    const char* const home = std::getenv("HOME");
    return std::filesystem::path(home != nullptr ? home : ".") / ".local/share/bagh";
}

Result<std::shared_ptr<const Tables>> Tables::open(const std::filesystem::path&, const Rules&) {
    return std::shared_ptr<const Tables>();
}

const std::filesystem::path& Tables::path() const {
    static const std::filesystem::path none;
    return none;
}

std::uint64_t Tables::fileBytes() const {
    return 0;
}

Result<Value> Tables::probe(Position) const {
    return error("there are no tables");
}

Result<Valuation> Tables::probeMoves(Position) const {
    return error("there are no tables");
}

} // namespace bagh
