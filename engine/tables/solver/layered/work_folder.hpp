#pragma once

#include "engine/tables/format/table_file.hpp"
#include "engine/tables/solver/census.hpp"
#include "engine/tables/solver/layered/shape.hpp"

#include <optional>

namespace bagh::layered {

/// The folder `NAME.layers`, which keeps what is finished until the tables are, so that a solve can go on after any
/// kind of end. Its files have the form of tables, and are published whole. The draft of the tables is its lock.
class WorkFolder {
public:
    enum class Part : std::uint8_t {
        values,  ///< a layer's blocks of the tables, and then its census
        landings ///< what the layer above reads
    };

    [[nodiscard]] static std::filesystem::path beside(std::filesystem::path tables) { return tables += ".layers"; }

    WorkFolder(const Geometry& geometry, std::filesystem::path path);
    WorkFolder(const WorkFolder&) = delete;
    WorkFolder& operator=(const WorkFolder&) = delete;

    /// Removes the folder if it is empty.
    ~WorkFolder();

    /// Reads all of it.
    [[nodiscard]] bool hasSound(Part part, int goats) const;

    [[nodiscard]] TableReader open(Part part, int goats) const;
    [[nodiscard]] TableWriter create(Part part, int goats) const;
    void remove(Part part, int goats) const;

    /// For the strips of this part that memory has no room for.
    [[nodiscard]] std::filesystem::path overflow(Part part) const;

    /// Removes every file that a solve can have left.
    void clear() const;

private:
    [[nodiscard]] std::filesystem::path pathOf(Part part, int goats) const;
    [[nodiscard]] std::uint64_t fingerprintOf(Part part, int goats) const;
    [[nodiscard]] Result<TableReader> tryOpen(Part part, int goats) const;

    const Geometry& geometry_;
    std::filesystem::path path_;
};

/// A section of one of its files.
[[nodiscard]] Bytes readFinished(const TableReader& file, std::size_t section);

[[nodiscard]] Bytes encodeCensus(const std::array<CensusLayer, 2>& layers);
[[nodiscard]] std::array<CensusLayer, 2> decodeCensus(ByteView bytes, int captured);

} // namespace bagh::layered
