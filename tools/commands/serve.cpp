#include "tools/commands/subcommands.hpp"

#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"
#include "engine/system/desktop.hpp"
#include "engine/system/sockets.hpp"
#include "tools/play/server/server.hpp"

namespace bagh {
namespace {

constexpr std::int64_t defaultPort = 8420;
constexpr std::int64_t defaultConnections = 2000;
constexpr std::int64_t defaultSearches = 16;

std::size_t count(const Arguments& arguments, std::string_view flag, std::int64_t usual, std::int64_t most) {
    return static_cast<std::size_t>(arguments.integer(flag, 1, most).value_or(usual));
}

Gate gateOf(const Arguments& arguments, const std::string& host) {
    std::vector<std::string> origins;
    for (const auto& words : arguments.all("origin"))
        origins.push_back(orFailUsage(originOf(words.front())));
    return {{host, machineName(), machineName() + ".local"}, origins};
}

bool isEverywhere(const std::string& host) {
    return host == "0.0.0.0" || host == "::";
}

std::string pageAddress(const std::string& host, std::uint16_t port) {
    const std::string name = host.find(':') == std::string::npos ? host : "[" + host + "]";
    return fmt::format("http://{}:{}/", isEverywhere(host) ? "127.0.0.1" : name, port);
}

/// The address has been printed, so a browser that does not start is no reason to stop.
void openPage(const std::string& address) {
    if (const Status opened = openInBrowser(address); !opened)
        printError(error("cannot open a browser: {}", opened.error().message));
}

void tellAddress(const std::string& host, std::uint16_t port) {
    printLine(pageAddress(host, port));
    printNote("Open that address in a browser to play. Ctrl-C stops the server, and its games are kept.");
    if (!isEverywhere(host)) return;
    std::vector<std::string> names = networkAddresses();
    names.push_back(machineName() + ".local");
    const auto address = [&](const std::string& name) { return fmt::format("http://{}:{}/", name, port); };
    printNote(fmt::format("Others on your network can use {}", joined(names, " or ", address)));
}

ExitStatus runServe(const Arguments& arguments) {
    const std::string host = arguments.text("host").value_or("127.0.0.1");
    const auto port = static_cast<std::uint16_t>(arguments.integer("port", 0, UINT16_MAX).value_or(defaultPort));
    Gate gate = gateOf(arguments, host);
    const std::size_t searches = count(arguments, "max-searches", defaultSearches, 256);
    LobbyOptions options{.settings = arguments.settings,
                         .level = arguments.level.value_or(firstLevel),
                         .maxRooms = count(arguments, "max-games", defaultMaxRooms, 100'000)};
    options.settings.level = fullStrength; // the coach's
    if (arguments.limits().any()) options.limits = arguments.limits();
    // A search's own thread could not report that its memory is not there.
    orFail(Searcher(1).resizeHash(options.settings.hashMiB));

    Web web({.connections = count(arguments, "max-connections", defaultConnections, 100'000),
             .connectionsPerPeer = 1000,
             .messageBytes = maxMessageBytes,
             .unsentBytes = mebibyte,
             .requestTime = std::chrono::seconds(15),
             .silence = std::chrono::seconds(60),
             .watchedSilence = std::chrono::seconds(8)});
    GameStore games(arguments.text("games").value_or((dataFolder() / "games").string()), printError);
    const auto bound = web.listen(host, port);
    // Someone who has closed the page, and left its server running, wants the page back.
    if (!bound && arguments.has("open") && games.isInUse()) {
        printLine(pageAddress(host, port));
        printNote("A server of these games is running already.");
        orFail(openInBrowser(pageAddress(host, port)));
        return ExitStatus::done;
    }
    if (!bound)
        fail(error("cannot listen on {}, port {}: {}; --host and --port choose another", quote(host), port,
                   bound.error().message));

    orFail(games.load());
    Server server(web, games, options, searches);
    if (isEverywhere(host)) gate.shareOnNetwork(*bound);
    tellAddress(host, *bound);
    if (arguments.has("open")) openPage(pageAddress(host, *bound));
    server.run(gate);
    orFail(games.settle());
    return ExitStatus::done;
}

} // namespace

Subcommand serveCommand() {
    using enum OptionTopic;
    return {
        .name = "serve",
        .summary = "play and learn in a browser",
        .description =
            "Serves a page on which to play the computer or a friend, with a coach, puzzles and lessons, and\n"
            "prints its address. Only this machine can reach it, unless --host says otherwise. Games are saved\n"
            "move by move, and are there again after a restart. The computer thinks for a second at most,\n"
            "unless --movetime, --depth or --nodes says otherwise. The flags for the rules and --level set what\n"
            "the page offers first: level 2, unless one is named.",
        .examples = {"bagh serve --open", "bagh serve --host 0.0.0.0 --port 8000",
                     "bagh serve --origin https://example.org"},
        .topics = {game, drawRules, level, style, hash, tables, network},
        .flags = {{"open", "", "open the page in your browser"},
                  {"port", "N", fmt::format("the port; 0 picks a free one (default: {})", defaultPort)},
                  {"host", "ADDRESS", "where to listen; 0.0.0.0 lets other machines in (default: 127.0.0.1)"},
                  {"origin", "URL", "an address under which a reverse proxy offers the page", Arity::repeated},
                  {"games", "DIR", "where to keep the games (default: 'games' in the default folder of tables)"},
                  {"max-games", "N", fmt::format("how many games to keep (default: {})", defaultMaxRooms)},
                  {"max-connections", "N",
                   fmt::format("how many connections to take (default: {})", defaultConnections)},
                  {"max-searches", "N", fmt::format("how many searches to run at once (default: {})", defaultSearches)},
                  flags::moveTime,
                  flags::depth,
                  flags::nodes},
        .run = runServe};
}

} // namespace bagh
