#include "tools/embed/python/native/batch.hpp"

#include "tools/embed/python/native/observation.hpp"

#include <algorithm>
#include <cstring>

namespace bagh::python {

Batch::Batch(std::vector<Game> starts, std::size_t size, std::size_t maxPlies, std::uint64_t seed)
    : actions_(starts.front().rules()), starts_(std::move(starts)), maxPlies_(maxPlies), random_(seed) {
    rows_.reserve(size);
    for (std::size_t index = 0; index < size; ++index)
        rows_.emplace_back(actions_, starts_[index % starts_.size()]);
}

void Batch::show(const Output& output) const {
    std::ranges::fill(output.rewards, 0.F);
    std::ranges::fill(output.done, false);
    std::ranges::fill(output.truncated, false);
    for (std::size_t index = 0; index < size(); ++index)
        showRow(index, output);
}

Status Batch::step(std::span<const std::int64_t> chosen, const Output& output) {
    constexpr std::size_t rowsAhead = 6;
    for (std::size_t index = 0; index < size(); ++index) {
        if (index + rowsAhead < size()) rows_[index + rowsAhead].expect();
        Rollout& row = rows_[index];
        if (std::ranges::count(row.legal(), chosen[index]) == 0)
            return error("row {}: {}", index, actions_.whyIllegal(row.game(), row.soFar(), chosen[index]).message);
    }
    for (std::size_t index = 0; index < size(); ++index) {
        if (index + rowsAhead < size()) rows_[index + rowsAhead].expect();
        Rollout& row = rows_[index];
        const Rollout::End end = row.take(static_cast<Action>(chosen[index]));
        output.rewards[index] = end == Rollout::End::won ? 1 : 0;
        output.truncated[index] = end == Rollout::End::none && maxPlies_ != 0 && row.plies() == maxPlies_;
        output.done[index] = end != Rollout::End::none || output.truncated[index];
        if (output.done[index]) row.restart();
        showRow(index, output);
    }
    return {};
}

void Batch::chooseAtRandom(std::span<std::int64_t> chosen) {
    std::ranges::transform(rows_, chosen.begin(),
                           [&](const Rollout& row) { return row.legal()[random_.scaledBelow(row.legal().size())]; });
}

void Batch::showRow(std::size_t index, const Output& output) const {
    const Rollout& row = rows_[index];
    const Position& position = row.position();
    const std::size_t cells = observationSize(actions_.rules().board());
    observe(position, row.soFar(), output.observations.subspan(index * cells, cells));
    const auto mask = output.masks.subspan(index * actions_.size(), actions_.size());
    std::memset(mask.data(), 0, mask.size());
    for (const Action action : row.legal())
        mask[action] = true;
    output.sides[index] = static_cast<std::int8_t>(position.side);
}

} // namespace bagh::python
