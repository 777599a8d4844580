#include "tools/play/lobby/views.hpp"

#include "protocol/views/board_json.hpp"
#include "tools/drawing/geometry.hpp"
#include "tools/play/lobby/coach.hpp"
#include "tools/play/lobby/computer.hpp"

#include <algorithm>
#include <cmath>

namespace bagh::views {
namespace {

constexpr double boardMargin = pieceRadius + 36;

Json names(const Board& board, PointSet points) {
    Json list = Json::array();
    for (const Point point : points)
        list.push_back(board.name(point));
    return list;
}

Json pixels(Spot spot) {
    return Json::array({std::lround(spot.x), std::lround(spot.y)});
}

/// From -1, where the tigers are sure to win, to 1 for the goats.
double goatsLead(const Assessment& assessment, Side side, bool usedNetwork) {
    Line line{assessment.score, {Move{}}};
    if (assessment.exact) line.exact = assessment.value;
    const Chances chances = Report{.usedNetwork = usedNetwork}.chances(line);
    return (side == Side::goats ? 1 : -1) * (chances.win - chances.loss) / 1000.0;
}

/// The move that lost the game, or else the last one that let a win slip.
std::optional<std::size_t> decisiveMove(const Review& review) {
    if (review.losingMove) return review.losingMove;
    for (std::size_t ply = review.moves.size(); ply-- > 0;)
        if (review.moves[ply].grade >= Grade::mistake) return ply;
    return std::nullopt;
}

} // namespace

Json phrase(const Phrase& phrase) {
    Json values = Json::object();
    for (const auto& [name, value] : phrase.values)
        values[name] = value;
    return {{"key", phrase.key}, {"values", values}};
}

Json move(const Board& board, Move move) {
    return {{"move", spellMove(board, move)},
            {"from", move.isPlacement() ? Json() : Json(board.name(move.from()))},
            {"to", board.name(move.to())},
            {"prey", move.isCapture() ? Json(board.name(move.prey())) : Json()}};
}

Json rules(const Rules& rules) {
    const Board& board = rules.board();
    const Geometry geometry(board, boardMargin);
    Json spots = Json::object();
    Json connections = Json::object();
    for (const Point point : board.points()) {
        spots[board.name(point)] = pixels(geometry.spots[point]);
        connections[board.name(point)] = board.neighbours(point).size();
    }
    Json json = Json::parse(rulesJson(rules));
    json["variant"] = rules.variant().name;
    json["size"] = pixels(geometry.size);
    json["spots"] = std::move(spots);
    json["connections"] = std::move(connections);
    return json;
}

Json state(const Game& game, bool coached) {
    const Board& board = game.board();
    Json json = Json::parse(stateJson(game, MoveStyle::plain));
    Json moves = Json::array();
    for (const Move legal : game.legalMoves()) {
        moves.push_back(move(board, legal));
        if (coached) moves.back()["exposes"] = names(board, exposedBy(game, legal));
    }
    json["moves"] = std::move(moves);
    if (!coached) json["hanging"] = Json::array();
    json["ply"] = game.moves().size();
    json["last"] = game.moves().empty() ? Json() : move(board, game.moves().back());
    json["ending"] = game.isOver() ? phrase(Room{Game(game)}.ending()) : Json();
    return json;
}

Json room(const Room& room, Side side, bool opponentIsHere) {
    Json history = Json::array();
    for (const Move played : room.game.moves())
        history.push_back(spellMove(room.game.board(), played));
    Json offer;
    if (room.offer)
        offer = {{"proposal", proposalNames[static_cast<std::size_t>(room.offer->proposal)]},
                 {"yours", room.offer->by == side}};
    if (room.offer && room.offer->proposal == Proposal::undo) offer["plies"] = room.pliesToUndo(room.offer->by);
    const bool wasDeclined = room.declined && room.declined->by == side;
    return {{"code", room.code},
            {"company", companyNames[static_cast<std::size_t>(room.company)]},
            {"level", room.level},
            {"side", sideName(side)},
            {"names", {{"goats", room.seat(Side::goats).name}, {"tigers", room.seat(Side::tigers).name}}},
            {"waiting", room.isWaiting()},
            {"opponent_here", opponentIsHere},
            {"coach", room.allowsCoach()},
            {"can_undo", room.canUndo(side)},
            {"first", sideName(room.game.positions().front().side)},
            {"history", std::move(history)},
            {"state", state(room.game, room.allowsCoach())},
            {"result", outcomeName(room.outcome())},
            {"ending", room.isOver() ? phrase(room.ending()) : Json()},
            {"offer", std::move(offer)},
            {"declined", wasDeclined ? phrase(declinePhrase(room, *room.declined)) : Json()}};
}

Json advice(const Game& game, std::span<const Opinion> opinions) {
    Json moves = Json::array();
    for (const Opinion& opinion : opinions) {
        Json& json = moves.emplace_back(move(game.board(), opinion.move));
        json["verdict"] = verdictName(opinion.value.verdict);
        json["exact"] = opinion.exact;
    }
    Json hint = Json::array();
    if (!opinions.empty()) std::ranges::transform(hintPhrases(game, opinions), std::back_inserter(hint), phrase);
    return {{"exact", std::ranges::all_of(opinions, &Opinion::exact)}, {"moves", moves}, {"hint", hint}};
}

Json review(const Game& game, const Review& review, bool usedNetwork) {
    Json moves = Json::array();
    Json leads = Json::array();
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        const GradedMove& graded = review.moves[ply];
        const Position position = game.positions()[ply];
        leads.push_back(goatsLead(graded.before, position.side, usedNetwork));
        moves.push_back({{"played", move(game.board(), graded.played)},
                         {"best", move(game.board(), graded.best)},
                         {"motive", phrase(motivePhrase(game.rules(), position, graded.best))},
                         {"grade", gradeNames[static_cast<std::size_t>(graded.grade)]},
                         {"exact", graded.isExact()}});
    }
    leads.push_back(goatsLead(review.atEnd, game.position().side, usedNetwork));
    const auto decisive = decisiveMove(review);
    return {{"exact", std::ranges::all_of(review.moves, &GradedMove::isExact)},
            {"moves", moves},
            {"leads", leads},
            {"decisive", decisive ? Json(*decisive) : Json()}};
}

} // namespace bagh::views
