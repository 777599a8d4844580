#include "tools/embed/python/native/kept_game.hpp"

#include "engine/game/moves.hpp"
#include "engine/game/notation.hpp"
#include "engine/record/labels.hpp"
#include "engine/record/reader.hpp"
#include "engine/support/text.hpp"
#include "protocol/views/board_text.hpp"
#include "tools/drawing/svg.hpp"
#include "tools/embed/python/native/observation.hpp"

#include <deque>

namespace bagh::python {
namespace {

using TagPairs = std::vector<std::pair<std::string, std::string>>;
using Numbers = std::vector<std::int64_t>;

/// The games of a file's bytes, one at a time.
class GameReader {
public:
    GameReader(std::shared_ptr<SharedRules> rules, const nb::bytes& bytes, std::string_view notation)
        : rules_(std::move(rules)), text_(decodeText(viewOf(bytes))), lines_(splitLines(text_)),
          reader_(withNotation(notation), [this](RecordEntry entry) { ready_.push_back(std::move(entry)); }) {}

    /// Raises for a bad game, and can then be asked for the one after it.
    std::optional<KeptGame> next() {
        for (; ready_.empty() && linesRead_ <= lines_.size(); ++linesRead_) {
            if (PyErr_CheckSignals() != 0) throw nb::python_error();
            linesRead_ < lines_.size() ? reader_.addLine(lines_[linesRead_]) : reader_.finish();
        }
        if (ready_.empty()) return std::nullopt;
        RecordEntry entry = std::move(ready_.front());
        ready_.pop_front();
        if (!entry.record) refuse(error("game {}: {}", entry.number, entry.record.error().message));
        caveats_.clear();
        for (const std::string& caveat : entry.caveats)
            caveats_.push_back(fmt::format("game {}: {}", entry.number, caveat));
        const Rules& stated = entry.record->game.rules();
        if (SharedRules::keyOf(stated) != rules_->key()) rules_ = SharedRules::of(stated);
        return KeptGame(rules_, *std::move(entry.record));
    }

    /// Of the last game.
    [[nodiscard]] const std::vector<std::string>& caveats() const { return caveats_; }

private:
    [[nodiscard]] RecordDefaults withNotation(std::string_view notation) const {
        RecordDefaults defaults = rules_->defaults();
        defaults.notation = orRefuse(parseNotation(notation));
        return defaults;
    }

