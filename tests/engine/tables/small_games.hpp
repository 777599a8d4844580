#pragma once

#include "engine/support/bytes.hpp"
#include "engine/tables/solver/solver.hpp"
#include "engine/tables/tables.hpp"
#include "tests/harness/temp_folder.hpp"

#include <hwy/targets.h>

#include <functional>

namespace bagh::test {

inline constexpr const char* variantsFile = BAGH_TESTS_DIR "/engine/tables/data/variants.ini";

/// A built-in variant, or one from `variantsFile`.
[[nodiscard]] Rules rulesOf(std::string_view variant, HouseRules house = {});

/// While it lives, the kernels run in one instruction set.
class OnlyTarget {
public:
    explicit OnlyTarget(std::int64_t target) { hwy::SetSupportedTargetsForTest(target); }
    OnlyTarget(const OnlyTarget&) = delete;
    OnlyTarget& operator=(const OnlyTarget&) = delete;
    ~OnlyTarget() { hwy::SetSupportedTargetsForTest(0); }
};

/// A game solved into a folder of its own.
struct SolvedGame {
    explicit SolvedGame(Rules game, const SolveOptions& options = {});

    /// Opens the file as it is now.
    [[nodiscard]] Result<std::shared_ptr<const Tables>> open() const { return Tables::open(folder.path(), rules); }

    /// Writes the file again with other sections, and with checksums that fit them.
    void forge(const std::function<void(std::vector<Bytes>& sections)>& change) const;

    Rules rules;
    TempFolder folder;
    std::vector<CensusLayer> census;
    std::string name;  ///< of the file
    std::string bytes; ///< as the solver wrote them
};

/// The names of what is in a folder, sorted.
[[nodiscard]] std::vector<std::string> namesIn(const TempFolder& folder);

} // namespace bagh::test
