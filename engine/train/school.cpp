#include "engine/train/school.hpp"

#include "engine/support/parallel.hpp"
#include "engine/train/learner.hpp"
#include "engine/train/self_play.hpp"

#include <algorithm>

namespace bagh::train {
namespace {

/// A round plays games, and then learns from them. A short training has smaller rounds, so that it still has enough.
constexpr std::uint64_t mostGamesPerRound = 2048;
constexpr std::uint64_t leastGamesPerRound = 256;
constexpr std::uint64_t usualRounds = 128;
constexpr std::uint64_t roundsPerTerm = 16;
constexpr std::uint64_t gamesPerTask = 128;

constexpr std::size_t lessonsPerStep = 64;
constexpr double settlingSteps = 30;
constexpr double fastestPace = 0.6;
constexpr float tellingSurprise = 0.03F;

Experiences playRound(const School& school, const network::Network& pupil, std::uint64_t games, std::uint64_t seed) {
    network::Networks networks{school.usual};
    (pupil.inputs.plan().purpose == network::Purpose::ban ? networks.ban : networks.usual) =
        std::make_shared<const network::Network>(pupil);
    std::vector<Experiences> found(static_cast<std::size_t>((games + gamesPerTask - 1) / gamesPerTask));
    forEachInParallel(found.size(), school.threads, [&](std::size_t task, unsigned) {
        playItself(school.games[task % school.games.size()], networks,
                   static_cast<std::size_t>(std::min(gamesPerTask, games - (task * gamesPerTask))), Random(seed + task),
                   found[task]);
    });
    Experiences all;
    for (const Experiences& some : found)
        for (std::size_t head = 0; head < all.size(); ++head)
            all[head].insert(all[head].end(), some[head].begin(), some[head].end());
    return all;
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

network::Network enrol(network::Inputs inputs, std::uint64_t seed, std::uint64_t games) {
    network::Weights weights = Learner(inputs, Random(seed)).weights();
    return {std::move(inputs), std::move(weights), {seed, games, 0}};
}

network::Network teachNextTerm(const School& school, network::Network pupil) {
    auto& [seed, games, played] = pupil.schooling;
    const std::uint64_t perRound = std::clamp(games / usualRounds, leastGamesPerRound, mostGamesPerRound);
    Random random(seed ^ scramble(played));
    Learner learner(pupil.weights);
    Gradient gradient(pupil.inputs.rowCount());
    double steps = 0;
    for (std::uint64_t round = 0; round < roundsPerTerm && played < games; ++round) {
        const double done = static_cast<double>(played) / static_cast<double>(games);
        if (school.onProgress) school.onProgress(done);
        const std::uint64_t count = std::min(perRound, games - played);
        const std::vector<Lesson> lessons =
            cutIntoLessons(playRound(school, pupil, count, random.next()), pupil.inputs.activeCount(), random);
        Marks marks;
        for (std::size_t given = 1; given <= lessons.size(); ++given) {
            study(lessons[given - 1], learner.pupil(), gradient, random, marks);
            if (given % lessonsPerStep == 0 || given == lessons.size())
                learner.step({&gradient, 1},
                             static_cast<float>(fastestPace * (1 - done) * std::min(++steps / settlingSteps, 1.0)),
                             school.threads);
        }
        pupil.weights = learner.weights();
        played += count;
    }
    return pupil;
}

} // namespace bagh::train
