#include "tests/engine/tables/small_games.hpp"

#include "engine/game/catalog.hpp"
#include "engine/tables/format/table_file.hpp"

#include <stdexcept>

namespace bagh::test {
namespace {

template <typename T>
T orThrow(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    return *std::move(result);
}

} // namespace

Rules rulesOf(std::string_view variant, HouseRules house) {
    static const Catalog catalog = orThrow(Catalog::load(variantsFile));
    return Rules(orThrow(catalog.find(variant)), house);
}

SolvedGame::SolvedGame(Rules game, const SolveOptions& options)
    : rules(std::move(game)), census(orThrow(solve(rules, folder.path(), options))),
      name(findTableFile(folder.path(), rules).filename().string()), bytes(folder.read(name)) {}

void SolvedGame::forge(const std::function<void(std::vector<Bytes>& sections)>& change) const {
    const TableReader reader = orThrow(TableReader::open(folder.write(name, bytes), fingerprint(rules)));
    std::vector<Bytes> sections(reader.sectionCount());
    for (std::size_t section = 0; section < sections.size(); ++section)
        sections[section] = orThrow(reader.read(section));
    change(sections);

    TableWriter writer(orThrow(DraftFile::open(folder.path(name))), fingerprint(rules), reader.version());
    for (const Bytes& section : sections)
        orThrow(writer.add(section));
    orThrow(writer.finish());
}

std::vector<std::string> namesIn(const TempFolder& folder) {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
        names.push_back(entry.path().filename().string());
    std::ranges::sort(names);
    return names;
}

} // namespace bagh::test
