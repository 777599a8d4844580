#include "engine/support/text.hpp"
#include "protocol/settings/options.hpp"
#include "protocol/settings/table_cache.hpp"
#include "protocol/uci/go.hpp"
#include "tools/embed/python/native/kept_game.hpp"

#include <mutex>

namespace bagh::python {
namespace {

using Fields = nb::typed<nb::dict, nb::str, nb::any>;

bool isRuleOption(const Option& option) {
    return option.topic == OptionTopic::game || option.topic == OptionTopic::drawRules;
}

bool steersSearch(const Option& option) {
    return !isRuleOption(option) && (option.topic != OptionTopic::protocol || option.name == "Move Overhead");
}

/// By the protocol's name, which Python may spell with underscores, as in `use_tables` and `multi_pv`.
const Option& searchOption(std::string_view name) {
    const auto bare = [](std::string_view text) {
        std::string letters = toLower(text);
        std::erase_if(letters, [](char c) { return c == '_' || c == ' '; });
        return letters;
    };
    const auto options = optionTable();
    const auto found = std::ranges::find(options, bare(name), [&](const Option& option) { return bare(option.name); });
    const Option& option = found != options.end() ? *found : *orRefuse(findOption(name));
    if (isRuleOption(option)) refuse(error("{} is a rule, which a Game brings with it", option.name));
    if (!steersSearch(option)) refuse(error("{} is an option of the protocol alone", option.name));
    return option;
}

Fields fieldsOf(SharedRules& rules, const Report& report) {
    nb::list lines;
    for (const Line& line : report.lines) {
        const auto [win, draw, loss] = report.chances(line);
        const auto mate = forcedMoves(line.score);
        const auto exact = line.exact;
        lines.append(
            nb::make_tuple(rules.objectsOf(line.moves), mate ? std::nullopt : std::optional(line.score), mate,
                           exact ? std::optional(std::pair(verdictName(exact->verdict), exact->plies)) : std::nullopt,
                           nb::make_tuple(win, draw, loss)));
    }
    Fields fields;
    fields["lines"] = lines;
    fields["depth"] = report.depth;
    fields["nodes"] = report.nodes;
    fields["seconds"] = std::chrono::duration<double>(report.elapsed).count();
    return fields;
}

class SearchEngine {
public:
    void setOption(std::string_view name, const nb::bytes& value) {
        const Busy busy = claim();
        const Option& option = searchOption(name);
        Settings next = settings_;
        orRefuse(option.set(next, viewOf(value)));
        if (next.hashMiB != settings_.hashMiB) {
            Searcher resized(1);
            orRefuse(resized.resizeHash(next.hashMiB));
            searcher_ = std::move(resized);
        }
        settings_ = std::move(next);
        if (option.topic == OptionTopic::network || option.name == clearHashOption) searched_.clear();
    }

    [[nodiscard]] std::vector<std::pair<std::string_view, nb::bytes>> options() const {
        std::vector<std::pair<std::string_view, nb::bytes>> values;
        for (const Option& option : optionTable()) {
            const std::string value = option.get(settings_);
            if (steersSearch(option) && option.type != OptionType::button)
                values.emplace_back(option.name, nb::bytes(value.data(), value.size()));
        }
        return values;
    }

    /// The last report, and what was wrong with the tables. `hear` is None, or takes the fields of each report.
    std::pair<Fields, std::optional<std::string>> search(const KeptGame& kept, std::string_view go, nb::handle hear) {
        const Busy busy = claim();
        // Python's other threads may change their game meanwhile.
        const std::optional game = kept.game();
        const std::shared_ptr<SharedRules>& rules = kept.rules();
        const protocol::Go asked = protocol::parseGo(go, game, protocol::Flavour::uci);
        if (asked.fault) refuse(*asked.fault);

        std::mutex mutex;
        std::vector<Report> unheard;
        SearchControl control;
        if (!hear.is_none()) {
            control.onReport = [&](const Report& report) {
                const std::scoped_lock lock(mutex);
                unheard.push_back(report);
            };
        }
        const auto passOn = [&] {
            std::unique_lock lock(mutex);
            const std::vector<Report> reports = std::exchange(unheard, {});
            lock.unlock();
            for (const Report& report : reports)
                hear(fieldsOf(*rules, report));
        };
        const auto work = [&](const std::stop_token& stop) {
            control.stop = stop;
            return run(*game, rules->key(), asked.limits, control);
        };
        stop_ = {};
        const Report report = interruptibly(work, passOn, stop_);
        return {fieldsOf(*rules, report), report.tableFault ? std::optional(report.tableFault->message) : std::nullopt};
    }

    void stop() { stop_.request_stop(); }

private:
    Busy claim() { return {busy_, "this engine is searching"}; }

    Report run(const Game& game, const std::string& rulesKey, const Limits& limits, const SearchControl& control) {
        const OpenedTables opened = cache_.open(settings_, game.rules());
        const auto tables = opened ? *opened : nullptr;
        Searcher& searcher = searcher_ ? *searcher_ : searcher_.emplace(settings_.hashMiB);
        if (searched_ != rulesKey || tables_ != tables) searcher.clear();
        searched_ = rulesKey;
        tables_ = tables;
        settings_.prepareNetworks(game.rules(), tables != nullptr);

        Report report = searcher.search(game, limits, settings_.searchOptions(tables), control);
        if (report.tableFault) cache_.reject(*tables, *report.tableFault);
        if (!opened) report.tableFault = opened.error();
        return report;
    }

    Settings settings_;
    std::optional<Searcher> searcher_;
    TableCache cache_;
    std::string searched_; ///< the key of the rules that the searcher's memory is good for
    std::shared_ptr<const Tables> tables_;
    std::stop_source stop_;
    bool busy_ = false;
};

} // namespace

void bindEngine(nb::module_& module) {
    nb::class_<SearchEngine>(module, "Engine")
        .def(nb::init<>())
        .def("set_option", &SearchEngine::setOption)
        .def("options", &SearchEngine::options)
        .def("search", &SearchEngine::search, nb::arg("game"), nb::arg("go"), nb::arg("hear").none())
        .def("stop", &SearchEngine::stop);
}

} // namespace bagh::python
