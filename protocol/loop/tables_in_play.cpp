#include "protocol/loop/tables_in_play.hpp"

#include "engine/support/text.hpp"
#include "engine/tables/solvable.hpp"

#include <utility>

namespace bagh::protocol {
namespace {

constexpr std::size_t longestShownPath = 140;

std::string shellWord(const std::filesystem::path& path) {
    return quotedForShell(excerpt(path.string(), longestShownPath));
}

bool isIn(const Catalog& catalog, const Variant& variant) {
    const auto found = catalog.find(variant.name);
    return found && sameSetUp(*found, variant) && found->goats == variant.goats && found->captures == variant.captures;
}

std::string solveCommand(const Settings& settings) {
    std::string command = "bagh solve";
    if (!isIn(Catalog::builtIn(), settings.variant)) {
        // The variant in play outlives a change of file.
        const bool inFile = isIn(settings.catalog, settings.variant);
        command += " --variants " + (inFile ? shellWord(settings.variantPath) : "FILE");
    }
    command += " --variant " + excerpt(settings.variant.name);
    if (settings.house.goats != 0) command += fmt::format(" --goats {}", settings.house.goats);
    if (settings.house.captures != 0) command += fmt::format(" --captures {}", settings.house.captures);
    if (settings.tableFolder() != dataFolder()) command += " --tables " + shellWord(settings.tablePath);
    return command;
}

} // namespace

const std::shared_ptr<const Tables>& TablesInPlay::get(const Settings& settings) {
    if (!std::exchange(looked_, true) && settings.useTables) look(settings);
    return tables_;
}

void TablesInPlay::forget() {
    tables_ = nullptr;
    looked_ = false;
    cache_.clear();
    news_.reset();
    lastTold_.clear();
}

void TablesInPlay::reject(const Error& fault) {
    if (!tables_) return;
    cache_.reject(*tables_, fault);
    tables_ = nullptr;
    announce(fault.message, true);
}

std::optional<TablesInPlay::News> TablesInPlay::takeNews() {
    return std::exchange(news_, std::nullopt);
}

void TablesInPlay::look(const Settings& settings) {
    const auto opened = cache_.open(settings, settings.rules());
    if (!opened) {
        announce(opened.error().message, true);
    } else if (const Status solvable = checkSolvable(settings.rules()); !solvable) {
        announce("no tables for these rules; " + solvable.error().message, false);
    } else if (*opened == nullptr) {
        announce("no tables for these rules; for perfect play, build them with: " + solveCommand(settings), false);
    } else {
        tables_ = *opened;
        announce(fmt::format("loaded the tables {} ({})", quote(tables_->path().string(), 2 * longestShownPath),
                             formatBytes(static_cast<double>(tables_->fileBytes()))),
                 false);
    }
}

void TablesInPlay::announce(const std::string& text, bool isFault) {
    if (std::exchange(lastTold_, text) == text) return;
    news_ = isFault ? News(error("{}; playing by search", text)) : News(text);
}

} // namespace bagh::protocol
