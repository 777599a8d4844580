#include "tools/play/lobby/studies.hpp"

#include "engine/game/notation.hpp"
#include "engine/support/text.hpp"
#include "tools/drawing/svg.hpp"
#include "tools/play/lobby/views.hpp"

namespace bagh {
namespace {

Json tagsJson(std::span<const Tag> tags) {
    Json list = Json::array();
    for (const auto& [name, value] : tags)
        list.push_back(fmt::format("{} {}", name, value));
    return list;
}

void addTreeItems(Json& tree, const Board& board, std::span<const Move> moves, std::span<const Note> notes) {
    for (std::size_t played = 0; played <= moves.size(); ++played) {
        for (; !notes.empty() && notes.front().after <= played; notes = notes.subspan(1)) {
            const Note& note = notes.front();
            if (note.kind == Note::Kind::sideLine) {
                tree.push_back("(");
                addTreeItems(tree, board, note.moves, note.notes);
                tree.push_back(")");
            } else {
                tree.push_back((note.kind == Note::Kind::comment ? "{" : "") + note.text);
            }
        }
        if (played < moves.size()) tree.push_back(spellMove(board, moves[played]));
    }
}

Json studyJson(const Record& record) {
    const Game& game = record.game;
    Json tree = Json::array();
    addTreeItems(tree, game.board(), game.moves(), record.notes);
    return {{"rules", {{"tags", tagsJson(ruleTags(game.rules(), game.rules().start()))}}},
            {"fen", formatFen(game.board(), game.positions().front())},
            {"tags", tagsJson(record.tags)},
            {"result", outcomeName(record.outcome)},
            {"tree", std::move(tree)}};
}

/// Takes one line off the front of `items`, up to its closing bracket, and plays it on the game.
Note takeTreeLine(std::span<const std::string>& items, Game& game, std::size_t depth) {
    const auto require = [](bool holds) {
        if (!holds) throw Refusal("bad_field", {{"field", "tree"}});
    };
    if (depth > maxSideLineDepth) throw Refusal("too_deep", maxSideLineDepth);
    Note line{Note::Kind::sideLine};
    while (!items.empty() && items.front() != ")") {
        const std::string& item = items.front();
        items = items.subspan(1);
        if (item.starts_with('{')) {
            line.notes.push_back({Note::Kind::comment, line.moves.size(), item.substr(1)});
        } else if (item.starts_with('$')) {
            const auto glyph = parseInteger(item.substr(1), "", 0, UINT8_MAX);
            require(static_cast<bool>(glyph));
            line.notes.push_back({Note::Kind::mark, line.moves.size(), fmt::format("${}", *glyph)});
        } else if (item == "(") {
            require(!line.moves.empty());
            game.undo();
            Note side = takeTreeLine(items, game, depth + 1);
            require(!items.empty() && !side.moves.empty());
            items = items.subspan(1);
            for (std::size_t left = side.moves.size(); left > 0; --left)
                game.undo();
            game.play(line.moves.back());
            side.after = line.moves.size();
            line.notes.push_back(std::move(side));
        } else {
            game.play(line.moves.emplace_back(legalMove(game, item)));
        }
    }
    require(depth > 0 || items.empty());
    return line;
}

} // namespace

Json openStudy(LobbyState& state, Client& client, const Fields& request) {
    if (request.has("game")) return {{"study", studyJson(state.rooms.claim(request.object("game")).room.record())}};
    if (!request.has("record") && !request.has("bytes")) {
        const Game game = requestedGame(state, request);
        return {{"study", studyJson({game, outcomeOf(game.ending())})}};
    }
    state.clients.answerLater(client, [upload = RecordUpload(state, request)](Searcher&, const std::stop_token&) {
        const auto [record, note] = upload.read();
        Json answer{{"study", studyJson(record)}};
        if (note) answer["note"] = views::phrase(*note);
        return [answer](Client&) { return answer; };
    });
    return nullptr;
}

Json writeStudy(LobbyState& state, const Fields& request) {
    const Rules rules = requestedRules(state, request);
    Record record{Game(rules, requestedStart(request, rules)), request.choice<GameOutcome>("result", outcomeNames),
                  requestedTags(request)};
    const std::vector<std::string> tree = request.texts("tree");
    std::span<const std::string> items = tree;
    record.notes = takeTreeLine(items, record.game, 0).notes;
    if (record.game.isOver()) record.outcome = outcomeOf(record.game.ending());
    return {{"record", formatRecord(record)}};
}

Json drawPicture(const Game& game, const Fields& request) {
    return {{"svg", drawDiagram(game, {.caption = false, .title = request.text("title", "")})}};
}

} // namespace bagh
