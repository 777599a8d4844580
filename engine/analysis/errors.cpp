#include "engine/analysis/errors.hpp"

namespace bagh {

Result<std::vector<std::size_t>> findErrors(const Game& game, const Tables& tables, std::size_t first) {
    std::vector<std::size_t> errors;
    Verdict before = Verdict::loss;
    for (std::size_t ply = first; ply < game.positions().size(); ++ply) {
        const Position position = game.positions()[ply];
        const auto value = game.rules().targetReached(position) ? Value{Verdict::loss} : tables.probe(position);
        if (!value) return value.error();
        if (reversed(value->verdict) < before) errors.push_back(ply - 1);
        before = value->verdict;
    }
    return errors;
}

} // namespace bagh
