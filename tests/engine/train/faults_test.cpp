// What is left on disk when training cannot finish.

#include "tests/harness/failing_disk.hpp"
#include "tests/harness/needs_posix.hpp"
#include "tests/harness/solved.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

Lines briefTraining(const std::string& out) {
    return {"train",   "--variant", "hulimane", "--tables", solvedFolder("hulimane"),
            "--games", "20",        "--steps",  "1",        "--seed",
            "1",       "--threads", "1",        "--out",    out};
}

} // namespace

TEST_CASE("whichever call fails, training leaves the whole network or none" * NeedsLinux{"a preloaded library"}) {
    const TempFolder sound;
    REQUIRE(runBagh(briefTraining(sound.path("my.net"))).status == 0);
    failEachCall([&](const FailingDisk& disk) {
        Outcome outcome = disk.run(briefTraining(disk.folder.path("my.net")), "my.net");
        CHECK(outcome.out.empty() == (outcome.status != 0));
        if (outcome.status == 0 || std::filesystem::exists(disk.folder.path("my.net")))
            CHECK((disk.folder.read("my.net") == sound.read("my.net")));
        return outcome;
    });
}

} // namespace bagh::test
