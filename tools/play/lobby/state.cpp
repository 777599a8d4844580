#include "tools/play/lobby/state.hpp"

#include "engine/record/labels.hpp"
#include "engine/record/move_words.hpp"
#include "engine/support/text.hpp"

namespace bagh {
namespace {

PointSet readPoints(const Fields& pieces, std::string_view key, const Board& board) {
    PointSet points;
    for (const std::string& name : pieces.texts(key)) {
        const auto point = board.plan().find(name);
        if (!point) throw Refusal("bad_field", {{"field", std::string(key)}});
        points |= PointSet::of(*point);
    }
    return points;
}

/// Each is no taller than the herd's on its point.
Stacks readStacks(const Fields& pieces, const Rules& rules, PointSet goats) {
    Stacks stacks;
    if (!pieces.has("stacks")) return stacks;
    const Fields heights = pieces.object("stacks");
    for (const Point point : goats) {
        const std::string& name = rules.board().name(point);
        if (heights.has(name))
            stacks.bury(point,
                        static_cast<int>(heights.number(name, 1, rules.variant().stacks.buriedOn(point) + 1)) - 1);
    }
    return stacks;
}

/// The tigers that are not on the board are in hand, as are the goats that are neither there nor captured.
Position readPieces(const Fields& pieces, const Rules& rules) {
    const PointSet tigers = readPoints(pieces, "tigers", rules.board());
    const PointSet goats = readPoints(pieces, "goats", rules.board()) - tigers;
    const auto captured = pieces.number("captured", 0, rules.captures() - 1);
    const Stacks stacks = readStacks(pieces, rules, goats);
    const auto hand = rules.goats() - goats.size() - stacks.buried() - captured;
    const int leastTigers = rules.variant().tigers.size();
    if (tigers.size() < leastTigers || tigers.size() > rules.tigers()) {
        const Phrase::Values counts{{"count", std::to_string(rules.tigers())}, {"least", std::to_string(leastTigers)}};
        throw leastTigers == rules.tigers() ? Refusal("tiger_count", counts) : Refusal("tiger_range", counts);
    }
    if (hand < 0) throw Refusal("goat_count", {{"count", std::to_string(rules.goats())}});
    return {.tigers = tigers,
            .goats = goats,
            .hand = static_cast<std::uint8_t>(hand),
            .captured = static_cast<std::uint8_t>(captured),
            .side = pieces.choice<Side>("side", sideNames),
            .tigersInHand = static_cast<std::uint8_t>(rules.tigers() - tigers.size()),
            .stacks = stacks};
}

Rules readRuleTags(LobbyState& state, const Fields& rules) {
    const std::vector<Tag> tags = requestedTags(rules);
    const Result<Rules> read = state.ruleTagReader.read(tags);
    if (!read) throw Refusal::over("bad_rules", read.error().because({"rules"}));
    const auto offered = state.options.settings.catalog.find(read->variant().name);
    if (!offered || !sameSetUp(*offered, read->variant())) checkBoardFits(read->board());
    return *read;
}

} // namespace

RecordUpload::RecordUpload(LobbyState& state, const Fields& request)
    : defaults_{state.options.settings.catalog, requestedRules(state, request).variant()},
      text_(request.has("bytes") ? request.base64("bytes") : request.text("record")) {}

ImportedRecord RecordUpload::read() const {
    ImportedRecord imported = importRecord(text_, defaults_);
    checkBoardFits(imported.record.game.board());
    return imported;
}

std::string requestedToken(LobbyState& state, const Fields& request, std::string_view key) {
    constexpr std::size_t shortest = 22; // enough for 128 bits
    return request.has(key) ? request.identifier(key, shortest) : state.rooms.newToken();
}

std::vector<Tag> requestedTags(const Fields& request) {
    std::vector<Tag> tags;
    for (const std::string& text : request.texts("tags")) {
        const std::string name = text.substr(0, text.find(' '));
        if (name.empty() || name == text || name != asTagName(name) || !isAsciiLetter(name.front()) ||
            tags.size() == maxTags)
            throw Refusal("bad_field", {{"field", "tags"}});
        tags.push_back({name, text.substr(name.size() + 1)});
    }
    return tags;
}

Rules requestedRules(LobbyState& state, const Fields& request) {
    if (!request.has("rules")) return state.options.settings.rules();
    const Fields rules = request.object("rules");
    if (rules.has("code")) return state.rooms.claim(rules).room.game.rules();
    if (rules.has("tags")) return readRuleTags(state, rules);
    const auto variant = state.options.settings.catalog.find(rules.text("variant"));
    if (!variant) throw Refusal("unknown_variant", {{"name", excerpt(rules.text("variant"), 40)}});

    HouseRules house;
    if (rules.has("goats")) house.goats = static_cast<int>(rules.number("goats", 1, maxGoats));
    if (rules.has("captures")) house.captures = static_cast<int>(rules.number("captures", 1, maxGoats));
    if (rules.has("repetition")) house.repetition = rules.choice<Repetition>("repetition", repetitionNames);
    if (rules.has("quiet_limit")) house.quietLimit = static_cast<int>(rules.number("quiet_limit", 0, maxQuietLimit));
    const Result<Rules> made = Rules::make(*variant, house);
    if (!made)
        throw Refusal("goats_below_herd",
                      {{"count", std::to_string(variant->herdSize())}, {"goats", std::to_string(house.goats)}});
    return *made;
}

Position requestedStart(const Fields& request, const Rules& rules) {
    if (request.has("pieces")) return readPieces(request.object("pieces"), rules);
    if (!request.has("fen")) return rules.start();
    const auto position = parseFen(rules, request.text("fen"));
    if (!position) throw Refusal::over("bad_position", position.error());
    return *position;
}

Game requestedGame(LobbyState& state, const Fields& request) {
    const Rules rules = requestedRules(state, request);
    Game game(rules, requestedStart(request, rules));
    if (!request.has("moves")) return game;
    const std::vector<std::string> moves = request.texts("moves");
    if (moves.size() >= maxRoomPlies) throw Refusal("record_too_long", maxRoomPlies);
    for (const std::string& move : moves)
        game.play(legalMove(game, move));
    return game;
}

Game gameAskedFor(LobbyState& state, const Client& client, const Fields& request) {
    if (!request.has("ply")) return requestedGame(state, request);
    Game game = client.game().room.game;
    const auto ply = request.number("ply", 0, INT32_MAX);
    if (ply > std::ssize(game.moves())) throw Refusal("stale");
    while (std::ssize(game.moves()) > ply)
        game.undo();
    return game;
}

} // namespace bagh
