#include "tools/play/lobby/views.hpp"

#include "engine/game/chains.hpp"
#include "engine/game/notation.hpp"
#include "protocol/views/board_json.hpp"
#include "tools/drawing/geometry.hpp"
#include "tools/play/lobby/built_in.hpp"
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
double goatsLead(const Assessment& assessment, Side side, Gauge gauge) {
    Line line{assessment.score, {Move{}}};
    if (assessment.exact) line.exact = assessment.value;
    const Chances chances = Report{.gauge = gauge}.chances(line);
    return (side == Side::goats ? 1 : -1) * (chances.win - chances.loss) / 1000.0;
}

Json playerNames(const Room& room) {
    return {{"goats", room.seat(Side::goats).name}, {"tigers", room.seat(Side::tigers).name}};
}

Json spelledMoves(const Game& game) {
    Json moves = Json::array();
    for (const Move played : game.moves())
        moves.push_back(spellMove(game.board(), played));
    return moves;
}

Json standingOffer(const Room& room, Side side) {
    if (!room.offer) return nullptr;
    const auto [proposal, by] = *room.offer;
    Json json{{"proposal", proposalNames[static_cast<std::size_t>(proposal)]}, {"yours", by == side}};
    if (proposal == Proposal::undo) json["plies"] = room.pliesToUndo(by);
    json["by"] = sideName(by);
    return json;
}

Json valuedMove(const Board& board, Move played, Value value, bool exact) {
    Json json = move(board, played);
    json["verdict"] = verdictName(value.verdict);
    json["plies"] = value.plies ? Json(*value.plies) : Json();
    json["exact"] = exact;
    return json;
}

/// With no legal moves listed.
Json stateToWatch(const Game& game, bool coached) {
    Json json = Json::parse(stateJson(game, MoveStyle::plain));
    json["moves"] = Json::array();
    if (!coached) json["hanging"] = Json::array();
    json["ply"] = game.moves().size();
    json["last"] = game.moves().empty() ? Json() : move(game.board(), game.moves().back());
    json["ending"] = game.isOver() ? phrase(Room{Game(game)}.ending()) : Json();
    return json;
}

} // namespace

Json phrase(const Phrase& phrase) {
    Json values = Json::object();
    for (const auto& [name, value] : phrase.values)
        values[name] = value;
    return {{"key", phrase.key}, {"values", values}};
}

Json move(const Board& board, Move move) {
    const std::vector<Point> points = routeOf(board, move);
    Json route = Json::array();
    Json taken = Json::array();
    for (std::size_t i = 0; i < points.size(); ++i) {
        route.push_back(board.name(points[i]));
        if (i > 0 && move.isCapture()) taken.push_back(board.name(board.between(points[i - 1], points[i])));
    }
    return {{"move", spellMove(board, move)}, {"from", move.isPlacement() ? Json() : Json(board.name(move.from()))},
            {"to", board.name(move.to())},    {"prey", move.isCapture() ? Json(board.name(move.prey())) : Json()},
            {"route", std::move(route)},      {"taken", std::move(taken)}};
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
    json["built_in"] = isBuiltIn(rules.variant());
    return json;
}

Json checkedRules(const Rules& rules) {
    const std::optional<Refusal> flaw = flawIn(rules);
    return {{"rules", views::rules(rules)}, {"warning", flaw ? phrase(flaw->phrase()) : Json()}};
}

Json state(const Game& game, bool coached) {
    const Board& board = game.board();
    Json json = stateToWatch(game, coached);
    Json& moves = json["moves"];
    for (const Move legal : game.legalMoves()) {
        moves.push_back(move(board, legal));
        if (coached) moves.back()["exposes"] = names(board, exposedBy(game, legal));
    }
    return json;
}

Json watched(const Room& room, Milliseconds now) {
    return {{"code", room.watchCode},
            {"names", playerNames(room)},
            {"waiting", room.isWaiting()},
            {"first", sideName(room.game.positions().front().side)},
            {"history", spelledMoves(room.game)},
            {"state", stateToWatch(room.game, false)},
            {"result", outcomeName(room.outcome())},
            {"ending", room.isOver() ? phrase(room.ending()) : Json()},
            {"clock", room.clock ? room.clock->json(now) : Json()}};
}

Json room(const Room& room, Side side, bool opponentIsHere, Milliseconds now) {
    Json proposals = Json::array();
    for (std::size_t proposal = 0; proposal < proposalNames.size(); ++proposal)
        if (!room.objectionTo({static_cast<Proposal>(proposal), side})) proposals.push_back(proposalNames[proposal]);
    const bool wasDeclined = room.declined && (room.declined->by == side || room.company == Company::screen);
    return {{"code", room.code},
            {"company", companyNames[static_cast<std::size_t>(room.company)]},
            {"level", room.level},
            {"side", sideName(side)},
            {"names", playerNames(room)},
            {"waiting", room.isWaiting()},
            {"opponent_here", opponentIsHere},
            {"coach", room.allowsCoach()},
            {"can_undo", room.canUndo(side)},
            {"first", sideName(room.game.positions().front().side)},
            {"history", spelledMoves(room.game)},
            {"state", state(room.game, room.allowsCoach())},
            {"result", outcomeName(room.outcome())},
            {"ending", room.isOver() ? phrase(room.ending()) : Json()},
            {"previous", room.previous.empty() ? Json() : Json(room.previous)},
            {"proposals", std::move(proposals)},
            {"offer", standingOffer(room, side)},
            {"declined", wasDeclined ? phrase(declinePhrase(room, *room.declined)) : Json()},
            {"clock", room.clock ? room.clock->json(now) : Json()},
            {"watch", room.watchCode.empty() ? Json() : Json(room.watchCode)},
            {"event", room.event.empty() ? Json() : Json(room.event)}};
}

