#pragma once

#include "engine/tables/solver/symbols.hpp"

namespace bagh {

/// Counts the symbols that a `VerdictEncoder` would code.
void tallyVerdicts(const CubePart& source, Tally& tally);

/// Writes what `decodeVerdicts` reads under the same model.
class VerdictEncoder {
public:
    VerdictEncoder() = default; ///< of no use until another is assigned to it
    explicit VerdictEncoder(const Model& model);

    /// Appends the part's code to `code`.
    void encode(const CubePart& source, Bytes& code) const;

private:
    std::vector<Share> shares_; ///< by capture class, and then by `CodedSymbol`
};

} // namespace bagh
