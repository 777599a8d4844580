#pragma once

#include "engine/game/catalog.hpp"
#include "engine/game/notation.hpp"
#include "engine/search/searcher.hpp"
#include "engine/system/user_folders.hpp"
#include "engine/tables/tables.hpp"

#include <filesystem>
#include <memory>

namespace bagh {

/// Null if tables are turned off or there are none for the rules; an error if the file is not sound.
using OpenedTables = Result<std::shared_ptr<const Tables>>;

/// All that the options can choose, at its defaults. Change it through `setOption`, which keeps it valid.
struct Settings {
    std::filesystem::path variantPath; ///< empty for none
    Catalog catalog = Catalog::builtIn();
    Variant variant = catalog.variants().front();
    HouseRules house;

    std::size_t hashMiB = defaultHashMiB;
    unsigned threads = 1;
    int multiPv = 1;
    bool ponder = false;
    Milliseconds moveOverhead = SearchOptions().moveOverhead;

    bool useTables = true;
    std::filesystem::path tablePath; ///< empty for the default folder

    bool useNetwork = true;
    std::filesystem::path networkPath; ///< empty for none
    std::shared_ptr<const network::Shelf> networks = network::Shelf::builtIn();

    int level = fullStrength;
    std::uint64_t seed = 0; ///< 0 for a fresh one each time
    bool variety = false;
    bool traps = true;

    MoveStyle moveStyle = MoveStyle::plain;
    bool showChances = false;

    [[nodiscard]] Rules rules() const { return Rules(variant, house); }

    /// With no fixed `seed`, each call draws a fresh one.
    [[nodiscard]] SearchOptions searchOptions(std::shared_ptr<const Tables> tables) const;

    /// Decodes the networks that a search will want, so that this does not go on its clock.
    void prepareNetworks(const Rules& gameRules, bool hasTables) const;

    [[nodiscard]] std::filesystem::path tableFolder() const { return tablePath.empty() ? dataFolder() : tablePath; }

    [[nodiscard]] OpenedTables openTables(const Rules& gameRules) const {
        // WebAssembly has no folders.
        return useTables && !tableFolder().empty() ? Tables::open(tableFolder(), gameRules) : OpenedTables();
    }
};

/// `seed`, or a fresh one if that is 0. Never 0.
[[nodiscard]] std::uint64_t seedOrFresh(std::uint64_t seed);

} // namespace bagh
