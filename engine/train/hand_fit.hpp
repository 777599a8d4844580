#pragma once

#include "engine/eval/features.hpp"
#include "engine/eval/hand_made.hpp"
#include "engine/support/random.hpp"
#include "engine/train/examples.hpp"

namespace bagh::train {

/// A position as the hand-made evaluation sees it, with its exact value.
struct CountedExample {
    Features counts;
    std::size_t stage;
    Verdict forTigers;
};

/// Adds `count` of the `examples`, which are of games with these rules, drawn at random.
void countExamples(const Rules& rules, const Examples& examples, std::size_t count, Random& random,
                   std::vector<CountedExample>& counted);

/// The weights under which the score best tells won, drawn and lost positions apart, scaled so that a capture in the
/// game's first phase is worth 100. Fails if the examples show no gain in a capture.
[[nodiscard]] Result<std::array<Features, handMadeStages>> fitHandMade(std::span<const CountedExample> examples);

} // namespace bagh::train
