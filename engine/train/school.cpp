#include "engine/train/school.hpp"

#include "engine/support/parallel.hpp"
#include "engine/train/learner.hpp"
#include "engine/train/self_play.hpp"
#include "engine/train/siege_play.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

namespace bagh::train {
namespace {

/// A round plays games, and then learns from them. A short training has smaller rounds, so that it still has enough.
constexpr std::uint64_t leastGamesPerRound = 256;
constexpr std::uint64_t usualRounds = 128;

constexpr double settlingSteps = 30;
constexpr float tellingSurprise = 0.03F;

struct Regimen {
    std::uint64_t mostGamesPerRound;
    std::uint64_t gamesPerTask;
    std::uint64_t roundsPerTerm;
    std::size_t roundsRemembered; ///< games that cost more are learnt from more often
    std::size_t lessonsPerStep;
    double firstPace;
    double lastPace;
};

constexpr Regimen selfPlay{2048, 128, 16, 1, 64, 0.6, 0};
constexpr Regimen sieges{leastGamesPerRound, 16, 32, 4, 16, 0.2, 0.02};

/// In sieges the tigers' search grows between these, so that each doubling takes the same time. The games that are
/// left then take about half of all the time.
constexpr double firstTigerNodes = 800;
constexpr double lastTigerNodes = 90'000;
constexpr double growingShare = 0.95;

bool besieges(const network::Network& pupil) {
    return pupil.inputs.plan().purpose == network::Purpose::siege;
}

double shareOfGames(const network::Network& pupil) {
    return static_cast<double>(pupil.schooling.played) / static_cast<double>(pupil.schooling.games);
}

double tigerNodes(const network::Network& pupil) {
    return 1 / std::lerp(1 / firstTigerNodes, 1 / lastTigerNodes, std::min(shareOfGames(pupil) / growingShare, 1.0));
}

double shareOfWork(const network::Network& pupil) {
    if (!besieges(pupil)) return shareOfGames(pupil);
    const double grown = std::log(tigerNodes(pupil) / firstTigerNodes) / std::log(lastTigerNodes / firstTigerNodes);
    return (grown + (std::max(shareOfGames(pupil) - growingShare, 0.0) / (1 - growingShare))) / 2;
}

Experiences joined(const auto& parts) {
    Experiences all;
    for (const Experiences& some : parts)
        for (std::size_t head = 0; head < all.size(); ++head)
            all[head].insert(all[head].end(), some[head].begin(), some[head].end());
    return all;
}

Result<Experiences> playRound(const School& school, const network::Network& pupil, std::uint64_t games,
                              std::uint64_t gamesPerTask, std::uint64_t seed) {
    const auto player = std::make_shared<const network::Network>(pupil);
    network::Networks networks{school.usual};
    (pupil.inputs.plan().purpose == network::Purpose::ban ? networks.ban : networks.usual) = player;
    std::vector<Experiences> found(static_cast<std::size_t>((games + gamesPerTask - 1) / gamesPerTask));
    const Status played = tryEachInParallel(found.size(), school.threads, [&](std::size_t task) -> Status {
        const auto count = static_cast<std::size_t>(std::min(gamesPerTask, games - (task * gamesPerTask)));
        const Random random(seed + task);
        if (besieges(pupil))
            return playSieges(*school.tables, player, count, static_cast<std::uint64_t>(tigerNodes(pupil)), random,
                              found[task]);
        playItself(school.games[task % school.games.size()], networks, count, random, found[task]);
        return {};
    });
    if (!played) return played.error();
    return joined(found);
}

/// Each experience once, in a random order. A head's last lesson is filled up from its first.
std::vector<Lesson> cutIntoLessons(Experiences experiences, std::size_t activeCount, Random& random) {
    std::vector<Lesson> lessons;
    for (std::size_t head = 0; head < experiences.size(); ++head) {
        std::vector<Experience>& own = experiences[head];
        random.shuffle(own, &Random::scaledBelow);
        for (std::size_t first = 0; first < own.size(); first += Lesson::size) {
            Lesson& lesson = lessons.emplace_back(Lesson{head, activeCount, tellingSurprise});
            for (std::size_t i = 0; i < Lesson::size; ++i) {
                lesson.rows[i] = own[(first + i) % own.size()].rows;
                lesson.targets[i] = own[(first + i) % own.size()].target;
            }
        }
    }
    random.shuffle(lessons);
    return lessons;
}

} // namespace

network::Network enrol(network::Inputs inputs, std::uint64_t seed, std::uint64_t games, const network::Network* usual) {
    network::Weights weights = Learner(inputs, Random(seed)).weights();
    if (network::InputPlan plan = inputs.plan(); plan.purpose == network::Purpose::siege && usual != nullptr) {
        plan.purpose = network::Purpose::usual;
        if (plan == usual->inputs.plan()) weights = usual->weights;
    }
    return {std::move(inputs), std::move(weights), {seed, games, 0}};
}

Result<network::Network> teachNextTerm(const School& school, network::Network pupil) {
    const Regimen& regimen = besieges(pupil) ? sieges : selfPlay;
    auto& [seed, games, played] = pupil.schooling;
    const std::uint64_t perRound = std::clamp(games / usualRounds, leastGamesPerRound, regimen.mostGamesPerRound);
    Random random(seed ^ scramble(played));
    Learner learner(pupil.weights);
    Gradient gradient(pupil.inputs.rowCount());
    std::deque<Experiences> remembered;
    double steps = 0;
    for (std::uint64_t round = 0; round < regimen.roundsPerTerm && played < games; ++round) {
        const double done = shareOfWork(pupil);
        if (school.onProgress) school.onProgress(done);
        const std::uint64_t count = std::min(perRound, games - played);
        auto met = playRound(school, pupil, count, regimen.gamesPerTask, random.next());
        if (!met) return met.error();
        if (remembered.size() == regimen.roundsRemembered) remembered.pop_front();
        remembered.push_back(*std::move(met));

        const std::vector<Lesson> lessons = cutIntoLessons(joined(remembered), pupil.inputs.activeCount(), random);
        const double pace = std::lerp(regimen.firstPace, regimen.lastPace, done);
        Marks marks;
        for (std::size_t given = 1; given <= lessons.size(); ++given) {
            study(lessons[given - 1], learner.pupil(), gradient, random, marks);
            if (given % regimen.lessonsPerStep == 0 || given == lessons.size())
                learner.step({&gradient, 1}, static_cast<float>(pace * std::min(++steps / settlingSteps, 1.0)),
                             school.threads);
        }
        pupil.weights = learner.weights();
        played += count;
    }
    return pupil;
}

} // namespace bagh::train
