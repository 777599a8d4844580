#include "tools/match/openings.hpp"

#include "engine/game/geometry_bytes.hpp"
#include "engine/game/moves.hpp"
#include "engine/game/notation.hpp"
#include "engine/game/symmetry.hpp"
#include "engine/record/reader.hpp"
#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"
#include "tools/cli/console.hpp"

#include <fmt/format.h>

#include <utility>

namespace bagh {
namespace {

constexpr std::size_t maxFileMiB = 256;
constexpr int usualPlies = 4;
constexpr int usualMostPlies = 12;
constexpr int triesPerLength = 300;

std::string describe(const Game& game) {
    return fmt::format("{} moves {}", formatFen(game.board(), game.positions().front()),
                       formatMoves(game.board(), game.moves()));
}

bool sameLines(const Board& a, const Board& b) {
    return &a == &b || (a.plan().names == b.plan().names && geometryBytes(a) == geometryBytes(b));
}

bool goesOtherwise(const Rules& a, const Rules& b) {
    return a.captures() != b.captures() || a.hasChains() != b.hasChains() || a.repetition() != b.repetition() ||
           a.quietLimit() != b.quietLimit();
}

/// The recorded game, if it is a sound opening under the match's rules, which may not be its own.
Result<std::string> adopt(const RecordEntry& entry, const Rules& rules) {
    if (!entry.record) return entry.record.error();
    const Rules& own = entry.record->game.rules();
    if (!sameLines(own.board(), rules.board()))
        return error("it is a game of {} on another board than the match's", own.variant().name);
    const std::string text = describe(entry.record->game);
    const auto game = parseGame(rules, text);
    if (!game) return game.error();
    if (game->isOver()) return error("the game is over ({})", reasonText(game->ending()));
    return text;
}

} // namespace

Openings::Openings(const std::string& path, const RecordDefaults& defaults)
    : rules_(defaults.variant, defaults.house), exhausted_(true) {
    const std::string text = orFail(readTextFile(path, maxFileMiB));
    bool rulesNoted = false;
    const auto take = [&](const RecordEntry& entry) {
        auto opening = adopt(entry, rules_);
        if (opening && goesOtherwise(entry.record->game.rules(), rules_) && !std::exchange(rulesNoted, true))
            printNote(fmt::format("Note: {}, opening {} has rules of its own, but the match's hold for all openings.",
                                  excerpt(path), entry.number));
        if (opening)
            openings_.push_back(std::move(*opening));
        else
            printError(error("{}, opening {}: {}", excerpt(path), entry.number, opening.error().message));
        skippedAny_ = skippedAny_ || !opening;
    };
    RecordReader reader(defaults, take, Lists::onePerLine);
    for (const std::string_view line : splitLines(text))
        reader.addLine(line);
    reader.finish();
    if (openings_.empty()) fail(error("{} holds no opening that can be played", quote(path)));
    identity_ = fmt::to_string(fmt::join(openings_, "\n"));
    setting_ = {"--openings", identity_};
}

Openings::Openings(Rules rules, std::uint64_t seed, std::optional<int> plies, std::shared_ptr<const Tables> tables)
    : rules_(std::move(rules)), random_(seed), plies_(plies.value_or(usualPlies)),
      mostPlies_(plies.value_or(usualMostPlies)), balancing_(plies_ > 0), tables_(std::move(tables)) {
    identity_ = fmt::format("{} to {} plies, {}", plies_, mostPlies_, tables_ ? "drawn" : "quiet");
    if (plies) setting_ = {"--opening-plies", std::to_string(*plies)};
}

Game Openings::forRound(std::int64_t round) {
    const std::scoped_lock lock(mutex_);
    const auto index = static_cast<std::size_t>(round);
    while (index >= openings_.size() && !exhausted_)
        generateOne();
    if (index >= openings_.size() && !std::exchange(repeatNoted_, true))
        printNote(fmt::format("Note: the openings start again after {}. If that repeats whole games, the error bars "
                              "are too narrow.",
                              openings_.size()));
    return orFail(parseGame(rules_, openings_[index % openings_.size()]));
}

void Openings::generateOne() {
    for (int attempt = 0; attempt < triesPerLength; ++attempt)
        if (tryRandomOpening()) return;
    if (openings_.empty() && std::exchange(balancing_, false))
        printNote("Note: these rules give no balanced openings, so they are merely random.");
    else if (plies_ < mostPlies_)
        ++plies_;
    else
        exhausted_ = true;
    if (exhausted_ && openings_.empty()) openings_.emplace_back("startpos");
}

bool Openings::tryRandomOpening() {
    Game game(rules_);
    for (int ply = 0; ply < plies_ && !game.isOver(); ++ply)
        game.play(random_.pick(game.legalMoves()));
    const std::pair key(canonical(game.board(), game.position()).arrangement(), plies_);
    if (game.isOver() || seen_.contains(key) || (balancing_ && !isBalanced(game.position()))) return false;
    seen_.insert(key);
    openings_.push_back(describe(game));
    return true;
}

bool Openings::isBalanced(Position position) const {
    if (tables_) return orFail(tables_->probe(position)).verdict == Verdict::draw;
    const bool hangsAnyway = rules_.hasStacks() || hangingGoats(rules_.board(), rules_.start()).any();
    return position.captured == 0 && (hangsAnyway || hangingGoats(rules_.board(), position).empty());
}

} // namespace bagh