    std::shared_ptr<SharedRules> rules_; ///< of the last game, which the next is likely to share
    std::string text_;
    std::vector<std::string_view> lines_;
    std::size_t linesRead_ = 0;
    RecordReader reader_;
    std::deque<RecordEntry> ready_;
    std::vector<std::string> caveats_;
};

std::optional<std::string_view> resultOf(KeptGame& kept) {
    const GameOutcome outcome = kept.outcome();
    return outcome == GameOutcome::none ? std::nullopt : std::optional(outcomeName(outcome));
}

std::optional<std::string_view> reasonOf(KeptGame& kept) {
    if (kept.outcome() == GameOutcome::none) return std::nullopt;
    return kept.game().isOver() ? reasonCode(kept.game().ending()) : "adjudication";
}

void adjudicateByName(KeptGame& kept, std::string_view name) {
    for (const GameOutcome outcome : {GameOutcome::goats, GameOutcome::tigers, GameOutcome::draw}) {
        if (name != outcomeName(outcome)) continue;
        kept.adjudicate(outcome);
        return;
    }
    refuse(error("a result is goats, tigers or draw, not {}", quote(name)));
}

std::string writeRecord(KeptGame& kept, const TagPairs& tags) {
    Record record{kept.game(), kept.outcome(), {}, kept.record().notes};
    for (const auto& [name, value] : tags) {
        record.tags.push_back({name, value});
        if (name.empty() || asTagName(name) != name)
            refuse(error("a tag's name has only letters, digits and _, unlike {}", quote(name)));
        if (isDerivedTag(record.tags.back(), true))
            refuse(error("the tag {} comes from the game itself, and cannot be set", name));
        if (kept.isOutdated(record.tags.back())) record.tags.pop_back();
    }
    return formatRecord(record);
}

TagPairs tagsOf(const KeptGame& kept) {
    TagPairs tags;
    for (const auto& [name, value] : kept.record().tags)
        tags.emplace_back(name, excerpt(value, std::numeric_limits<std::size_t>::max()));
    return tags;
}

std::string drawSvg(KeptGame& kept, int width, bool labels, bool caption, const std::string& title,
                    const std::vector<std::string>& arrows) {
    DiagramStyle style{width, labels, caption, title};
    for (const std::string& arrow : arrows)
        style.arrows.push_back(orRefuse(readMove(kept.game(), arrow)));
    return drawDiagram(kept.game(), style);
}

/// Those that may come next in the turn.
std::vector<Action> actionsAfter(const KeptGame& kept, const Turn& turn) {
    if (turn.finished || kept.game().isOver()) return {};
    const Actions& actions = kept.rules()->actions();
    std::vector<Action> legal(actions.size());
    legal.resize(actions.list(kept.game(), turn.move, legal).size());
    return legal;
}

Turn follow(const KeptGame& kept, const Numbers& chosen) {
    const Actions& actions = kept.rules()->actions();
    Turn turn;
    for (const std::int64_t action : chosen) {
        if (turn.finished) refuse(error("action {} comes after the end of the move", action));
        if (std::ranges::count(actionsAfter(kept, turn), action) == 0)
            refuse(actions.whyIllegal(kept.game(), turn.move, action));
        turn = actions.take(kept.game().position(), turn.move, static_cast<Action>(action));
    }
    return turn;
}

void showTurn(const KeptGame& kept, const Numbers& chosen, const Array<std::int8_t>& observation,
              const Array<bool>& mask) {
    const Turn turn = follow(kept, chosen);
    if (turn.finished) refuse({"those actions make a whole move, which is to be pushed first"});
    observe(kept.game().position(), turn.move, cellsOf(observation, observationSize(kept.game().board())));
    const auto legal = cellsOf(mask, kept.rules()->actions().size());
    std::ranges::fill(legal, false);
    for (const Action action : actionsAfter(kept, turn))
        legal[action] = true;
}

void bindPlaying(nb::class_<KeptGame>& type) {
    type.def(nb::init<const KeptGame&>())
        .def(
            "__init__",
            [](KeptGame* self, const std::shared_ptr<SharedRules>& rules, std::optional<std::string_view> position) {
                Game game = position ? orRefuse(readGame(rules->rules(), *position)) : Game(rules->rules());
                new (self) KeptGame(rules, std::move(game));
            },
            nb::arg("rules"), nb::arg("position").none())
        .def_prop_ro(
            "legal_moves", [](KeptGame& self) { return self.rules()->objectsOf(self.legalMoves()); },
            "A new list of the moves that the rules allow now. It is empty once they have ended the game.")
        .def_prop_ro("result", resultOf, "'goats', 'tigers' or 'draw', or None while the game goes on.")
        .def_prop_ro(
            "reason", reasonOf,
            "'captures', 'goats_blocked', 'tigers_trapped', 'repetition', 'quiet_limit', 'adjudication' or None.")
        .def(
            "push", [](KeptGame& self, nb::handle move) { self.play(self.legalMove(move)); },
            nb::sig("def push(self, move: Move | str, /) -> None"),
            "Plays a move, or its text in any notation. If it is illegal, ValueError says why, and nothing changes.")
        .def(
            "pop", [](KeptGame& self) -> MoveObject { return self.rules()->objectOf(self.undo()); },
            "Takes back the last move, and returns it.")
        .def(
            "parse", [](KeptGame& self, nb::handle text) { return self.rules()->objectOf(self.legalMove(text)); },
            nb::sig("def parse(self, text: str, /) -> Move"), "The legal move that a text names, in any notation.")
        .def("adjudicate", adjudicateByName, nb::arg("result"),
             "Ends the game as 'goats', 'tigers' or 'draw', as a resignation would. A push or a pop opens it again.")
        .def_prop_ro(
            "moves", [](const KeptGame& self) { return self.rules()->objectsOf(self.game().moves()); },
            "A new list of the moves so far.")
        .def_prop_ro("plies", [](const KeptGame& self) { return self.game().moves().size(); }, "How many those are.");
}

void bindPosition(nb::class_<KeptGame>& type) {
    const auto points = [](auto choose) {
        return [choose](const KeptGame& self) {
            return namesOf(self.game().board(), choose(self.game().board(), self.game().position()));
        };
    };
    type.def(
            "fen", [](const KeptGame& self) { return formatFen(self.game().board(), self.game().position()); },
            "The position, such as 'T3T/5/5/5/T3T g 20 0'. It leaves out the history.")
        .def_prop_ro(
            "start", [](const KeptGame& self) { return formatFen(self.game().board(), self.game().positions()[0]); },
            "The FEN before the first move.")
        .def_prop_ro(
            "side", [](const KeptGame& self) { return sideName(self.game().position().side); },
            "Who is to move: 'goats' or 'tigers'.")
        .def_prop_ro(
            "phase", [](const KeptGame& self) { return phaseName(self.game().position()); },
            "'placement' while any piece is in hand, and then 'sliding'.")
        .def_prop_ro(
            "hand", [](const KeptGame& self) { return self.game().position().hand; }, "The goats not yet placed.")
        .def_prop_ro(
            "tigers_in_hand", [](const KeptGame& self) { return self.game().position().tigersInHand; },
            "The tigers not yet placed.")
        .def_prop_ro(
            "captured", [](const KeptGame& self) { return self.game().position().captured; }, "The goats taken.")
        .def_prop_ro("tigers", points([](const Board&, const Position& position) { return position.tigers; }),
                     "The points that have a tiger.")
        .def_prop_ro(
            "goats",
            [](const KeptGame& self) {
                const Position position = self.game().position();
                std::vector<Point> herd;
                for (const Point point : position.goats)
                    herd.insert(herd.end(), static_cast<std::size_t>(position.goatsOn(point)), point);
                return namesOf(self.game().board(), herd);
            },
            "The point of each goat on the board. That of a stack comes once for each of its goats.")
        .def_prop_ro("hanging", points(hangingGoats<PointSet>), "The goats that a tiger could take with one jump.")
        .def_prop_ro("trapped", points(trappedTigers), "The tigers that cannot move.")
        .def("__str__", [](const KeptGame& self) {
            return fmt::to_string(fmt::join(describeGame(self.game(), MoveStyle::plain), "\n"));
        });
}

} // namespace

const MoveList& KeptGame::legalMoves() {
    return legal_ ? *legal_ : legal_.emplace(game().legalMoves());
}

GameOutcome KeptGame::outcome() {
    return legalMoves().empty() ? outcomeOf(game().ending()) : record_.outcome;
}

Move KeptGame::legalMove(nb::handle move) {
    if (nb::isinstance<nb::str>(move)) {
        const nb::bytes text(move.attr("encode")("utf-8", "backslashreplace"));
        return orRefuse(readMove(game(), trim(viewOf(text))));
    }
    const NamedMove* named = nullptr;
    if (!nb::try_cast(move, named) || named == nullptr)
        throw nb::type_error(fmt::format("a move is a Move or its text, not {}", nb::inst_name(move).c_str()).c_str());
    const bool fits = named->board.get() == &game().board() && legalMoves().contains(named->move);
    return fits ? named->move : orRefuse(parseMove(game(), named->name()));
}

void KeptGame::play(Move move) {
    record_.game.play(move);
    record_.outcome = GameOutcome::none;
    legal_.reset();
    changed_ = true;
}

Move KeptGame::undo() {
    if (game().moves().empty()) refuse({"there is no move to take back"});
    const Move move = game().moves().back();
    record_.game.undo();
    record_.outcome = GameOutcome::none;
    dropNotesAfter(record_.notes, game().moves().size());
    legal_.reset();
    changed_ = true;
    return move;
}

void KeptGame::adjudicate(GameOutcome outcome) {
    if (game().isOver()) refuse(error("the game is over ({})", reasonText(game().ending())));
    record_.outcome = outcome;
    changed_ = true;
}

bool KeptGame::isOutdated(const Tag& tag) const {
    if (!changed_ || record_.tag(tag.name) != tag.value) return false;
    std::vector<Tag> lasting{tag};
    dropEndingTags(lasting);
    return lasting.empty();
}

void bindGame(nb::module_& module) {
    nb::class_<KeptGame> type(module, "Game");
    bindPlaying(type);
    bindPosition(type);
    type.def(
            "move_of",
            [](const KeptGame& self, const Numbers& actions) {
                const Turn turn = follow(self, actions);
                return turn.finished ? self.rules()->objectOf(turn.move) : nb::none();
            },
            nb::arg("actions"), nb::sig("def move_of(self, actions: collections.abc.Sequence[int]) -> Move | None"),
            "The legal move that these actions make, or None if they are a chain that has to go on or stop.")
        .def(
            "actions_of",
            [](KeptGame& self, nb::handle move) {
                return self.rules()->actions().spell(self.game().position(), self.legalMove(move));
            },
            nb::sig("def actions_of(self, move: Move | str, /) -> list[int]"),
            "The actions that make a legal move. Only a capture in a game with chains may need more than one.");

    module.def("rules_of", [](const KeptGame& game) { return game.rules(); })
        .def("tags_of", tagsOf)
        .def("write_record", writeRecord)
        .def("draw_svg", drawSvg)
        .def("show_turn", showTurn);
    nb::class_<GameReader>(module, "GameReader")
        .def(nb::init<std::shared_ptr<SharedRules>, const nb::bytes&, std::string_view>())
        .def("next", &GameReader::next)
        .def_prop_ro("caveats", &GameReader::caveats);
}

} // namespace bagh::python
