// The module has no files, so these stand in for the code that reads tables, and keep it out of the download.

#include "engine/tables/tables.hpp"

namespace bagh {

Result<std::shared_ptr<const Tables>> Tables::open(const std::filesystem::path&, const Rules&) {
    return std::shared_ptr<const Tables>();
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): the header declares them
Result<Value> Tables::probe(Position) const {
    return error("this build has no tables");
}

Result<Valuation> Tables::probeMoves(Position position) const {
    return probe(position).error();
}

void Tables::expect(Position) const {}
// NOLINTEND(readability-convert-member-functions-to-static)

} // namespace bagh
