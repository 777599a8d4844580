#include "tools/embed/c/session.hpp"

#include "engine/record/reader.hpp"
#include "engine/support/text.hpp"
#include "engine/tables/solvable.hpp"
#include "protocol/settings/options.hpp"

#include <algorithm>

namespace bagh::library {

void Session::loadVariants(std::string_view text) {
    settings_.catalog = valueOf(Catalog::parse(decodeText(text)));
}

void Session::setRules(const bagh_rules& rules) {
    Settings next = settings_;
    next.variant = next.catalog.variants().front();
    next.house = {};
    if (rules.variant != nullptr) valueOf(bagh::setOption(next, variantOption, rules.variant));
    if (rules.repetition != nullptr) valueOf(bagh::setOption(next, "Repetition", rules.repetition));
    valueOf(bagh::setOption(next, "Goats", std::to_string(rules.goats)));
    valueOf(bagh::setOption(next, "Captures", std::to_string(rules.captures)));
    valueOf(bagh::setOption(next, "QuietLimit", std::to_string(rules.quiet_limit)));

    open({Game(next.rules())});
    settings_ = std::move(next);
    tables_ = nullptr;
    forgetSearches();
}

void Session::setOption(std::string_view name, std::string_view value) {
    const Option& option = *valueOf(findOption(name));
    if (option.topic == OptionTopic::game || option.topic == OptionTopic::drawRules)
        throw Failure(BAGH_ERROR_ARGUMENT,
                      error("{} is a matter for bagh_set_rules or bagh_load_variants", option.name));
    if (option.topic == OptionTopic::protocol && option.name != "Move Overhead")
        throw Failure(BAGH_ERROR_ARGUMENT, error("{} is an option of the protocol alone", option.name));

    Settings next = settings_;
    valueOf(option.set(next, value));
    if (next.hashMiB != settings_.hashMiB) {
        Searcher resized(1);
        valueOf(resized.resizeHash(next.hashMiB), BAGH_ERROR_MEMORY);
        searcher_ = std::move(resized);
    }
    settings_ = std::move(next);
    if (option.topic == OptionTopic::tables) tables_ = nullptr;
    if (option.topic == OptionTopic::tables || option.topic == OptionTopic::network || option.name == clearHashOption)
        forgetSearches();
}

void Session::setPosition(std::string_view text) {
    open({valueOf(parseGame(game_.rules(), decodeText(text)))});
}

void Session::setRecord(std::string_view text) {
    std::vector<RecordEntry> entries = readRecords(text, {settings_.catalog, settings_.variant, settings_.house});
    if (entries.size() != 1)
        throw Failure(BAGH_ERROR_ARGUMENT, error("the text should hold one game, and holds {}", entries.size()));
    open(valueOf(std::move(entries.front().record)));
    tables_ = nullptr;
    forgetSearches();
}

Record Session::record() const {
    return {game_, recorded_ == GameOutcome::none ? outcomeOf(game_.ending()) : recorded_, tags_, notes_};
}

void Session::open(Record record) {
    game_ = std::move(record.game);
    tags_ = std::move(record.tags);
    notes_ = std::move(record.notes);
    recorded_ = record.outcome;
}

void Session::forgetEnding() {
    recorded_ = GameOutcome::none;
    dropEndingTags(tags_);
}

void Session::play(std::string_view move) {
    game_.play(valueOf(parseMove(game_, trim(move)), BAGH_ERROR_MOVE));
    forgetEnding();
}

void Session::undo() {
    if (game_.moves().empty()) throw Failure(BAGH_ERROR_MOVE, {"there is no move to take back"});
    game_.undo();
    dropNotesAfter(notes_, game_.moves().size());
    forgetEnding();
}

Valuation Session::probe() {
    valueOf(openTables(), BAGH_ERROR_TABLES);
    if (!settings_.useTables) throw Failure(BAGH_ERROR_NO_TABLES, {"the option UseTables is false"});
    valueOf(checkSolvable(game_.rules()), BAGH_ERROR_NO_TABLES);
    if (!tables_)
        throw Failure(BAGH_ERROR_NO_TABLES, error("there are no tables for these rules in {}; 'bagh solve' builds them",
                                                  quote(settings_.tableFolder().string(), 200)));
    // Tables that fail are let go, so that a file that is solved anew is found.
    auto tables = std::exchange(tables_, nullptr);
    Valuation valuation = valueOf(tables->probeMoves(game_.position()), BAGH_ERROR_TABLES);
    tables_ = std::move(tables);
    const MoveList legal = game_.legalMoves();
    std::erase_if(valuation.moves, [&](const MoveValue& each) { return std::ranges::count(legal, each.move) == 0; });
    return valuation;
}

Report Session::search(const Limits& limits, SearchControl control) {
    const Status opened = openTables();
    const auto warned = [&](Report report) {
        if (!opened) report.tableFault = opened.error();
        return report;
    };
    if (control.onReport)
        control.onReport = [&, hear = control.onReport](const Report& report) { hear(warned(report)); };

    // Neither this memory nor the decoding of the network goes on the search's clock.
    Searcher& searcher = searcher_ ? *searcher_ : searcher_.emplace(settings_.hashMiB);
    settings_.prepareNetworks(game_.rules(), tables_ != nullptr);

    Report report = warned(searcher.search(game_, limits, settings_.searchOptions(tables_), control));
    if (report.tableFault) tables_ = nullptr;
    return report;
}

Status Session::openTables() {
    if (tables_) return {};
    auto tables = settings_.openTables(game_.rules());
    if (!tables) return tables.error();
    tables_ = *std::move(tables);
    if (tables_) forgetSearches();
    return {};
}

void Session::forgetSearches() {
    if (searcher_) searcher_->clear();
}

} // namespace bagh::library
