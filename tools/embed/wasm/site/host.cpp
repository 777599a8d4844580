// The lobby's host in a Web Worker, with one client: the page. worker.js calls the functions at the end.

#include "engine/eval/network/network.hpp"
#include "engine/support/embedded.hpp"
#include "tools/embed/wasm/script.hpp"
#include "tools/embed/wasm/site/hosted_tables.hpp"
#include "tools/play/lobby/lobby.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <random>

namespace bagh {
namespace {

constexpr ClientId thePage = 1;

/// A browser keeps about 5 MB for a site.
constexpr std::size_t mostGames = 200;

/// Work that has waited so often is searching through the tables, and goes on without them.
constexpr int mostWaits = 24;

struct NetworkFile {
    std::string bytes; ///< only the header, until the file has come
    bool isWhole = false;
};

/// By name. All are listed before the first work, so each keeps its place.
std::map<std::string, NetworkFile> networkFiles;

HostedTables& hostedTables() {
    static HostedTables tables;
    return tables;
}

/// Tells the script which networks it has yet to fetch for these rules and purposes.
void awaitNetworks(const Rules& rules, std::span<const network::Purpose> purposes) {
    bool waits = false;
    for (const auto& [name, file] : networkFiles) {
        const ByteView header(reinterpret_cast<const std::uint8_t*>(file.bytes.data()), file.bytes.size());
        const auto serves = [&](network::Purpose purpose) { return network::isNetworkFor(header, rules, purpose); };
        if (file.isWhole || std::ranges::none_of(purposes, serves)) continue;
        tellScript("want", name.c_str());
        waits = true;
    }
    if (waits) throw Awaited();
}

LobbyOptions siteOptions() {
    static const auto shelf = std::make_shared<const network::Shelf>(Bytes(), awaitNetworks);
    LobbyOptions options{.maxRooms = mostGames, .hasDistantPlay = false};
    options.settings.networks = shelf;
    return options;
}

class WorkerHost final : public Host {
public:
    WorkerHost() : lobby_(*this, siteOptions()) { lobby_.connect(thePage, {.isOwner = true}); }

    Lobby& lobby() { return lobby_; }
    void dropWork() { queue_.clear(); }

    /// Does the first piece of work that can be done. False if there is none.
    bool work(Searcher& searcher) {
        std::erase_if(queue_, [](const Task& task) { return task.stop.stop_requested(); });
        for (auto task = queue_.begin(); task != queue_.end(); ++task) {
            std::function<void()> finish;
            hostedTables().setPatience(task->waits < mostWaits);
            try {
                finish = task->work(searcher, task->stop.get_token());
            } catch (const Awaited&) {
                ++task->waits;
                continue;
            }
            queue_.erase(task);
            hostedTables().forgetFailures();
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
    [[nodiscard]] std::shared_ptr<const Tables> tables(const Rules& rules) override {
        return hostedTables().find(rules);
    }
    [[nodiscard]] std::optional<TableCost> tableCost(const Rules&) const override { return std::nullopt; }
    void buildTables(const Rules&) override {}
    void stopBuilding() override {}
    [[nodiscard]] std::uint64_t random() override { return std::uniform_int_distribution<std::uint64_t>()(entropy_); }

private:
    struct Task {
        Work work;
        std::stop_source stop;
        int waits = 0;
    };

    std::deque<Task> queue_;
    std::random_device entropy_;
    Lobby lobby_;
};

std::unique_ptr<WorkerHost> host;

} // namespace

// NOLINTBEGIN(misc-use-internal-linkage): the engine and the script call these
std::span<const EmbeddedFile> builtInNetworks() {
    static std::vector<EmbeddedFile> files;
    files.clear();
    for (const auto& [name, file] : networkFiles)
        files.push_back({name, file.bytes});
    return files;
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

extern "C" void listNetwork(const char* name, const char* header, std::size_t size) {
    networkFiles[name] = {{header, size}, false};
}

extern "C" void addNetwork(const char* name, const char* bytes, std::size_t size) {
    networkFiles[name] = {{bytes, size}, true};
}

extern "C" void listTables(const char* name, std::size_t size) {
    hostedTables().list(name, size);
}

extern "C" void addTableBytes(const char* name, std::size_t offset, const std::uint8_t* bytes, std::size_t size) {
    hostedTables().add(name, offset, {bytes, size});
}

extern "C" void tick() {
    host->lobby().tick();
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
