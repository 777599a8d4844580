#include "tools/play/server/workers.hpp"

#include <doctest/doctest.h>

#include <future>

namespace bagh::test {

TEST_CASE("endless work holds up no other, until every thread is taken") {
    const Work endless = [](Searcher&, const std::stop_token& stop) {
        std::promise<void> stopped;
        const std::stop_callback onStop(stop, [&] { stopped.set_value(); });
        stopped.get_future().wait();
        return [] {};
    };
    std::array<std::promise<void>, 2> done;
    const auto quick = [](std::promise<void>& promise) -> Work {
        return [&](Searcher&, const std::stop_token&) { return [&] { promise.set_value(); }; };
    };
    const auto ends = [](std::promise<void>& promise) {
        return promise.get_future().wait_for(std::chrono::minutes(1)) == std::future_status::ready;
    };

    Workers workers(2, 1, [](const std::function<void()>& result) { result(); });
    workers.start(endless, {});
    workers.start(quick(done[0]), {});
    CHECK(ends(done[0]));
    CHECK_FALSE(workers.isBusy());

    std::stop_source second; // NOLINT(misc-const-correctness): only GCC's request_stop is const
    workers.start(endless, second);
    CHECK(workers.isBusy());
    workers.start(quick(done[1]), {});
    second.request_stop();
    CHECK(ends(done[1]));
}

} // namespace bagh::test
