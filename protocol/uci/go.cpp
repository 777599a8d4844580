#include "protocol/uci/go.hpp"

#include "engine/game/notation.hpp"
#include "engine/game/perft.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <span>

namespace bagh::protocol {
namespace {

using Number = std::optional<std::int64_t>;
using Words = std::span<const std::string_view>;

constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();

struct Numbers {
    Number goatsTime, tigersTime, goatsIncrement, tigersIncrement, movesToGo, moveTime, depth, nodes, mate, perft;
};

struct NumberKey {
    std::string_view word;
    Number Numbers::* field;
    std::int64_t least = 0;
    std::int64_t most = largest;
};

constexpr std::array<NumberKey, 14> numberKeys{{
    {"wtime", &Numbers::goatsTime, -largest},
    {"btime", &Numbers::tigersTime, -largest},
    {"p1time", &Numbers::goatsTime, -largest},
    {"p2time", &Numbers::tigersTime, -largest},
    {"winc", &Numbers::goatsIncrement, -largest},
    {"binc", &Numbers::tigersIncrement, -largest},
    {"p1inc", &Numbers::goatsIncrement, -largest},
    {"p2inc", &Numbers::tigersIncrement, -largest},
    {"movestogo", &Numbers::movesToGo},
    {"movetime", &Numbers::moveTime},
    {"depth", &Numbers::depth},
    {"nodes", &Numbers::nodes},
    {"mate", &Numbers::mate},
    {"perft", &Numbers::perft, 0, maxPerftDepth},
}};

const NumberKey* findNumberKey(std::string_view word) {
    const auto* const key = std::ranges::find(numberKeys, toLower(word), &NumberKey::word);
    return key == numberKeys.end() ? nullptr : key;
}

bool isSwitch(std::string_view word) {
    return equalsIgnoreCase(word, "infinite") || equalsIgnoreCase(word, "ponder");
}

bool isKeyword(std::string_view word) {
    return isSwitch(word) || equalsIgnoreCase(word, "searchmoves") || findNumberKey(word) != nullptr;
}

std::string_view take(Words& words) {
    const std::string_view first = words.front();
    words = words.subspan(1);
    return first;
}

Status takeMoves(Words& words, const std::optional<Game>& game, std::vector<Move>& moves) {
    while (!words.empty() && !isKeyword(words.front())) {
        const std::string_view text = take(words);
        if (!game) continue;
        const auto move = parseMove(*game, text);
        if (!move) return error("searchmoves: {}", move.error().message);
        if (std::ranges::count(moves, *move) == 0) moves.push_back(*move);
    }
    return {};
}

Status readWords(Words words, const std::optional<Game>& game, Numbers& numbers, std::vector<Move>& moves) {
    while (!words.empty()) {
        const std::string_view word = take(words);
        if (const NumberKey* key = findNumberKey(word)) {
            if (words.empty()) return error("go {} needs a number", key->word);
            const auto number = parseInteger(take(words), key->word, key->least, key->most);
            if (!number) return number.error();
            numbers.*key->field = *number;
        } else if (equalsIgnoreCase(word, "searchmoves")) {
            if (auto taken = takeMoves(words, game, moves); !taken) return taken;
        } else if (!isSwitch(word)) {
            return error("go does not take {}", quote(word));
        }
    }
    return {};
}

int atMost(std::int64_t number, int most) {
    return static_cast<int>(std::min<std::int64_t>(number, most));
}

Milliseconds duration(Number number) {
    return std::clamp<Milliseconds>(Milliseconds(number.value_or(0)), {}, std::chrono::years(1));
}

void setLimits(const Numbers& numbers, Side side, Flavour flavour, Limits& limits) {
    if (numbers.depth) limits.depth = atMost(*numbers.depth, maxDepth);
    if (numbers.nodes) limits.nodes = static_cast<std::uint64_t>(*numbers.nodes);
    if (numbers.moveTime) limits.moveTime = duration(numbers.moveTime);
    if (numbers.mate) limits.mate = atMost(*numbers.mate, maxDepth);
    if (limits.mate && flavour == Flavour::ugi) limits.mate = (*limits.mate + 1) / 2;

    // With only the opponent's clock to go by, the safe guess is that no time is left.
    const bool goats = side == Side::goats;
    const Number own = goats ? numbers.goatsTime : numbers.tigersTime;
    if (own || (!limits.any() && (numbers.goatsTime || numbers.tigersTime)))
        limits.clock = {duration(own), duration(goats ? numbers.goatsIncrement : numbers.tigersIncrement),
                        atMost(numbers.movesToGo.value_or(0), std::numeric_limits<int>::max())};
}

} // namespace

Go parseGo(std::string_view arguments, const std::optional<Game>& game, Flavour flavour) {
    const std::vector<std::string_view> words = splitWords(arguments);
    const auto has = [&](std::string_view wanted) {
        return std::ranges::any_of(words, [&](std::string_view word) { return equalsIgnoreCase(word, wanted); });
    };
    Go go{.infinite = has("infinite"), .ponder = has("ponder")};

    Numbers numbers;
    if (const Status read = readWords(words, game, numbers, go.limits.searchMoves); !read) {
        go.fault = read.error();
    } else if (numbers.perft) {
        go.perft = static_cast<int>(*numbers.perft);
        if (words.size() > 2) go.fault = error("go perft takes only a depth, not {}", quote(arguments));
    } else {
        setLimits(numbers, game ? game->position().side : Side::goats, flavour, go.limits);
        go.infinite = go.infinite || (!go.limits.any() && !go.ponder);
    }
    return go;
}

} // namespace bagh::protocol
