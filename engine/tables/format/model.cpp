#include "engine/tables/format/model.hpp"

#include "engine/support/compression.hpp"

#include <numeric>

namespace bagh {
namespace {

/// In whole numbers, so that every machine writes the same file.
template <std::size_t Symbols>
Odds<Symbols> fitOdds(Counts<Symbols> counts) {
    // A symbol that was never seen weighs a quarter of one that was seen once.
    for (std::uint64_t& count : counts)
        count = (4 * count) + 1;
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    Odds<Symbols> odds{};
    for (std::size_t bound = 1; bound <= Symbols; ++bound)
        odds[bound] = static_cast<std::uint16_t>(bound + (counts[bound - 1] * (oddsTotal - Symbols) / counts.back()));
    return odds;
}

template <std::size_t Symbols>
Odds<Symbols> fitContext(std::span<const Tally> tallies, std::vector<Counts<Symbols>> Tally::* table, std::size_t at) {
    Counts<Symbols> sum{};
    for (const Tally& tally : tallies)
        for (std::size_t symbol = 0; symbol < Symbols; ++symbol)
            sum[symbol] += (tally.*table)[at][symbol];
    constexpr Counts<Symbols> unseen{};
    static const Odds<Symbols> even = fitOdds(unseen);
    return sum == unseen ? even : fitOdds(sum);
}

/// Calls `visit(odds)` in the order of the file.
template <typename AnyModel, typename Visit>
void forEachOdds(AnyModel& model, Visit visit) {
    for (auto& odds : model.rows)
        visit(odds);
    for (auto& odds : model.cells)
        visit(odds);
}

constexpr std::size_t modelBytes = sizeof(std::uint16_t) * Model::captureClasses *
                                   ((Model::rowContexts * (Model::rowKinds - 1)) + (Model::cellContexts * 2));

} // namespace

Model fitModel(std::span<const Tally> tallies) {
    Model model;
    for (std::size_t context = 0; context < model.rows.size(); ++context)
        model.rows[context] = fitContext(tallies, &Tally::rows, context);
    for (std::size_t context = 0; context < model.cells.size(); ++context)
        model.cells[context] = fitContext(tallies, &Tally::cells, context);
    return model;
}

Bytes encodeModel(const Model& model) {
    Bytes bytes;
    bytes.reserve(modelBytes);
    forEachOdds(model, [&](const auto& odds) {
        for (std::size_t bound = 1; bound + 1 < odds.size(); ++bound)
            appendNumber(bytes, odds[bound]);
    });
    return compress(bytes);
}

std::optional<Model> decodeModel(ByteView code) {
    const auto bytes = decompress(code, modelBytes);
    if (!bytes || bytes->size() != modelBytes) return std::nullopt;
    ByteReader reader(*bytes);
    Model model;
    forEachOdds(model, [&](auto& odds) {
        for (std::size_t bound = 1; bound + 1 < odds.size(); ++bound)
            odds[bound] = reader.number<std::uint16_t>();
        odds.back() = oddsTotal;
    });
    return model;
}

} // namespace bagh
