#include "engine/game/game.hpp"

#include "engine/game/moves.hpp"

#include <cassert>

#include <algorithm>

namespace bagh {
namespace {

struct EndingFacts {
    std::optional<Side> winner;
    std::string_view code;
    std::string_view text;
};

const EndingFacts& facts(Ending ending) {
    static constexpr std::array<EndingFacts, 6> table{{
        {std::nullopt, "none", "the game goes on"},
        {Side::tigers, "captures", "the tigers have reached their capture target"},
        {Side::tigers, "goats_blocked", "the goats have no legal move"},
        {Side::goats, "tigers_trapped", "the tigers have no legal move"},
        {std::nullopt, "repetition", "threefold repetition"},
        {std::nullopt, "quiet_limit", "the quiet limit is reached"},
    }};
    return table[static_cast<std::size_t>(ending)];
}

} // namespace

std::optional<Side> winner(Ending ending) {
    return facts(ending).winner;
}

std::string_view resultName(Ending ending) {
    if (const auto side = winner(ending)) return sideName(*side);
    return ending == Ending::none ? "none" : "draw";
}

std::string_view reasonCode(Ending ending) {
    return facts(ending).code;
}

std::string_view reasonText(Ending ending) {
    return facts(ending).text;
}

Game::Game(Rules rules, Position start) : rules_(std::move(rules)), positions_{start}, quietPlies_{0} {
    assert(rules_.admits(start));
    tally(start, 1);
}

MoveList Game::legalMoves() const {
    MoveList moves = permittedMoves();
    if (endingGiven(!moves.empty()) != Ending::none) return {};
    return moves;
}

Ending Game::ending() const {
    const bool forbids = rules_.repetition() == Repetition::forbid;
    return endingGiven(forbids ? !permittedMoves().empty() : canMove(board(), position()));
}

int Game::occurrences(Position position) const {
    const auto found = occurrences_.find(position);
    return position.isSliding() && found != occurrences_.end() ? found->second[static_cast<std::size_t>(position.side)]
                                                               : 0;
}

bool Game::hasStood(Position position) const {
    return position.isSliding() && occurrences_.contains(position);
}

std::span<const Position> Game::repeatedPositions() const {
    if (!position().isSliding()) return {};
    // No piece is in hand in any of them, so only a capture can have come since.
    const auto isOlder = [&](Position earlier) { return earlier.captured < position().captured; };
    return {std::ranges::partition_point(repeated_, isOlder), repeated_.end()};
}

void Game::play(Move move) {
    assert(generateMoves(rules_, position()).contains(move));
    quietPlies_.push_back(move.isPlacement() || move.isCapture() ? 0 : quietPlies() + 1);
    moves_.push_back(move);
    positions_.push_back(position().after(move));
    tally(position(), 1);
}

void Game::undo() {
    assert(!moves_.empty());
    tally(position(), -1);
    positions_.pop_back();
    moves_.pop_back();
    quietPlies_.pop_back();
}

MoveList Game::permittedMoves() const {
    MoveList moves = generateMoves(rules_, position());
    if (rules_.repetition() != Repetition::forbid) return moves;
    MoveList fresh;
    for (const Move move : moves)
        if (!hasStood(position().after(move))) fresh.push(move);
    return fresh;
}

Ending Game::endingGiven(bool hasMove) const {
    if (rules_.targetReached(position())) return Ending::captures;
    if (!hasMove) return position().side == Side::goats ? Ending::goatsBlocked : Ending::tigersTrapped;
    if (rules_.repetition() == Repetition::draw && occurrences(position()) >= 3) return Ending::repetition;
    if (rules_.quietLimit() > 0 && quietPlies() >= rules_.quietLimit()) return Ending::quietLimit;
    return Ending::none;
}

void Game::tally(Position position, int change) {
    if (!position.isSliding()) return;
    auto& counts = occurrences_[position];
    int& count = counts[static_cast<std::size_t>(position.side)];
    if (change < 0 && count == 2) repeated_.pop_back();
    count += change;
    if (change > 0 && count == 2) repeated_.push_back(position);
    if (counts[0] + counts[1] == 0) occurrences_.erase(position);
}

} // namespace bagh
