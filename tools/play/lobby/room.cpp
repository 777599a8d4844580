#include "tools/play/lobby/room.hpp"

#include "engine/record/reader.hpp"
#include "engine/search/searcher.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <functional>

namespace bagh {
namespace {

constexpr std::size_t maxNameBytes = 96;

/// A record may bring a board of its own, which stays in memory as long as its game.
constexpr std::size_t maxImportedBoardBytes = std::size_t{64} << 10;

constexpr std::array<std::string_view, 2> playerTags{"White", "Black"};

std::string computerName(int level) {
    return fmt::format("Bagh, level {}", level);
}

std::size_t countAnnotations(std::span<const Note> notes) {
    std::size_t count = 0;
    for (const Note& note : notes)
        count += std::max<std::size_t>(note.moves.size(), 1) + countAnnotations(note.notes);
    return count;
}

} // namespace

Room Room::fromRecord(const Record& record) {
    Room room{.game = record.game, .company = Company::screen, .tags = record.tags, .notes = record.notes};
    for (std::size_t side = 0; side < playerTags.size(); ++side)
        room.seats[side].name = tidyName(record.tag(playerTags[side]).value_or(""));
    if (record.game.isOver() || record.outcome == GameOutcome::none) return room;

    // NOLINTNEXTLINE(readability-qualified-auto): a pointer only in some libraries
    const auto named = std::ranges::find(closureNames, record.tag("Termination").value_or(""));
    const auto how = static_cast<Closure>(named - closureNames.begin());
    const bool fits = record.outcome == GameOutcome::draw ? how == Closure::agreement || how == Closure::length
                                                          : how == Closure::resignation || how == Closure::time;
    room.closure = fits ? how : Closure::recorded;
    room.closedAs = record.outcome;
    return room;
}

Record Room::record() const {
    Record record{game, outcome(), tags, notes};
    for (std::size_t side = 0; side < playerTags.size(); ++side) {
        const bool isComputer = company == Company::computer && seats[side].token.empty();
        const std::string name = isComputer ? computerName(level) : seats[side].name;
        // A seat shows only so much of a long name.
        if (name == tidyName(record.tag(playerTags[side]).value_or(""))) continue;
        std::erase_if(record.tags, [&](const Tag& tag) { return equalsIgnoreCase(tag.name, playerTags[side]); });
        if (!name.empty()) record.tags.push_back({std::string(playerTags[side]), name});
    }
    if (clock)
        setTag(record.tags, {"TimeControl", fmt::format("{}+{}", clock->control().base, clock->control().increment)});
    if (closure != Closure::none && !record.tag("Termination"))
        record.tags.push_back({"Termination", std::string(closureNames[static_cast<std::size_t>(closure)])});
    return record;
}

std::optional<Side> Room::sideOf(std::string_view token) const {
    for (const Side side : {game.position().side, opponent(game.position().side)})
        if (isSameSecret(seat(side).token, token)) return side;
    return std::nullopt;
}

std::optional<Side> Room::recogniseComputer() {
    std::optional<Side> player;
    // Of two computers, the player takes over from the one that is to move.
    for (const Side side : {game.position().side, opponent(game.position().side)}) {
        for (int named = 1; named <= fullStrength; ++named) {
            if (seat(side).name != computerName(named)) continue;
            seat(side).name.clear();
            company = Company::computer;
            level = named;
            player = opponent(side);
        }
    }
    return player;
}

std::optional<Side> Room::emptySeat() const {
    for (const Side side : {Side::goats, Side::tigers})
        if (seat(side).token.empty()) return side;
    return std::nullopt;
}

GameOutcome Room::outcome() const {
    return closure == Closure::none ? outcomeOf(game.ending()) : closedAs;
}

Phrase Room::ending() const {
    if (closure == Closure::none)
        return {"ending." + std::string(reasonCode(game.ending())),
                {{"count", std::to_string(game.position().captured)}}};
    if (closure == Closure::resignation)
        return {closedAs == GameOutcome::goats ? "ending.tigers_resigned" : "ending.goats_resigned"};
    if (closure == Closure::time) return {closedAs == GameOutcome::goats ? "ending.tigers_time" : "ending.goats_time"};
    if (closure == Closure::recorded && !event.empty()) return {"ending.by_host"};
    return {"ending." + std::string(closureNames[static_cast<std::size_t>(closure)]),
            {{"limit", std::to_string(maxRoomPlies)}}};
}

bool Room::awaitsComputer() const {
    const auto computer = emptySeat();
    return company == Company::computer && !isOver() &&
           (game.position().side == computer || (offer && offer->by != computer));
}

std::size_t Room::pliesToUndo(Side by) const {
    return company == Company::screen || game.position().side != by ? 1 : 2;
}

bool Room::canUndo(Side by) const {
    if ((company == Company::distant || (clock && closure == Closure::time)) && isOver()) return false;
    return closure != Closure::none || game.moves().size() >= pliesToUndo(by);
}

void Room::requireTurnsLeft() const {
    if (isOver()) throw Refusal("game_over");
    if (isWaiting()) throw Refusal("no_opponent");
}

void Room::play(Side by, std::string_view move) {
    requireTurnsLeft();
    if (by != game.position().side) throw Refusal("not_your_turn");
    const Move legal = legalMove(game, move);
    if (clock && isOnTheClock()) clock->addIncrement(by);
    game.play(legal);
    dropEndingTags(tags);
    // A draw that is offered before a move stands until the opponent has moved.
    const bool offerStands = offer == Offer{Proposal::draw, by} && !game.isOver();
    dropOffers();
    if (offerStands) offer = Offer{Proposal::draw, by};
    if (game.moves().size() >= maxRoomPlies && !game.isOver()) close(Closure::length, GameOutcome::draw);
}

void Room::resign(Side by) {
    requireTurnsLeft();
    close(Closure::resignation, winFor(opponent(by)));
}

bool Room::takesEffectAtOnce(Offer wish) const {
    if (company != Company::distant && wish.proposal != Proposal::draw) return true;
    return wish.proposal != Proposal::undo && offer == Offer{wish.proposal, opponent(wish.by)};
}

std::optional<Refusal> Room::objectionTo(Offer wish) const {
    const auto [proposal, by] = wish;
    if (proposal == Proposal::draw && isOver()) return Refusal("game_over");
    if (proposal == Proposal::draw && isWaiting()) return Refusal("no_opponent");
    if (proposal == Proposal::undo && !canUndo(by)) return Refusal("nothing_to_undo");
    if (proposal == Proposal::rematch && !isOver()) return Refusal("game_not_over");
    if (proposal == Proposal::rematch && !event.empty()) return Refusal("event_game");
    if (takesEffectAtOnce(wish)) return std::nullopt;
    if (offer) return Refusal("offer_pending");
    if (!seat(by).refused[static_cast<std::size_t>(proposal)]) return std::nullopt;
    return proposal == Proposal::rematch ? Refusal("rematch_declined") : Refusal("already_declined");
}

void Room::propose(Side by, Proposal proposal) {
    const Offer wish{proposal, by};
    if (const auto objection = objectionTo(wish)) throw Refusal(*objection);
    if (takesEffectAtOnce(wish)) {
        carryOut(wish);
        return;
    }
    offer = wish;
    if (proposal == Proposal::draw) drawOfferPly = game.moves().size();
}

void Room::answer(Side by, bool accepts) {
    if (!offer || offer->by == by) throw Refusal("no_offer");
    const Offer wish = *offer;
    offer.reset();
    if (accepts)
        carryOut(wish);
    else
        noteDeclined(wish);
}

void Room::withdraw(Side by) {
    if (!offer || offer->by != by) throw Refusal("no_offer");
    offer.reset();
}

void Room::agreeDraw() {
    requireTurnsLeft();
    close(Closure::agreement, GameOutcome::draw);
}

void Room::noteDeclined(Offer wish) {
    declined = wish;
    seat(wish.by).refused[static_cast<std::size_t>(wish.proposal)] = true;
}

void Room::dropOffers() {
    offer.reset();
    declined.reset();
    for (Seat& each : seats)
        each.refused = {};
}

void Room::carryOut(Offer agreed) {
    if (agreed.proposal == Proposal::draw) {
        agreeDraw();
        return;
    }
    if (agreed.proposal == Proposal::rematch) {
        game = Game(game.rules(), game.positions().front());
        std::swap(seats[0], seats[1]);
        seats[0].hasLeft = seats[1].hasLeft = false;
        ++rematches;
        if (clock) clock = RoomClock(clock->control());
        tags.clear();
        notes.clear();
    } else if (closure == Closure::none || closure == Closure::length) {
        for (std::size_t plies = pliesToUndo(agreed.by); plies > 0 && !game.moves().empty(); --plies)
            game.undo();
        dropNotesAfter(notes, game.moves().size());
    }
    drawOfferPly = std::min(drawOfferPly, game.moves().size());
    close(Closure::none, GameOutcome::none);
}

void Room::close(Closure how, GameOutcome as) {
    closure = how;
    closedAs = as;
    dropEndingTags(tags);
    dropOffers();
}

ImportedRecord importRecord(std::string_view text, const RecordDefaults& defaults) {
    const std::vector<RecordEntry> entries = readRecords(text, defaults);
    if (entries.empty()) throw Refusal("no_record");
    const Result<Record>& record = entries.front().record;
    if (!record) throw Refusal::over("bad_record", record.error());
    if (record->game.moves().size() > maxRoomPlies) throw Refusal("record_too_long", maxRoomPlies);
    if (countAnnotations(record->notes) > maxAnnotations) throw Refusal("too_many_notes", maxAnnotations);
    if (entries.size() == 1) return {*record};
    return {*record, Phrase{"import.first_only", {{"count", std::to_string(entries.size())}}}};
}

void checkBoardFits(const Board& board) {
    if (board.jumpTableBytes() > maxImportedBoardBytes) throw Refusal("board_too_tangled");
}

std::optional<Refusal> flawIn(const Rules& rules) {
    if (rules.goats() == rules.variant().goats && rules.captures() == rules.variant().captures) return std::nullopt;
    if (rules.goats() < rules.captures())
        return Refusal("too_few_goats",
                       {{"goats", std::to_string(rules.goats())}, {"captures", std::to_string(rules.captures())}});
    const int points = rules.board().points().size();
    // Every free point is filled once, and again after each capture but the last.
    const int placeable = points - rules.tigers() + rules.variant().stacks.buried() + rules.captures() - 1;
    if (rules.goats() <= placeable) return std::nullopt;
    return Refusal("too_many_goats", {{"points", std::to_string(points)}, {"limit", std::to_string(placeable)}});
}

bool isSameSecret(std::string_view a, std::string_view b) {
    if (a.empty() || a.size() != b.size()) return false;
    int difference = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        difference |= a[i] ^ b[i];
    return difference == 0;
}

std::string tidyName(std::string_view name) {
    return excerpt(joined(splitWords(name), " ", std::identity()), maxNameBytes);
}

} // namespace bagh
