#pragma once

#include "engine/analysis/sample.hpp"
#include "engine/game/catalog.hpp"
#include "engine/record/notations.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

inline constexpr int sampleFormatVersion = 1;

/// Every line of either form carries the version and the rules, so files can be cut, shuffled and joined.
[[nodiscard]] std::string sampleJson(const Rules& rules, const Sample& sample);
[[nodiscard]] std::string sampleCsv(const Rules& rules, const Sample& sample);
inline constexpr std::string_view sampleCsvHeader =
    "version,variant,goats,captures,fen,side,phase,value,plies,best,moves";

/// What a line of a sample file says about an unfinished game: enough to judge any move in it.
struct LabelledPosition {
    Rules rules;
    Position position;
    Verdict verdict = Verdict::draw; ///< for the side to move
    std::vector<Move> soundMoves;    ///< those that keep the verdict; never empty
};

/// Reads JSON lines, CSV (also as a spreadsheet saves it) and lines of the form `FEN ; VALUE ; SOUND MOVES`.
class SampleReader {
public:
    /// A line's variant is looked up in the `catalog`, and a line that names none has the `usual` rules. The `notation`
    /// is that of the moves in lines that `bagh sample` did not write.
    SampleReader(Catalog catalog, Rules usual, Notation notation = Notation::automatic)
        : catalog_(std::move(catalog)), usual_(std::move(usual)), notation_(notation) {}

    /// Takes a file's lines in order. Nothing for a blank line, a `#` comment, a title or a CSV header.
    [[nodiscard]] Result<std::optional<LabelledPosition>> read(std::string_view line);

private:
    using Fields = std::map<std::string, std::string, std::less<>>;

    bool takeHeader(std::string_view line);
    [[nodiscard]] Result<Fields> fieldsOf(std::string_view line) const;
    [[nodiscard]] Result<Fields> fieldsOfRow(std::string_view line) const;
    [[nodiscard]] Result<Rules> rulesOf(Fields& fields) const;
    [[nodiscard]] Result<LabelledPosition> interpret(Fields fields) const;

    Catalog catalog_;
    Rules usual_;
    Notation notation_;
    std::vector<std::string> columns_; ///< of the last CSV header
    char separator_ = ',';
    bool begun_ = false; ///< so no title can come
};

} // namespace bagh
