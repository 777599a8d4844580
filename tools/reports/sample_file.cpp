#include "tools/reports/sample_file.hpp"

#include "engine/game/notation.hpp"
#include "engine/record/lexer.hpp"
#include "engine/record/move_words.hpp"
#include "engine/record/tag_syntax.hpp"
#include "engine/support/csv.hpp"
#include "engine/support/text.hpp"
#include "tools/reports/value_json.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bagh {
namespace {

constexpr std::array verdicts{Verdict::loss, Verdict::draw, Verdict::win};

/// A JSON value as the CSV would hold it.
std::string cellOf(const nlohmann::json& value) {
    const auto scalar = [](const nlohmann::json& item) {
        if (item.is_string()) return item.get<std::string>();
        return item.is_number() ? item.dump() : std::string();
    };
    if (!value.is_array()) return scalar(value);
    std::string words;
    for (const nlohmann::json& item : value)
        words += scalar(item) + ' ';
    return words;
}

Result<Verdict> parseVerdict(std::string_view text) {
    for (const Verdict verdict : verdicts)
        if (equalsIgnoreCase(text, verdictName(verdict))) return verdict;
    return error("the value must be win, draw or loss, not {}", quote(text));
}

bool looksLikeTitle(std::string_view line) {
    // The front of a file may be cut too.
    const auto has = [&](std::string_view piece) { return line.find(piece) != std::string_view::npos; };
    return !line.starts_with('{') && std::ranges::none_of(splitWords(line), looksLikeFenField) && !has("\":") &&
           !has("=win") && !has("=draw") && !has("=loss");
}

/// A row may be cut inside its last cell, which shows if `moves` has a sound move that `best` lacks.
Status checkNoneMissing(std::string_view best, std::string_view moves, std::string_view value) {
    const std::string listed = toLower(best);
    for (const std::string_view item : splitWords(moves)) {
        const auto parts = split(item, '=');
        if (parts.size() == 2 && equalsIgnoreCase(parts[1].substr(0, parts[1].find(':')), value) &&
            listed.find(toLower(parts[0])) == std::string::npos)
            return error("the row is cut short: 'best' lacks {}, which 'moves' shows to be sound", quote(parts[0]));
    }
    return {};
}

} // namespace

std::string sampleJson(const Rules& rules, const Sample& sample) {
    const Board& board = rules.board();
    Json line{{"version", sampleFormatVersion},
              {"variant", rules.variant().name},
              {"goats", rules.goats()},
              {"captures", rules.captures()},
              {"fen", formatFen(board, sample.position)},
              {"side", sideName(sample.position.side)},
              {"phase", phaseName(sample.position)}};
    addValue(line, sample.valuation.value);
    for (const Move move : sample.soundMoves())
        line["best"].push_back(formatMove(board, move));
    for (const auto& [move, value] : sample.valuation.moves)
        addValue(line["moves"].emplace_back(Json{{"move", formatMove(board, move)}}), value);
    return formatJson(line);
}

std::string sampleCsv(const Rules& rules, const Sample& sample) {
    const Board& board = rules.board();
    std::vector<std::string> moves;
    moves.reserve(sample.valuation.moves.size());
    for (const auto& [move, value] : sample.valuation.moves)
        moves.push_back(fmt::format("{}={}", formatMove(board, move), formatValue(value)));
    const auto& [verdict, plies] = sample.valuation.value;
    return fmt::format("{},{},{},{},{},{},{},{},{},{},{}", sampleFormatVersion, rules.variant().name, rules.goats(),
                       rules.captures(), formatFen(board, sample.position), sideName(sample.position.side),
                       phaseName(sample.position), verdictName(verdict), plies ? std::to_string(*plies) : "",
                       formatMoves(board, sample.soundMoves()), fmt::join(moves, " "));
}

Result<std::optional<LabelledPosition>> SampleReader::read(std::string_view line) {
    using Entry = std::optional<LabelledPosition>;
    const std::string_view text = trim(line);
    const bool blank = text.find_first_not_of(",;|-:[]\" \t") == std::string_view::npos;
    if (blank || (isBlankOrComment(text) && !text.starts_with(';')) || takeHeader(line)) return Entry();
    if (const auto rule = statedRule(text))
        return error("a line of its own cannot set {}; give it in each row, or on the command line", rule->name);
    if (!begun_ && looksLikeTitle(text)) return Entry();
    begun_ = true;
    auto fields = fieldsOf(line);
    if (!fields) return fields.error();
    auto labelled = interpret(*std::move(fields));
    if (!labelled) return labelled.error();
    return Entry(*std::move(labelled));
}

