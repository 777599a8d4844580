#include "engine/tables/solver/layered/work_folder.hpp"

#include "engine/support/compression.hpp"
#include "engine/support/text.hpp"
#include "engine/tables/solver/layered/score.hpp"

namespace bagh::layered {
namespace {

/// Raise it with any change to these files, so that those of an older program are made again.
constexpr std::uint64_t workVersion = 1;

std::string_view partName(WorkFolder::Part part) {
    return part == WorkFolder::Part::values ? "values" : "landings";
}

} // namespace

WorkFolder::WorkFolder(const Geometry& geometry, std::filesystem::path path)
    : geometry_(geometry), path_(std::move(path)) {
    orFault(makeFolder(path_));
}

WorkFolder::~WorkFolder() {
    if (std::error_code ignored; !std::filesystem::is_symlink(path_, ignored)) std::filesystem::remove(path_, ignored);
}

std::filesystem::path WorkFolder::pathOf(Part part, int goats) const {
    return path_ / fmt::format("{}-goats.{}", goats, partName(part));
}

std::filesystem::path WorkFolder::overflow(Part part) const {
    return path_ / fmt::format("overflow.{}", partName(part));
}

std::uint64_t WorkFolder::fingerprintOf(Part part, int goats) const {
    Bytes facts{static_cast<std::uint8_t>(part), static_cast<std::uint8_t>(goats)};
    for (const std::uint64_t fact : {workVersion, geometry_.split.low().bits(), fingerprint(geometry_.rules())})
        appendNumber(facts, fact);
    return checksum(facts);
}

Result<TableReader> WorkFolder::tryOpen(Part part, int goats) const {
    auto reader = TableReader::open(pathOf(part, goats), fingerprintOf(part, goats));
    if (reader && reader->sectionCount() != geometry_.split.rowCount(goats) + (part == Part::values ? 1 : 0))
        return error("its index is damaged");
    return reader;
}

bool WorkFolder::hasSound(Part part, int goats) const {
    const auto reader = tryOpen(part, goats);
    return reader && reader->check();
}

TableReader WorkFolder::open(Part part, int goats) const {
    auto reader = tryOpen(part, goats);
    if (!reader)
        throw Fault(fmt::format("cannot use {}: {}", quote(pathOf(part, goats).string(), 200), reader.error().message));
    return *std::move(reader);
}

TableWriter WorkFolder::create(Part part, int goats) const {
    return {orFault(DraftFile::open(pathOf(part, goats))), fingerprintOf(part, goats), TableVersion::rows};
}

void WorkFolder::remove(Part part, int goats) const {
    std::error_code ignored;
    std::filesystem::remove(pathOf(part, goats), ignored);
    std::filesystem::remove(pathOf(part, goats) += ".partial", ignored);
}

void WorkFolder::clear() const {
    for (const Part part : {Part::values, Part::landings}) {
        for (int goats = fewestGoats(geometry_.rules()); goats <= geometry_.rules().goats(); ++goats)
            remove(part, goats);
        std::error_code ignored;
        std::filesystem::remove(overflow(part), ignored);
    }
}

Bytes readFinished(const TableReader& file, std::size_t section) {
    auto bytes = file.read(section);
    if (!bytes)
        throw Fault(fmt::format("cannot use a finished layer, which the next solve will make again: {}",
                                bytes.error().message));
    return *std::move(bytes);
}

Bytes encodeCensus(const std::array<CensusLayer, 2>& layers) {
    Bytes bytes;
    for (const CensusLayer& layer : layers) {
        for (std::size_t verdict = 0; verdict < layer.all.size(); ++verdict) {
            appendNumber(bytes, layer.all[verdict]);
            appendNumber(bytes, layer.distinct[verdict]);
        }
        for (const std::optional<LongestWin>& win : layer.longestWins) {
            bytes.push_back(win ? 1 : 0);
            if (!win) continue;
            appendNumber(bytes, win->position.tigers.bits());
            appendNumber(bytes, win->position.goats.bits());
            appendNumber(bytes, static_cast<std::uint16_t>(win->plies));
        }
    }
    return bytes;
}

std::array<CensusLayer, 2> decodeCensus(ByteView bytes, int captured) {
    std::array<CensusLayer, 2> layers{{{0, captured, Side::goats}, {0, captured, Side::tigers}}};
    ByteReader reader(bytes);
    for (CensusLayer& layer : layers) {
        for (std::size_t verdict = 0; verdict < layer.all.size(); ++verdict) {
            layer.all[verdict] = reader.number<std::uint64_t>();
            layer.distinct[verdict] = reader.number<std::uint64_t>();
        }
        for (std::optional<LongestWin>& win : layer.longestWins) {
            if (reader.byte() == 0) continue;
            const PointSet tigers(reader.number<std::uint64_t>());
            const PointSet goats(reader.number<std::uint64_t>());
            win = {{tigers, goats, 0, static_cast<std::uint8_t>(captured), layer.toMove},
                   reader.number<std::uint16_t>()};
        }
    }
    return layers;
}

} // namespace bagh::layered
