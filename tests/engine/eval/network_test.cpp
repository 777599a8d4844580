#include "engine/eval/network/judge.hpp"
#include "engine/eval/network/room.hpp"
#include "engine/eval/network/shelf.hpp"
#include "engine/train/patches.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/process.hpp"

#include <doctest/doctest.h>
#include <hwy/targets.h>

#include <cmath>
#include <map>

namespace bagh::test {
namespace {

using namespace network;

template <typename Numbers>
void fillAtRandom(Numbers& numbers, int bound, Random& random) {
    for (auto& number : numbers)
        number = static_cast<Numbers::value_type>(
            static_cast<int>(random.below((2U * static_cast<unsigned>(bound)) + 1)) - bound);
}

std::shared_ptr<const Network> randomNetwork(const Rules& rules, int weightBound, Purpose purpose = Purpose::usual) {
    Network made{Inputs(rules.variant().board, *train::planInputs(std::array{rules}, purpose))};
    Random random(1);
    made.weights.rows.resize(made.inputs.rowCount());
    for (Row& row : made.weights.rows)
        fillAtRandom(row.weights, 40, random);
    for (Head& head : made.weights.heads) {
        fillAtRandom(head.first.weights, weightBound, random);
        fillAtRandom(head.first.biases, 1 << 20, random);
        fillAtRandom(head.second.weights, weightBound, random);
        fillAtRandom(head.second.biases, 1 << 20, random);
        fillAtRandom(head.outputWeights[0], weightBound, random);
        fillAtRandom(head.outputWeights[1], weightBound, random);
        fillAtRandom(head.outputBiases, 1 << 20, random);
    }
    return std::make_shared<const Network>(std::move(made));
}

using Numbers = std::vector<std::int64_t>;

template <std::size_t InputCount>
Numbers plainDense(const Dense<InputCount>& layer, const Numbers& inputs) {
    Numbers outputs;
    for (std::size_t output = 0; output < denseWidth; ++output) {
        std::int64_t sum = layer.biases[output];
        for (std::size_t input = 0; input < InputCount; ++input)
            sum += inputs[input] * layer.weights[layer.at(input, output)];
        outputs.push_back(std::clamp<std::int64_t>(sum >> weightBits, 0, maxSignal));
    }
    return outputs;
}

/// The network as its documentation states it, in 64 bits and with nothing kept from one position to the next.
Logits plainLogits(const Network& net, NarrowPosition position, int needed) {
    const ActiveRows rows = net.inputs.read(net.inputs.mirror(position), needed);
    const auto sum = [&](std::size_t column) {
        std::int64_t total = 0;
        for (std::size_t group = 0; group < net.inputs.activeCount(); ++group)
            total += net.weights.rows[rows[group]].weights[column];
        return std::clamp<std::int64_t>(total, 0, 128);
    };
    Numbers products;
    for (std::size_t column = 0; column < productCount; ++column)
        products.push_back(sum(column) * sum(column + productCount) / 16);
    const Head& head = net.weights.heads[headOf(position)];
    const Numbers signals = plainDense(head.second, plainDense(head.first, products));
    const auto logit = [&](std::size_t output) {
        std::int64_t total = head.outputBiases[output];
        for (std::size_t input = 0; input < denseWidth; ++input)
            total += signals[input] * head.outputWeights[output][input];
        return static_cast<int>(total >> weightBits);
    };
    return {logit(0), logit(1)};
}

std::string refusal(const Bytes& file, const Rules& rules) {
    const auto decoded = decodeNetwork(file, rules);
    return decoded ? "" : decoded.error().message;
}

} // namespace

TEST_CASE("every vector target gives the plain sums, move after move") {
    const Rules rules = builtInRules("aaduhuli");
    for (const int weightBound : {100, maxWeight}) {
        const auto net = randomNetwork(rules, weightBound);
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            INFO(hwy::TargetName(target));
            hwy::SetSupportedTargetsForTest(target);
            hwy::GetChosenTarget().Update(target);
            Judge judge(net);
            Random random(2);
            for (Game game(rules); !game.isOver() && game.moves().size() < 60;
                 game.play(random.pick(game.legalMoves()))) {
                const NarrowPosition position = recast<NarrowSet>(game.position());
                const int needed = rules.captures() - position.captured;
                CHECK(judge.read(position, needed) == plainLogits(*net, position, needed));
                CHECK(judge.score(position, needed) == Judge(net).score(position, needed));
            }
        }
        hwy::SetSupportedTargetsForTest(0);
        hwy::GetChosenTarget().Update(hwy::SupportedTargets());
    }
}

TEST_CASE("a patch's row counts its points in base 3") {
    const Game game = gameOf("1/TG1/3/3 t 5 0", builtInRules("lenchoa"));
    const Inputs inputs(game.rules().variant().board,
                        {.pack = {.tigers = 1}, .mostHand = 6, .mostNeeded = 3, .patches = {PointSet(0b1110)}});
    const ActiveRows rows = inputs.read(inputs.mirror(recast<NarrowSet>(game.position())), 3);
    CHECK(rows[0] == 2 + 3);
    CHECK(rows[1] == 27 + 1);
    CHECK(rows[2] == 27 + 7 + (2 * ((5 * 3) + 2)) + 1);
}