bool SampleReader::takeHeader(std::string_view line) {
    const std::string lowered = toLower(line);
    if (trim(line).starts_with('{') || lowered.find("fen") == std::string::npos) return false;
    for (const char separator : csvSeparators) {
        std::vector<std::string> cells = splitCsv(lowered, separator);
        if (cells.size() < 2 || std::ranges::count(cells, "fen") == 0) continue;
        while (cells.back().empty())
            cells.pop_back();
        columns_ = std::move(cells);
        separator_ = separator;
        begun_ = true;
        return true;
    }
    return false;
}

Result<SampleReader::Fields> SampleReader::fieldsOf(std::string_view line) const {
    Fields fields;
    if (trim(line).starts_with('{')) {
        // The sorted kind, since the ordered one takes quadratic time over many keys.
        const auto object = nlohmann::json::parse(line.substr(0, line.find_last_not_of(", \t") + 1), nullptr, false);
        if (!object.is_object())
            return error("this is not one whole JSON object on one line; it may be cut short: {}", quote(line));
        for (const auto& [key, value] : object.items())
            fields[toLower(key)] = trim(cellOf(value));
    } else if (!columns_.empty()) {
        return fieldsOfRow(line);
    } else {
        std::vector<std::string> parts;
        for (const char separator : {';', '\t', ','})
            if (parts.size() < 3) parts = splitCsv(line, separator);
        if (parts.size() < 3 || std::ranges::none_of(splitWords(parts[0]), looksLikeFenField))
            return error("expected one JSON object a line, CSV under its header, or FEN ; VALUE ; MOVES, not {}",
                         quote(line));
        fields["fen"] = parts[0];
        fields["value"] = parts[1];
        fields["best"] = parts[2];
        for (std::size_t i = 3; i < parts.size() && countOnlyMoves(parts[i]) > 0; ++i)
            fields["best"].append(" ").append(parts[i]);
    }
    return fields;
}

Result<SampleReader::Fields> SampleReader::fieldsOfRow(std::string_view line) const {
    CsvRow row(separator_);
    row.addLine(line);
    if (row.isOpen()) return error("the row is cut short, or has a line break in a cell: a quote never closes");
    const std::vector<std::string> cells = row.cells();
    if (cells.size() < columns_.size())
        return error("the row is cut short: it has {} of the header's {} cells", cells.size(), columns_.size());

    Fields fields;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (i < columns_.size())
            fields[columns_[i]] = cells[i];
        else if (columns_.back() == "best")
            fields["best"].append(" ").append(cells[i]);
        else if (!cells[i].empty())
            return error("the row has more cells than the header's {}; put quotes around any that holds {}",
                         columns_.size(), quote({&separator_, 1}));
    }
    if (columns_.back() == "best")
        if (auto whole = checkNoneMissing(fields["best"], fields["moves"], fields["value"]); !whole)
            return whole.error();
    return fields;
}

Result<Rules> SampleReader::rulesOf(Fields& fields) const {
    const bool named = !fields["variant"].empty();
    auto variant = named ? catalog_.find(fields["variant"]) : usual_.variant();
    if (!variant) return error("{}; --variants FILE adds your own", variant.error().message);
    HouseRules house{named ? 0 : usual_.goats(), named ? 0 : usual_.captures(), usual_.repetition(),
                     usual_.quietLimit()};
    for (const auto& [key, count] : {std::pair("goats", &house.goats), std::pair("captures", &house.captures)}) {
        if (fields[key].empty()) continue;
        const auto parsed = parseCount(fields[key], key, 1, maxGoats);
        if (!parsed) return parsed.error();
        *count = static_cast<int>(*parsed);
    }
    return Rules::make(*std::move(variant), house);
}

Result<LabelledPosition> SampleReader::interpret(Fields fields) const {
    if (!fields["version"].empty())
        if (auto checked = checkVersion(fields["version"], sampleFormatVersion); !checked) return checked.error();
    for (const char* key : {"fen", "value", "best"})
        if (fields[key].empty()) return error("'{}' is missing or empty", key);

    const auto rules = rulesOf(fields);
    if (!rules) return rules.error();
    const auto position = readPosition(*rules, fields["fen"]);
    if (!position) return position.error();
    const auto verdict = parseVerdict(fields["value"]);
    if (!verdict) return verdict.error();

    LabelledPosition labelled{*rules, *position, *verdict};
    const Game game(*rules, *position);
    const Notation notation = fields["version"].empty() ? notation_ : Notation::automatic;
    for (const std::string_view run : splitWords(fields["best"])) {
        for (const std::string_view word : splitAtCommas(run)) {
            const auto move = readMove(game, word, notation);
            if (!move) return move.error();
            labelled.soundMoves.push_back(*move);
        }
    }
    if (labelled.soundMoves.empty()) return error("'best' is missing or empty");
    return labelled;
}

} // namespace bagh
