// The lobby's host in a Web Worker, with one client: the page. worker.js calls the functions at the end.

#include "engine/support/embedded.hpp"
#include "tools/embed/wasm/script.hpp"
#include "tools/play/lobby/lobby.hpp"

#include <deque>
#include <random>

namespace bagh {
namespace {

constexpr ClientId thePage = 1;

/// A browser keeps about 5 MB for a site.
constexpr std::size_t mostGames = 200;

/// Thrown through work that needs the networks before they have come. It is tried again when they have.
struct NetworksAwaited : std::exception {};

class WorkerHost final : public Host {
public:
    WorkerHost() : lobby_(*this, {.maxRooms = mostGames, .hasDistantPlay = false}) {
        lobby_.connect(thePage, {.isOwner = true});
    }

    Lobby& lobby() { return lobby_; }
    void dropWork() { queue_.clear(); }

    /// Does the first piece of work that can be done. False if there is none.
    bool work(Searcher& searcher) {
        std::erase_if(queue_, [](const Task& task) { return task.stop.stop_requested(); });
        for (auto task = queue_.begin(); task != queue_.end(); ++task) {
            std::function<void()> finish;
            try {
                finish = task->work(searcher, task->stop.get_token());
            } catch (const NetworksAwaited&) {
                continue;
            }
            queue_.erase(task);
            finish();
            return true;
        }
        return false;
    }

    void send(ClientId, std::string message) override { tellScript("message", message.c_str()); }

    void expectPings(ClientId) override {}

    Status store(std::span<const SavedGame> changes) override {
        for (const auto& [code, line] : changes)
            tellScript(line.empty() ? "forget" : "save", line.c_str(), code.c_str());
        return {};
    }

    void start(Work work, std::stop_source stop) override { queue_.push_back({std::move(work), std::move(stop)}); }
    [[nodiscard]] bool isBusy() const override { return false; }
    [[nodiscard]] std::shared_ptr<const Tables> tables(const Rules&) override { return nullptr; }
    [[nodiscard]] std::optional<TableCost> tableCost(const Rules&) const override { return std::nullopt; }
    void buildTables(const Rules&) override {}
    void stopBuilding() override {}
    [[nodiscard]] std::uint64_t random() override { return std::uniform_int_distribution<std::uint64_t>()(entropy_); }

private:
    struct Task {
        Work work;
        std::stop_source stop;
    };

    std::deque<Task> queue_;
    std::random_device entropy_;
    Lobby lobby_;
};

std::unique_ptr<WorkerHost> host;
std::vector<EmbeddedFile> networks;
bool hasAllNetworks = false;

} // namespace

// NOLINTBEGIN(misc-use-internal-linkage): the engine and the script call these
std::span<const EmbeddedFile> builtInNetworks() {
    if (!hasAllNetworks) throw NetworksAwaited();
    return networks;
}

/// Starts afresh, with no games.
extern "C" void openLobby() {
    host = std::make_unique<WorkerHost>();
}

extern "C" void restoreGame(const char* line, const char* code) {
    if (const Status restored = host->lobby().restore(line); !restored)
        tellScript("unopened", restored.error().message.c_str(), code);
}

extern "C" void receiveMessage(const char* message) {
    host->lobby().receive(thePage, message);
}

extern "C" void addNetwork(const char* bytes, std::size_t size) {
    static std::deque<std::string> files;
    networks.push_back({"", files.emplace_back(bytes, size)});
}

extern "C" void endNetworks() {
    hasAllNetworks = true;
}

extern "C" void dropWork() {
    host->dropWork();
}

extern "C" bool doWork() {
    static Searcher searcher;
    return host->work(searcher);
}
// NOLINTEND(misc-use-internal-linkage)

} // namespace bagh