Json preview(const Room& room, Side side) {
    return {{"code", room.code},
            {"rules", rules(room.game.rules())},
            {"side", sideName(side)},
            {"names", playerNames(room)},
            {"fen", formatFen(room.game.board(), room.game.position())},
            {"plies", room.game.moves().size()},
            {"clock", room.clock ? room.clock->control().json() : Json()}};
}

Json listed(const Room& room, Side side) {
    const Rules& played = room.game.rules();
    return {{"code", room.code},
            {"token", room.seat(side).token},
            {"variant", played.variant().name},
            {"rules",
             {{"variant", played.variant().name},
              {"goats", played.goats()},
              {"captures", played.captures()},
              {"repetition", repetitionNames[static_cast<std::size_t>(played.repetition())]},
              {"quiet_limit", played.quietLimit()}}},
            {"company", companyNames[static_cast<std::size_t>(room.company)]},
            {"level", room.level},
            {"side", room.company == Company::screen ? Json() : Json(sideName(side))},
            {"names", playerNames(room)},
            {"plies", room.game.moves().size()},
            {"result", outcomeName(room.outcome())},
            {"turn", sideName(room.game.position().side)},
            {"waiting", room.isWaiting()},
            {"touched", room.touched},
            {"built_in", isBuiltIn(played.variant())}};
}

Json advice(const Game& game, std::span<const Opinion> opinions) {
    Json moves = Json::array();
    for (const Opinion& opinion : opinions) {
        Json& json = moves.emplace_back(valuedMove(game.board(), opinion.move, opinion.value, opinion.exact));
        json["sound"] = isSound(opinion, opinions.front());
    }
    Json hint = Json::array();
    if (!opinions.empty()) std::ranges::transform(hintPhrases(game, opinions), std::back_inserter(hint), phrase);
    return {{"exact", std::ranges::all_of(opinions, &Opinion::exact)}, {"moves", moves}, {"hint", hint}};
}

Json exploration(const Game& game, std::span<const Branch> branches) {
    const Board& board = game.board();
    Json moves = Json::array();
    for (const Branch& branch : branches) {
        Json& json = moves.emplace_back(valuedMove(board, branch.move, branch.value, branch.exact));
        json["replies"] = branch.replies;
        json["sound_replies"] = branch.soundReplies;
        json["mirror_of"] = branch.mirrorOf ? Json(spellMove(board, branch.mirrorOf)) : Json();
    }
    return {{"exact", true}, {"moves", std::move(moves)}};
}

Json exploration(const Game& game, std::span<const Opinion> opinions) {
    const Board& board = game.board();
    Json moves = Json::array();
    for (const Opinion& opinion : opinions) {
        Json& json = moves.emplace_back(valuedMove(board, opinion.move, opinion.value, opinion.exact));
        const bool countsGoats = !opinion.exact && std::abs(opinion.score) < likelyWinScore / 4;
        json["score"] = countsGoats ? Json(opinion.score) : Json();
        Json& line = json["line"] = Json::array();
        for (const Move expected : opinion.line)
            line.push_back(spellMove(board, expected));
    }
    return {{"exact", std::ranges::all_of(opinions, &Opinion::exact)}, {"moves", std::move(moves)}};
}

Json review(const Room& room, const Review& review) {
    const Game& game = room.game;
    Json moves = Json::array();
    Json leads = Json::array();
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        const GradedMove& graded = review.moves[ply];
        const Position position = game.positions()[ply];
        leads.push_back(goatsLead(graded.before, position.side, review.gauge));
        moves.push_back({{"side", sideName(position.side)},
                         {"played", move(game.board(), graded.played)},
                         {"best", move(game.board(), graded.best)},
                         {"motive", phrase(motivePhrase(game.rules(), position, graded.best))},
                         {"grade", gradeNames[static_cast<std::size_t>(graded.grade)]},
                         {"before", verdictName(graded.before.value.verdict)},
                         {"exact", graded.isExact()}});
    }
    leads.push_back(goatsLead(review.atEnd, game.position().side, review.gauge));
    const std::optional<Phrase> summary = unearnedResult(room, review);
    const auto decisive = summary ? std::nullopt : decisiveMove(game, review);
    return {{"exact", std::ranges::all_of(review.moves, &GradedMove::isExact)},
            {"moves", moves},
            {"leads", leads},
            {"decisive", decisive ? Json(*decisive) : Json()},
            {"summary", summary ? phrase(*summary) : Json()}};
}

} // namespace bagh::views