TEST_CASE("the cache gives back a score for its own hash alone") {
    ScoreCache cache(3);
    const std::uint64_t hash = 0x123456789abcdef0;
    const std::uint64_t rival = hash ^ (std::uint64_t{1} << 40);
    CHECK(!cache.find(hash));
    cache.keep(hash, -30000);
    CHECK(cache.find(hash) == -30000);
    CHECK(!cache.find(rival));
    cache.keep(rival, 7);
    CHECK(cache.find(rival) == 7);
    CHECK(!cache.find(hash));
}

TEST_CASE("chances follow the logistic function") {
    for (int logit = -14; logit <= 14; ++logit)
        CHECK(std::abs(chanceOf(logit * (1 << signalBits)) - (65536 / (1 + std::exp(-logit)))) < 1.5);
}

TEST_CASE("a network file comes back whole, and a bad one is refused with the cause") {
    const Rules rules = builtInRules("lenchoa");
    const Bytes file = encodeNetwork(*randomNetwork(rules, 100));
    CHECK(encodeNetwork(*decodeNetwork(file, rules)) == file);
    CHECK(contains(refusal(file, builtInRules()), "another board"));

    const auto changed = [&](std::size_t at) {
        Bytes copy = file;
        ++copy[at];
        return refusal(copy, rules);
    };
    CHECK(contains(changed(0), "not a network file"));
    CHECK(contains(changed(8), "version 3"));
    for (const std::size_t at : {std::size_t{12}, std::size_t{20}, std::size_t{28}, file.size() / 2, file.size() - 9})
        CHECK(contains(changed(at), "damaged"));
    for (const std::ptrdiff_t size : {0, 27, 28, 1000})
        CHECK(!refusal(Bytes(file.begin(), file.begin() + size), rules).empty());
}

TEST_CASE("a network file of each version opens whole") {
    const Rules rules = builtInRules("lenchoa");
    for (const std::string version : {"1", "2"}) {
        const auto shelf = Shelf::with(BAGH_TESTS_DIR "/engine/eval/data/lenchoa-v" + version + ".net");
        REQUIRE(shelf);
        const auto net = (*shelf)->find(rules).usual;
        REQUIRE(net);
        CHECK(Judge(net).read(gameOf("1/1T1/GGG/1GG g 0 1", rules).position(), 2) == Logits{1291, 142});
        CHECK(net->schooling.played == (version == "1" ? 0 : 3));
    }
}

TEST_CASE("a network for the ban serves that rule alone") {
    const Rules banning = builtInRules("lenchoa", {.repetition = Repetition::forbid});
    const Bytes file = encodeNetwork(*randomNetwork(banning, 100, Purpose::ban));
    CHECK(encodeNetwork(*decodeNetwork(file, banning)) == file);
    CHECK(Shelf(file).find(banning).ban);
    CHECK(!Shelf(file).find(builtInRules("lenchoa")));
    for (const char* variant : {"baghchal", "aaduhuli", "aadupuli"}) {
        const Networks networks = Shelf::builtIn()->find(builtInRules(variant, {.repetition = Repetition::forbid}));
        CHECK((networks.usual && networks.ban));
        CHECK(!Shelf::builtIn()->find(builtInRules(variant)).ban);
    }
}

TEST_CASE("the room counts each side's slides, fresh and banned") {
    const Game game = gameOf("1/1GT/1GG/2G t 0 2 moves c3b4 c1b1 b4c3", builtInRules("lenchoa"));
    Trail trail(4);
    for (const Position& position : game.positions())
        trail.push(position);
    const SlideCount tigers = countSlides(game.board(), game.position(), Side::tigers, trail);
    CHECK(std::pair(tigers.fresh, tigers.banned) == std::pair(0U, 1U));
    CHECK(trail.herdVisits() == 2);
    CHECK(trail.packVisits() == 2);
}

TEST_CASE("on a wide board, each position has rows of its own") {
    const Rules rules = builtInRules("foxandgeese");
    const Inputs inputs(rules.variant().board, *train::planInputs(std::array{rules}));
    Random random(3);
    std::map<ActiveRows, Position> seen;
    for (Game game(rules); !game.isOver() && game.moves().size() < 200; game.play(random.pick(game.legalMoves()))) {
        const ActiveRows rows = inputs.read(inputs.mirror(game.position()), 1);
        CHECK(std::ranges::max(rows) < inputs.rowCount());
        CHECK(seen.try_emplace(rows, game.position()).first->second == game.position());
    }
}

TEST_CASE("the built-in networks serve their boards, unless the counts are far from those they learnt") {
    const auto shelf = Shelf::builtIn();
    for (const char* variant : {"baghchal", "aaduhuli", "aadupuli"})
        CHECK(shelf->find(builtInRules(variant)));
    CHECK(shelf->find(builtInRules("aaduhuli")).usual == shelf->find(builtInRules("aadupuli")).usual);
    CHECK(shelf->find(builtInRules("baghchal", {.goats = 19, .captures = 4})));
    CHECK(!shelf->find(builtInRules("baghchal", {.goats = 6})));
    CHECK(!shelf->find(builtInRules("lenchoa")));
}

TEST_CASE("a network serves another start, but not chains, placed tigers or stacks") {
    const auto serves = [](const std::string& keys) {
        return Shelf::builtIn()->find(Rules(*Catalog::parse("[own]\nbase = baghchal\n" + keys)->find("own"))).usual !=
               nullptr;
    };
    CHECK(serves("herd = c3\nfirst = tigers"));
    CHECK(!serves("jumps = chain"));
    CHECK(!serves("tigers = a1 a5 e1 ?"));
    CHECK(!serves("herd = c3*2"));
    CHECK(!train::planInputs(std::array{builtInRules("baghguti")}));
}

} // namespace bagh::test
