#include <doctest/doctest.h>

#include <array>
#include <cstdint>
#include <thread>

namespace bagh::test {

TEST_CASE("a thread's own objects are still whole when their destructors run") {
    static constexpr std::array<std::uint64_t, 4> pattern{1, 2, 3, 4};
    static int wholeAtTheEnd = 0;
    struct Witness {
        std::array<std::uint64_t, 4> marks = pattern;
        ~Witness() { wholeAtTheEnd += marks == pattern ? 1 : 0; }
    };
    for (int thread = 0; thread < 20; ++thread)
        std::jthread([] { [[maybe_unused]] thread_local const Witness witness; }).join();
    CHECK(wholeAtTheEnd == 20);
}

} // namespace bagh::test
