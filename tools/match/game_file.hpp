#pragma once

#include "engine/record/reader.hpp"
#include "engine/system/append_file.hpp"
#include "engine/system/stopwatch.hpp"
#include "tools/match/game_facts.hpp"

namespace bagh {

/// The facts of a game that a match wrote, and wrote whole.
[[nodiscard]] Result<GameFacts> readMatchGame(const RecordEntry& entry);

/// The file of `--out`. No other match can write to it meanwhile, and no finished game in it is ever harmed.
class GameFile {
public:
    enum class Purpose : std::uint8_t { start, resume, merge };

    /// Fails on a file that is not empty, unless it is to be resumed and holds games of a match and nothing else.
    GameFile(const std::string& path, Purpose purpose);

    /// The games that were there.
    [[nodiscard]] const std::vector<GameFacts>& earlier() const { return earlier_; }

    /// Adds a record's text. The first call drops the piece of a game that a full disk or a power cut has left.
    void add(std::string_view text);

    /// Fails unless the file of that name holds every game, on the disk.
    void finish();

private:
    void readEarlier(const std::string& path);
    void mend();

    AppendFile file_;
    Instant nextSync_;
    std::vector<GameFacts> earlier_;
    std::optional<std::size_t> soundBytes_; ///< up to the last result, if the file does not end as it should
};

} // namespace bagh
