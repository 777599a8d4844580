#include "tests/harness/failing_disk.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

namespace bagh::test {
namespace {

constexpr bool isSanitized = BAGH_SANITIZED != 0;

} // namespace

Lines FailingDisk::command(const Lines& arguments) const {
    // LD_PRELOAD cannot hold a path with a space in it.
    const std::filesystem::path library = BAGH_DISK_FAULT_LIBRARY;
    Lines words{"LD_LIBRARY_PATH=" + library.parent_path().string(), "LD_PRELOAD=" + library.filename().string(),
                fmt::format("{}={} {} {}", diskFaultVariable, static_cast<int>(fault), call, folder.path()),
                BAGH_BINARY};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return words;
}

Outcome FailingDisk::run(const Lines& arguments, std::string_view file) const {
    Outcome outcome = Process(command(arguments), "env").finish();
    INFO(outcome.err);
    if (!contains(outcome.err, diskFaultNote) || fault == DiskFault::shortWrite) {
        CHECK(outcome.status == 0);
    } else if (fault == DiskFault::crash) {
        CHECK(outcome.status == statusAfter(Signal::kill));
    } else {
        CHECK(outcome.status == 1);
        CHECK(contains(outcome.err, "bagh: error: cannot write"));
        CHECK(contains(outcome.err, file));
    }
    return outcome;
}

void failEachCall(const std::function<Outcome(const FailingDisk&)>& trial, const std::vector<DiskFault>& faults) {
    // A sanitized program is slow to start, so there the faults share out the calls between them.
    const int stride = isSanitized ? static_cast<int>(faults.size()) : 1;
    int turn = 0;
    for (const DiskFault fault : faults) {
        const int first = turn++ % stride;
        int call = first;
        for (;; call += stride) {
            INFO("fault ", static_cast<int>(fault), " at call ", call);
            if (!contains(trial({fault, call}).err, diskFaultNote)) break;
        }
        CHECK_MESSAGE((call > first || first > 0), "the fault never struck");
    }
}

} // namespace bagh::test
