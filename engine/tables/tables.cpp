#include "engine/tables/tables.hpp"

#include "engine/game/moves.hpp"
#include "engine/support/text.hpp"
#include "engine/tables/cube_store.hpp"
#include "engine/tables/row_store.hpp"
#include "engine/tables/solvable.hpp"

namespace bagh {
namespace {

constexpr std::size_t usualCacheBytes = std::size_t{96} << 20;

Error unusable(const std::filesystem::path& path, const Error& cause) {
    return error("cannot use the tables {}: {}", quote(path.string(), 200), cause.message);
}

Result<std::shared_ptr<const Tables>> openTableFile(const std::filesystem::path& path, const Rules& rules,
                                                    std::size_t cacheBytes) {
    auto file = InputFile::open(path);
    if (!file) return unusable(path, file.error());
    auto store = openStore(*std::move(file), rules, cacheBytes);
    if (!store) return unusable(path, store.error());
    return std::make_shared<const Tables>(path, rules, *std::move(store));
}

/// The value of a position with these moves. Its distance is unknown if a move of unknown distance could change it.
Value bestOf(std::span<const MoveValue> moves) {
    if (moves.empty()) return {Verdict::loss, 0};
    Value best = std::ranges::max(moves, {}, [](const MoveValue& move) { return move.value.rank(); }).value;
    const auto isVague = [&](const MoveValue& move) { return move.value == Value{best.verdict}; };
    if (best.plies != 1 && std::ranges::any_of(moves, isVague)) best.plies.reset();
    return best;
}

/// Whether the tigers, who are to move, can take all the goats that they still need.
bool canReachTarget(const Rules& rules, const Position& position) {
    const int needed = rules.captures() - position.captured;
    if (needed == 1) return canCapture(rules.board(), position);
    return mayChain(rules, position) && std::ranges::any_of(generateCaptures(rules, position),
                                                            [&](Move chain) { return chain.taken().size() >= needed; });
}

} // namespace

Result<std::unique_ptr<Store>> openStore(InputFile file, const Rules& rules, std::size_t cacheBytes) {
    const auto plain = [](auto store) -> Result<std::unique_ptr<Store>> {
        if (!store) return store.error();
        return std::unique_ptr<Store>(*std::move(store));
    };
    auto reader = TableReader::open(std::move(file), fingerprint(rules));
    if (!reader) return reader.error();
    return reader->version() == TableVersion::rows ? plain(RowStore::open(*std::move(reader), rules, cacheBytes))
                                                   : plain(CubeStore::open(*std::move(reader), rules, cacheBytes));
}

Result<std::shared_ptr<const Tables>> Tables::open(const std::filesystem::path& folder, const Rules& rules) {
    if (!checkSolvable(rules)) return std::shared_ptr<const Tables>();
    const std::filesystem::path path = findTableFile(folder, rules);
    std::error_code ignored;
    if (std::filesystem::is_regular_file(folder, ignored))
        return unusable(folder, error("that is a file; name the folder that holds the tables"));
    if (std::filesystem::status(path, ignored).type() == std::filesystem::file_type::not_found)
        return std::shared_ptr<const Tables>();
    return openTableFile(path, rules, usualCacheBytes);
}

Result<std::shared_ptr<const Tables>> Tables::withCache(std::size_t bytes) const {
    return openTableFile(path_, rules_, std::max(bytes, usualCacheBytes));
}

Tables::Tables(std::filesystem::path path, Rules rules, std::unique_ptr<Store> store)
    : path_(std::move(path)), rules_(std::move(rules)), store_(std::move(store)) {}

Tables::~Tables() = default;

TableVersion Tables::version() const {
    return store_->reader().version();
}

std::uint64_t Tables::fileBytes() const {
    return store_->reader().fileBytes();
}

Result<Value> Tables::probe(Position position) const {
    if (position.side == Side::tigers && (position.tigersInHand == 0 || store_->holdsStages()))
        return probeTigers(position);
    const auto valuation = probeMoves(position);
    if (!valuation) return valuation.error();
    return valuation->value;
}

Result<Value> Tables::probeTigers(Position position) const {
    if (rules_.targetReached(position)) return Value{Verdict::win, 0};
    auto value = store_->find(position);
    if (!value) return unusable(path_, value.error());
    // The file has no distances while a piece is in hand, but the shortest are plain to see.
    if (value->verdict == Verdict::loss && !canMove(rules_.board(), position)) value->plies = 0;
    if (value->verdict == Verdict::win && !value->plies && canReachTarget(rules_, position)) value->plies = 1;
    return value;
}

void Tables::expect(Position position) const {
    if (!rules_.targetReached(position)) expectAfter(position, generateMoves(rules_, position));
}

void Tables::expectAfter(const Position& position, const MoveList& moves) const {
    // Each tiger move leads to a block of its own, which the goats' replies share.
    for (const Move move : moves) {
        Position next = position.after(move);
        if (next.side == Side::goats && next.hand > 0) --next.hand;
        store_->expect(next);
    }
}

Result<Valuation> Tables::probeMoves(Position position) const {
    Valuation valuation{{position.side == Side::goats ? Verdict::loss : Verdict::win, 0}};
    if (rules_.targetReached(position)) return valuation;
    const MoveList moves = generateMoves(rules_, position);
    if (position.side == Side::tigers) expectAfter(position, moves);
    valuation.moves.reserve(moves.size());
    for (const Move move : moves) {
        const auto next = probe(position.after(move));
        if (!next) return next.error();
        valuation.moves.push_back({move, next->beforeMove()});
    }
    valuation.value = bestOf(valuation.moves);
    return valuation;
}

Status Tables::checkBytes() const {
    const Status sound = store_->reader().check();
    return sound ? sound : unusable(path_, sound.error());
}

} // namespace bagh
