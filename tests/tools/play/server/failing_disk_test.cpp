#include "engine/support/text_file.hpp"
#include "protocol/views/json.hpp"
#include "tests/harness/failing_disk.hpp"
#include "tests/harness/needs_posix.hpp"
#include "tools/play/lobby/saved_room.hpp"
#include "tools/play/server/game_store.hpp"

#include <utility> // Boost 1.74's Asio needs it first

#include <boost/asio/ip/tcp.hpp>
#include <doctest/doctest.h>

namespace bagh::test {
namespace {

/// As much of a WebSocket's client as it takes to ask a server of this machine.
class PageSocket {
public:
    explicit PageSocket(const std::string& port) : stream_("127.0.0.1", port) {
        stream_ << "GET /socket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                << "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: " << std::string(22, 'A') << "==\r\n\r\n";
        for (std::string header; std::getline(stream_, header) && header != "\r";) {
        }
    }

    /// Null if the server has gone.
    Json ask(Json request) {
        request["id"] = ++lastRequest_;
        const std::string text = fmt::format("{:<200}", request.dump());
        stream_ << "\x81\xFE" << '\0' << static_cast<char>(text.size()) << std::string(4, '\0') << text;
        for (;;) {
            const bool isText = stream_.get() == 0x81;
            int size = stream_.get();
            if (size == 126) {
                size = stream_.get() * 256;
                size += stream_.get();
            }
            std::string message(static_cast<std::size_t>(std::max(size, 0)), ' ');
            if (!stream_.read(message.data(), size)) return nullptr;
            if (Json answer = isText ? Json::parse(message) : Json::object(); answer.contains("id")) return answer;
        }
    }

private:
    boost::asio::ip::tcp::iostream stream_;
    int lastRequest_ = 0;
};

/// How many moves each game has, by the first letter of its token and the rematches before it.
using Shelf = std::map<std::pair<char, std::int64_t>, std::size_t>;

Shelf shelfIn(const std::string& folder) {
    GameStore store(folder, [](const Error&) {});
    REQUIRE(store.load());
    Shelf shelf;
    for (const auto& [code, line] : store.games()) {
        const Room room = *parseRoom(line);
        shelf[{room.seats[0].token.front(), room.rematches}] = room.game.moves().size();
    }
    return shelf;
}

/// Nothing if the server ends before it listens.
std::optional<std::string> portOf(Process& server) {
    try {
        const std::string address = server.until("http").back();
        return std::to_string(std::stoi(address.substr(address.rfind(':') + 1)));
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

/// The sample, with games too young to expire.
std::string youngLog() {
    std::string log = *readTextFile(BAGH_TESTS_DIR "/tools/play/server/data/games-v1.log", 1);
    const std::string_view field = R"("touched":)";
    for (auto at = log.find(field); at != std::string::npos; at = log.find(field, at + 1))
        log[at + field.size()] = '9';
    return log;
}

} // namespace

TEST_CASE("whichever write, sync or rename fails, the server's games are those that it has acknowledged" *
          NeedsLinux{"a preloaded library"}) {
    const std::string token(22, 'n');
    // Each request, and the games after it.
    const std::vector<std::pair<Json, Shelf>> steps{
        {{{"type", "create"}, {"company", "screen"}, {"token", token}}, {{{'5', 0}, 3}, {{'C', 0}, 1}, {{'n', 0}, 0}}},
        {{{"type", "move"}, {"move", "c3"}, {"ply", 0}}, {{{'5', 0}, 3}, {{'C', 0}, 1}, {{'n', 0}, 1}}},
        {{{"type", "remove"}, {"code", "7DBGT3"}, {"token", "5GWX9R33ZNFC5YH87RYD55PZ2HYP"}},
         {{{'C', 0}, 1}, {{'n', 0}, 1}}},
        {{{"type", "resign"}}, {{{'C', 0}, 1}, {{'n', 0}, 1}}},
        {{{"type", "propose"}, {"proposal", "rematch"}}, {{{'C', 0}, 1}, {{'n', 0}, 1}, {{'n', 1}, 0}}}};

    const auto trial = [&](const FailingDisk& disk) {
        disk.folder.write("games.log", youngLog());
        Process server(disk.command({"serve", "--port", "0", "--hash", "1", "--games", disk.folder.path()}), "env");
        Shelf acknowledged{{{'5', 0}, 3}, {{'C', 0}, 1}};
        std::optional<Shelf> unanswered;
        bool wasRefused = false;
        if (const auto port = portOf(server)) {
            PageSocket page(*port);
            for (const auto& [request, after] : steps) {
                // This has the server write all its games anew.
                if (std::error_code gone; request["type"] == "resign")
                    std::filesystem::last_write_time(disk.folder.path("games.db"),
                                                     std::filesystem::file_time_type::clock::now(), gone);
                const Json answer = page.ask(request);
                if (answer.is_null()) unanswered = after;
                wasRefused = answer.contains("error");
                if (wasRefused) CHECK(answer["error"]["key"] == "refusal.not_saved");
                if (unanswered || wasRefused) break;
                acknowledged = after;
            }
            server.signal(Signal::terminate);
        }
        const Outcome outcome = server.wait();
        INFO(outcome.err);
        const bool hasCrashed = disk.fault == DiskFault::crash && contains(outcome.err, diskFaultNote);
        if (!hasCrashed) CHECK((!unanswered && outcome.status <= 1 && contains(outcome.err, "Open that address")));
        if (wasRefused || outcome.status == 1) CHECK(contains(outcome.err, "games.db"));
        const Shelf kept = shelfIn(disk.folder.path());
        CHECK((kept == acknowledged || kept == unanswered));
        return outcome;
    };
    failEachCall(trial,
                 {DiskFault::once, DiskFault::lasting, DiskFault::crash, DiskFault::shortWrite, DiskFault::tornWrite});
}

} // namespace bagh::test
