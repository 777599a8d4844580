#include "tools/match/ratings/result_reader.hpp"

#include "engine/record/labels.hpp"
#include "engine/record/tag_syntax.hpp"
#include "engine/support/csv.hpp"
#include "engine/support/text.hpp"

#include <algorithm>
#include <utility>

namespace bagh {
namespace {

constexpr std::size_t mostCandidateLines = 100'000;

/// `colour` is "White" or "Black", for which people also write such tags as `GoatPlayer`.
std::string playerOf(std::span<const Tag> tags, std::string_view colour) {
    auto tag = std::ranges::find(tags, colour, &Tag::name);
    if (tag == tags.end())
        tag = std::ranges::find(tags, colour,
                                [](const Tag& each) { return findLabel(each.name, each.value).value_or(Label()).tag; });
    const std::string_view name = tag == tags.end() ? "" : trim(tag->value);
    return std::string(name == "?" ? "" : name);
}

bool headsResultsAlone(std::string_view line, char separator) {
    std::vector<std::string_view> tags;
    for (const std::string& cell : splitCsv(line, separator))
        tags.push_back(findLabel(cell, "").value_or(Label()).tag);
    const auto has = [&](std::string_view tag) { return std::ranges::count(tags, tag) > 0; };
    return has("White") && has("Black") && has("Result") && !has("Moves");
}

std::optional<GameOutcome> finalOutcome(std::string_view line) {
    const std::string_view last = line.substr(line.rfind(' ') + 1);
    for (const GameOutcome outcome : {GameOutcome::goats, GameOutcome::tigers, GameOutcome::draw, GameOutcome::none})
        if (last == formatOutcome(outcome)) return outcome;
    return std::nullopt;
}

} // namespace

ResultReader::ResultReader(const RecordDefaults& defaults, bool replay, Sink sink)
    : replay_(replay), sink_(std::move(sink)), rules_(defaults),
      reader_(defaults, [this](const RecordEntry& entry) { report(entry); }) {}

void ResultReader::addLine(InputLine line) {
    if (line.oversized) {
        passOn();
        readerIdle_ = false;
        reader_.refuseLine(line.oversizeError());
        return;
    }
    widenSheet(line);
    const std::string_view text = trim(line.text);
    if (text.empty() && candidate_.lines.empty()) {
        ++unseenLines_;
        return;
    }
    const bool pastTags = candidate_.lines.size() > candidate_.tags.size();
    if (pastTags && text.starts_with('[') && (!candidate_.inComment || text.starts_with("[Event "))) passOn();

    const bool regular = !replay_ && extend(text);
    const auto outcome = regular && candidate_.hasMoves && !candidate_.inComment ? finalOutcome(text) : std::nullopt;
    candidate_.lines.push_back(std::move(line.text));
    if (outcome)
        conclude(*outcome);
    else if (!regular)
        passOn();
}

void ResultReader::finish() {
    if (!candidate_.lines.empty()) passOn();
    reader_.finish();
}

/// To the record reader, a sheet of results holds no games. So one that starts a file gets an empty column of moves.
void ResultReader::widenSheet(InputLine& line) {
    if (trim(line.text).empty()) separator_.reset();
    if (separator_) line.text += *separator_;
    if (line.number > 1) return;
    for (const char separator : std::string_view(",;\t"))
        if (headsResultsAlone(line.text, separator)) separator_ = separator;
    if (separator_) line.text += fmt::format("{}Moves", *separator_);
}

/// Whether the game is still regular with this line.
bool ResultReader::extend(std::string_view line) {
    if (candidate_.lines.size() == mostCandidateLines) return false;
    if (line.empty()) return !candidate_.hasMoves;
    if (!candidate_.hasMoves && line.starts_with('[')) {
        auto tag = startsWithTag(line) ? takeTag(line) : std::nullopt;
        if (!tag || !line.empty()) return false;
        candidate_.tags.push_back(std::move(*tag));
        return true;
    }
    candidate_.hasMoves = true;
    for (const char c : line) {
        if (c == '{' || c == '}') candidate_.inComment = c == '{';
        if (c == ';' && !candidate_.inComment) return false;
    }
    return !candidate_.tags.empty();
}

void ResultReader::conclude(GameOutcome outcome) {
    const std::vector<Tag>& tags = candidate_.tags;
    const auto once = [&](std::string_view name) { return std::ranges::count(tags, name, &Tag::name) == 1; };
    if (outcome == GameOutcome::none || !once("White") || !once("Black") || !once("Result") ||
        findTag(tags, "Result") != formatOutcome(outcome)) {
        passOn();
        return;
    }
    const Result<std::string>& title = titleOf(tags);
    if (title && readerIdle_ && (!readerUsed_ || once("Variant"))) {
        sink_(++games_, GameResult{{*title, playerOf(tags, "White"), playerOf(tags, "Black")}, outcome});
        unseenLines_ += std::exchange(candidate_, {}).lines.size();
        return;
    }
    // What came before it may bear on it, so the reader gets it after all, though without its moves.
    std::fill(candidate_.lines.begin() + std::ssize(tags), candidate_.lines.end(), "");
    candidate_.lines.back() = formatOutcome(outcome);
    passOn();
    readerIdle_ = true;
}

const Result<std::string>& ResultReader::titleOf(std::span<const Tag> tags) {
    std::string key;
    for (const Tag& tag : tags)
        if (tag.name != "Result" && tag.name != "FEN" && isDerivedTag(tag, false))
            key.append(tag.name).append("=").append(tag.value).append("\n");
    const auto [known, isNew] = titles_.try_emplace(std::move(key));
    if (isNew) {
        const auto rules = rules_.read(tags);
        known->second = rules ? Result<std::string>(rulesTitle(*rules)) : rules.error();
    }
    return known->second;
}

void ResultReader::passOn() {
    for (; unseenLines_ > 0; --unseenLines_)
        reader_.addLine("");
    for (const std::string& line : std::exchange(candidate_, {}).lines)
        reader_.addLine(line);
    readerUsed_ = true;
    readerIdle_ = false;
}

void ResultReader::report(const RecordEntry& entry) {
    if (!entry.record) {
        sink_(++games_, entry.record.error());
        return;
    }
    const Record& record = *entry.record;
    sink_(++games_,
          GameResult{{rulesTitle(record.game.rules()), playerOf(record.tags, "White"), playerOf(record.tags, "Black")},
                     record.outcome});
}

} // namespace bagh
