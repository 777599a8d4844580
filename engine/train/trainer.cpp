#include "engine/train/trainer.hpp"

#include "engine/support/parallel.hpp"
#include "engine/train/learner.hpp"

#include <numeric>

namespace bagh::train {
namespace {

constexpr double warmUpSteps = 100;
constexpr float tellingError = 0.35F;

/// A step's lessons are cut into so many shares whatever the threads, so that sums are always taken in one order.
constexpr std::size_t shareCount = 16;

/// The head of each of a step's lessons.
std::vector<std::size_t> planLessons(const Examples& examples) {
    std::size_t total = 0;
    for (const auto& own : examples)
        total += own.size();
    std::vector<std::size_t> heads;
    for (std::size_t head = 0; head < examples.size(); ++head)
        for (std::size_t given = 0; given < examples[head].size() * (examplesPerStep / Lesson::size); given += total)
            heads.push_back(head);
    return heads;
}

Lesson drawLesson(const network::Inputs& inputs, const Examples& examples, std::size_t head, Random& random) {
    // Copying them all first lets the waits for memory overlap.
    std::array<Example, Lesson::size> drawn{};
    for (Example& example : drawn)
        example = random.pick(examples[head]);
    Lesson lesson{head, inputs.activeCount(), tellingError};
    for (std::size_t i = 0; i < Lesson::size; ++i) {
        lesson.rows[i] = inputs.read(inputs.mirror(drawn[i].position()), drawn[i].capturesNeeded);
        lesson.targets[i] = {drawn[i].forTigers == Verdict::win ? 1.0F : 0.0F,
                             drawn[i].forTigers == Verdict::loss ? 1.0F : 0.0F};
    }
    return lesson;
}

/// Beside a lone tiger, most rows are of patterns that cannot occur. Cleared, they take no room in the file.
void clearIdleRows(const network::Inputs& inputs, const Examples& examples, network::Weights& weights) {
    std::vector<bool> isUsed(weights.rows.size());
    for (const ExampleList& own : examples) {
        for (std::size_t at = 0; at < own.size(); ++at) {
            const Example example = own[at];
            const network::ActiveRows rows = inputs.read(inputs.mirror(example.position()), example.capturesNeeded);
            for (const std::size_t row : std::span(rows).first(inputs.activeCount()))
                isUsed[row] = true;
        }
    }
    // The last rows, of the counts, start the sums off.
    for (std::size_t row = 0; row < inputs.firstRow(inputs.activeCount() - 1); ++row)
        if (!isUsed[row]) weights.rows[row] = {};
}

} // namespace

network::Network trainNetwork(network::Inputs inputs, const Examples& examples, const Course& course) {
    const std::vector<std::size_t> heads = planLessons(examples);
    Random seeds(course.seed);
    Learner learner(inputs, Random(seeds.next()));
    std::vector<Gradient> gradients(shareCount, Gradient(inputs.rowCount()));
    for (std::size_t step = 0; step < course.steps; ++step) {
        const std::uint64_t seed = seeds.next();
        std::array<Marks, shareCount> marks{};
        forEachInParallel(shareCount, course.threads, [&](std::size_t share, unsigned) {
            Random random(seed + share);
            Marks own;
            for (std::size_t at = share; at < heads.size(); at += shareCount)
                study(drawLesson(inputs, examples, heads[at], random), learner.pupil(), gradients[share], random, own);
            marks[share] = own;
        });
        const double done = static_cast<double>(step) / static_cast<double>(course.steps);
        const double pace = std::min(static_cast<double>(step + 1) / warmUpSteps, 1 - done);
        learner.step(gradients, static_cast<float>(pace), course.threads);
        if (course.onProgress) course.onProgress(done, std::accumulate(marks.begin(), marks.end(), Marks()));
    }
    network::Weights weights = learner.weights();
    if (inputs.plan().pack.tigers == 1) clearIdleRows(inputs, examples, weights);
    return {std::move(inputs), std::move(weights)};
}

} // namespace bagh::train
