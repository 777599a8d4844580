#include "engine/eval/network/judge.hpp"
#include "engine/eval/network/shelf.hpp"
#include "engine/train/school.hpp"
#include "engine/train/siege_play.hpp"
#include "tests/harness/boards.hpp"
#include "tests/harness/process.hpp"
#include "tests/harness/temp_folder.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace bagh::test {
namespace {

/// The small square is a draw with 9 goats, and their win with 10.
class SquareFolder : public TempFolder {
public:
    [[nodiscard]] Outcome run(Lines arguments, const std::string& goats = "9") const {
        arguments.insert(arguments.end(), {"--variants", variants_, "--variant", "square", "--goats", goats});
        arguments.insert(arguments.end(), {"--tables", path()});
        return runBagh(arguments);
    }

private:
    std::string variants_ = write("square.ini", smallSquareSection);
};

/// The mean square of the errors in the hopes that `pupil` has of the positions met.
double errorOf(const network::Network& pupil, const train::Experiences& met) {
    double sum = 0;
    int count = 0;
    for (std::size_t head = 0; head < met.size(); ++head) {
        for (const auto& [rows, target] : met[head]) {
            const auto active = std::span(rows).first(pupil.inputs.activeCount());
            const int logit = network::infer(pupil.weights.rows.data(), active, pupil.weights.heads[head]).loss;
            sum += std::pow((network::chanceOf(logit) / 65536.0) - target[1], 2);
            ++count;
        }
    }
    REQUIRE(count > 100);
    return sum / count;
}

} // namespace

TEST_CASE("sieges teach a network what to hope for, whatever the threads") {
    const SquareFolder folder;
    REQUIRE(folder.run({"solve"}).status == 0);
    const auto trained = [&](const std::string& games, const std::string& threads) {
        const std::string name = games + "-" + threads;
        REQUIRE(folder
                    .run({"train", "--siege", "--games", games, "--seed", "1", "--threads", threads, "--out",
                          folder.path(name)})
                    .status == 0);
        return name;
    };
    CHECK((folder.read(trained("260", "1")) == folder.read(trained("260", "2"))));

    const Rules rules(*Catalog::parse(smallSquareSection)->find("square"), {.goats = 9});
    const auto shelf = *network::Shelf::with(folder.path(trained("2560", "2")));
    CHECK(!shelf->find(rules));
    const auto taught = shelf->findSiege(rules);
    REQUIRE(taught);
    train::Experiences met;
    REQUIRE(train::playSieges(**Tables::open(folder.path(), rules), taught, 100, 800, Random(7), met));
    CHECK(errorOf(*taught, met) < errorOf(train::enrol(taught->inputs, 1, 1), met) * 0.75);
}

TEST_CASE("a grain rounds the rows and shrinks the file") {
    const SquareFolder folder;
    for (const std::string grain : {"1", "8"})
        REQUIRE(folder.run({"train", "--self-play", "--games", "1", "--grain", grain, "--out", folder.path(grain)})
                    .status == 0);
    CHECK(folder.read("8").size() < folder.read("1").size());
    const Rules rules(*Catalog::parse(smallSquareSection)->find("square"), {.goats = 9});
    const auto coarse = (*network::Shelf::with(folder.path("8")))->find(rules).usual;
    CHECK(std::ranges::all_of(coarse->weights.rows, [](const network::Row& row) {
        return std::ranges::all_of(row.weights, [](int weight) { return weight % 8 == 0; });
    }));
    CHECK(folder.run({"train", "--self-play", "--grain", "0", "--out", folder.path("0")}).status == 2);
}

TEST_CASE("training for sieges says why it refuses") {
    const SquareFolder folder;
    const auto refusal = [&](const Lines& more, const std::string& goats = "10") {
        Lines arguments{"train", "--siege", "--out", folder.path("a.net")};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return folder.run(arguments, goats).err;
    };
    CHECK(contains(refusal({}), "bagh solve"));
    REQUIRE(folder.run({"solve"}, "10").status == 0);
    CHECK(contains(refusal({}), "not a draw"));
    CHECK(contains(refusal({"--steps", "1"}), "not --steps"));
    for (const Lines& flags : {Lines{"--self-play"}, Lines{"--repetition", "forbid"}, Lines{"--also", "square"}})
        CHECK(contains(refusal(flags), "cannot go with"));
    CHECK(!std::filesystem::exists(folder.path("a.net")));
}

} // namespace bagh::test
