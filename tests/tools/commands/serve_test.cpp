#include "tests/harness/needs_posix.hpp"
#include "tests/harness/process.hpp"
#include "tests/harness/temp_folder.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

Lines serveIn(const TempFolder& folder, const std::string& port, bool opens) {
    Lines words{"serve", "--hash", "1", "--games", folder.path("games"), "--port", port};
    if (opens) words.emplace_back("--open");
    return words;
}

std::string portIn(const std::string& address) {
    const std::size_t start = address.rfind(':') + 1;
    return address.substr(start, address.size() - start - 1);
}

} // namespace

TEST_CASE("a port has one server at a time, and is free again once Ctrl-C has ended that") {
    const TempFolder folder;
    const TempFolder other;
    Process first(serveIn(folder, "0", false));
    const std::string address = first.until("http").back();
    const Outcome second = runBagh(serveIn(other, portIn(address), true));
    CHECK(second.status == 1);
    CHECK(contains(second.err, "cannot listen"));

    first.signal(Signal::interrupt);
    CHECK(first.wait().status == 0);
    CHECK(Process(serveIn(other, portIn(address), false)).until("http").back() == address);
}

TEST_CASE("serve --open hands its address to the browser, also if it runs already" * NeedsPosix{"a shell"}) {
    const TempFolder folder;
    const std::string pipe = folder.path("opened");
    makeNamedPipe(pipe);
    const Lines desktop{"PATH=" + folder.path(), "OPENED=" + pipe};
    Process lonely(serveIn(folder, "0", true), BAGH_BINARY, desktop);
    lonely.until("http");
    lonely.signal(Signal::terminate);
    const Outcome outcome = lonely.wait();
    CHECK(outcome.status == 0);
    CHECK(contains(outcome.err, "cannot open a browser"));

    for (const char* const name : {"xdg-open", "open"})
        std::filesystem::permissions(folder.write(name, "#!/bin/sh\necho \"$1\" >\"$OPENED\"\n"),
                                     std::filesystem::perms::owner_all);
    Process server(serveIn(folder, "0", true), BAGH_BINARY, desktop);
    const std::string address = server.until("http").back();
    CHECK(Process({pipe}, "cat").finish().lines() == Lines{address});
    CHECK(Process(serveIn(folder, portIn(address), true), BAGH_BINARY, desktop).finish().status == 0);
    CHECK(Process({pipe}, "cat").finish().lines() == Lines{address});
}

} // namespace bagh::test
