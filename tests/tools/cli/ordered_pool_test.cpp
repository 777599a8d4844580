#include "engine/system/stream.hpp"
#include "tests/harness/needs_posix.hpp"
#include "tests/harness/temp_folder.hpp"
#include "tools/cli/ordered_pool.hpp"

#include <doctest/doctest.h>

#include <fstream>

namespace bagh::test {
namespace {

using Pool = OrderedPool<std::string>;

Pool::Job jobGiving(std::string answer) {
    return [answer = std::move(answer)](unsigned, const std::stop_token&) { return answer; };
}

} // namespace

TEST_CASE("a pool gives the answers that came before its source's fault, and then the fault") {
    Pool pool(2, [count = 0]() mutable -> std::optional<Pool::Job> {
        if (count == 100) throw std::runtime_error("no more");
        return jobGiving(std::to_string(count++));
    });
    for (int count = 0; count < 100; ++count)
        CHECK(pool.next() == std::to_string(count));
    CHECK_THROWS_WITH(std::ignore = pool.next(), "no more");
}

TEST_CASE("a source that waits for input has ended by the time that its pool has" * NeedsPosix{"a pipe in a folder"}) {
    const TempFolder folder;
    const std::string path = folder.path("pipe");
    makeNamedPipe(path);
    std::fstream writer(path);
    writer << "whole\nhalf" << std::flush;

    const std::stop_source abandoned;
    LineReader reader(*openFile(path, abandoned.get_token()));
    std::promise<void> waiting;
    std::vector<std::string> read;
    const Pool::Source source = [&]() -> std::optional<Pool::Job> {
        if (read.size() == 1) waiting.set_value();
        const auto line = reader.next();
        if (!line) return std::nullopt;
        return jobGiving(read.emplace_back(line->text));
    };
    {
        Pool pool(2, source, abandoned);
        CHECK(pool.next() == "whole");
        waiting.get_future().wait();
    }
    CHECK(read == std::vector<std::string>{"whole"});
    CHECK(reader.fault().has_value());
}

} // namespace bagh::test
