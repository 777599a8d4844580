#include "engine/eval/network/network.hpp"

#include "engine/game/geometry_bytes.hpp"
#include "engine/game/rules.hpp"
#include "engine/support/compression.hpp"

#include <algorithm>
#include <cstring>

namespace bagh::network {
namespace {

constexpr std::array<std::uint8_t, 8> magic{'B', 'A', 'G', 'H', 'N', 'N', '\r', '\n'};
constexpr std::uint32_t formatVersion = 2;
constexpr std::size_t headerBytes = 28;
constexpr std::size_t mostBodyBytes = std::size_t{64} << 20;

std::uint64_t fingerprint(const Board& board, Pack pack, Purpose purpose) {
    const int seed =
        pack.tigers + (pack.placed << 8) + (static_cast<int>(pack.jumps) << 16) + (static_cast<int>(purpose) << 24);
    return checksum(geometryBytes(board), static_cast<std::uint64_t>(seed));
}

/// Nothing if the file is for another game.
std::optional<Purpose> purposeIn(ByteView file, const Rules& rules) {
    for (const Purpose purpose : {Purpose::usual, Purpose::ban, Purpose::siege})
        if (isNetworkFor(file, rules, purpose)) return purpose;
    return std::nullopt;
}

std::uint32_t versionOf(ByteView file) {
    return ByteReader(file.subspan(magic.size())).number<std::uint32_t>();
}

/// Calls `visit(number, bound)` for each number of the heads, in the order of the file.
template <typename AnyWeights, typename Visit>
void forEachHeadNumber(AnyWeights& weights, Visit visit) {
    const auto visitAll = [&](auto& numbers, int bound) {
        for (auto& number : numbers)
            visit(number, bound);
    };
    for (auto& head : weights.heads) {
        visitAll(head.first.weights, maxWeight);
        visitAll(head.first.biases, maxBias);
        visitAll(head.second.weights, maxWeight);
        visitAll(head.second.biases, maxBias);
        visitAll(head.outputWeights[0], maxWeight);
        visitAll(head.outputWeights[1], maxWeight);
        visitAll(head.outputBiases, maxBias);
    }
}

template <typename Number>
using Unsigned = std::make_unsigned_t<std::remove_cvref_t<Number>>;

std::optional<InputPlan> readPlan(ByteReader& reader, const Rules& rules, Purpose purpose, std::uint32_t version) {
    const Board& board = rules.board();
    InputPlan plan{.pack = Pack::of(rules), .purpose = purpose, .mostHand = reader.byte(), .mostNeeded = reader.byte()};
    plan.leastSurplus = reader.byte();
    plan.mostSurplus = reader.byte();
    plan.patches.resize(reader.byte());
    for (PointSet& patch : plan.patches) {
        patch = PointSet(version == 1 ? reader.number<std::uint32_t>() : reader.number<std::uint64_t>());
        if (patch.size() > InputPlan::maxPatchSize || (patch - board.points()).any()) return std::nullopt;
    }
    if (plan.patches.size() > plan.maxPatches() || plan.mostHand > maxGoats || plan.mostNeeded < 1 ||
        plan.mostNeeded > maxGoats)
        return std::nullopt;
    return plan;
}

Result<Bytes> unwrap(ByteView file) {
    if (file.size() < headerBytes || !std::ranges::equal(file.first(magic.size()), magic))
        return error("it is not a network file");
    ByteReader header(file.subspan(magic.size()));
    if (const auto version = header.number<std::uint32_t>(); version < 1 || version > formatVersion)
        return error("its format is version {}, and this program reads 1 to {}", version, formatVersion);
    const auto game = header.number<std::uint64_t>();
    auto body = decompress(file.subspan(headerBytes), mostBodyBytes);
    if (!body || checksum(*body, game) != header.number<std::uint64_t>()) return error("it is damaged");
    return *std::move(body);
}

} // namespace

Status checkNetworkFile(ByteView file) {
    const auto body = unwrap(file);
    return body ? Status() : body.error();
}

Bytes encodeNetwork(const Network& network) {
    const InputPlan& plan = network.inputs.plan();
    Bytes body;
    for (const int count :
         {plan.mostHand, plan.mostNeeded, plan.leastSurplus, plan.mostSurplus, static_cast<int>(plan.patches.size())})
        body.push_back(static_cast<std::uint8_t>(count));
    for (const PointSet patch : plan.patches)
        appendNumber(body, patch.bits());
    for (const std::uint64_t number : {network.schooling.seed, network.schooling.games, network.schooling.played})
        appendNumber(body, number);
    forEachHeadNumber(network.weights,
                      [&](auto number, int) { appendNumber(body, static_cast<Unsigned<decltype(number)>>(number)); });
    for (const Row& row : network.weights.rows)
        body.insert(body.end(), row.weights.begin(), row.weights.end());

    Bytes file;
    appendBytes(file, magic);
    appendNumber(file, formatVersion);
    const std::uint64_t game = fingerprint(network.inputs.board(), plan.pack, plan.purpose);
    appendNumber(file, game);
    appendNumber(file, checksum(body, game));
    appendBytes(file, compress(body));
    return file;
}

bool isNetworkFor(ByteView file, const Rules& rules, Purpose purpose) {
    return !rules.hasStacks() && file.size() >= headerBytes &&
           binomial(static_cast<int>(rules.board().size()), rules.tigers()) <= InputPlan::maxTigerSets &&
           ByteReader(file.subspan(magic.size() + sizeof formatVersion)).number<std::uint64_t>() ==
               fingerprint(rules.board(), Pack::of(rules), purpose);
}

Result<Network> decodeNetwork(ByteView file, const Rules& rules) {
    const auto body = unwrap(file);
    if (!body) return body.error();
    const auto purpose = purposeIn(file, rules);
    if (!purpose) return error("it was trained for another board or number of tigers, or other rules");

    const Error damaged = error("it is damaged");
    ByteReader reader(*body);
    auto plan = readPlan(reader, rules, *purpose, versionOf(file));
    if (!plan) return damaged;

    Network network{Inputs(rules.variant().board, *std::move(plan))};
    if (versionOf(file) > 1)
        network.schooling = {reader.number<std::uint64_t>(), reader.number<std::uint64_t>(),
                             reader.number<std::uint64_t>()};
    bool inBounds = true;
    forEachHeadNumber(network.weights, [&]<typename Number>(Number& number, int bound) {
        number = static_cast<Number>(reader.number<Unsigned<Number>>());
        inBounds = inBounds && -bound <= number && number <= bound;
    });
    const std::size_t rowCount = network.inputs.rowCount();
    if (!inBounds || rowCount > Inputs::maxRows || body->size() != reader.offset() + (rowCount * rowWidth))
        return damaged;
    network.weights.rows.resize(rowCount);
    std::memcpy(network.weights.rows.data(), &(*body)[reader.offset()], rowCount * rowWidth);
    return network;
}

} // namespace bagh::network
