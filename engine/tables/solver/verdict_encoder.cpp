#include "engine/tables/solver/verdict_encoder.hpp"

namespace bagh {
namespace {

std::size_t captureClassOf(const CubePart& source) {
    return Model::captureClass(source.parts.capturesNeeded(source.part));
}

/// Writes the shares of all symbols of the `contexts`, and gives their end.
template <typename AnyOdds>
Share* listShares(std::span<const AnyOdds> contexts, Share* next) {
    for (const AnyOdds& odds : contexts)
        for (std::size_t symbol = 0; symbol + 1 < odds.size(); ++symbol)
            *next++ = shareOf(odds, symbol);
    return next;
}

} // namespace

void tallyVerdicts(const CubePart& source, Tally& tally) {
    auto* const cells = &tally.cells[captureClassOf(source) * Model::cellContexts];
    auto* const rows = &tally.rows[captureClassOf(source) * Model::rowContexts];
    std::array<CodedSymbol, maxPartSymbols> room; // NOLINT(*-member-init): written before it is read
    for (const CodedSymbol symbol : listSymbols(source, room)) {
        if (symbol < firstRowSymbol) {
            ++cells[symbol / 3][symbol % 3];
        } else {
            ++rows[(symbol - firstRowSymbol) / Model::rowKinds][(symbol - firstRowSymbol) % Model::rowKinds];
        }
    }
}

VerdictEncoder::VerdictEncoder(const Model& model) : shares_(Model::captureClasses * codedSymbolCount) {
    Share* next = shares_.data();
    for (std::size_t i = 0; i < Model::captureClasses; ++i) {
        next = listShares(std::span(model.cells).subspan(i * Model::cellContexts, Model::cellContexts), next);
        next = listShares(std::span(model.rows).subspan(i * Model::rowContexts, Model::rowContexts), next);
    }
}

void VerdictEncoder::encode(const CubePart& source, Bytes& code) const {
    const Share* const shares = &shares_[captureClassOf(source) * codedSymbolCount];
    std::array<CodedSymbol, maxPartSymbols> symbols;           // NOLINT(*-member-init): written before it is read
    std::array<std::uint32_t, (maxPartSymbols / 2) + 3> words; // NOLINT(*-member-init): likewise
    RangeEncoder encoder(words);
    for (const CodedSymbol symbol : listSymbols(source, symbols))
        encoder.put(shares[symbol]);
    encoder.finish(code);
}

} // namespace bagh
