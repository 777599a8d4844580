#include "tools/match/game_file.hpp"

#include "engine/support/text.hpp"
#include "tools/cli/console.hpp"

namespace bagh {
namespace {

constexpr std::string_view gameSeparator = "\n\n";

/// Games that end faster than this wait for the disk together.
constexpr std::chrono::milliseconds timeBetweenSyncs{100};

bool endsGame(std::string_view line) {
    const std::string_view last = line.substr(line.rfind(' ') + 1);
    return !line.starts_with('[') && (last == "1-0" || last == "0-1" || last == "1/2-1/2");
}

/// A power cut may leave NUL bytes in the place of the last that were written.
std::string_view withoutBlankEnd(std::string_view text) {
    return text.substr(0, text.find_last_not_of(std::string_view(" \t\r\n\0", 5)) + 1);
}

/// Whether `text` could be the start of one game that a match was writing.
bool isPieceOfGame(std::string_view text) {
    const std::string start = fmt::format("[Event \"{}\"]", matchEvent);
    return start.starts_with(text) || (text.starts_with(start) && text.find("\n" + start) == std::string_view::npos);
}

} // namespace

Result<GameFacts> readMatchGame(const RecordEntry& entry) {
    if (!entry.record) return entry.record.error();
    auto facts = readGameFacts(*entry.record);
    if (facts && !entry.closed) return error("it is cut short");
    return facts;
}

GameFile::GameFile(const std::string& path, Purpose purpose) : file_(orFail(AppendFile::open(path))) {
    orFail(file_.claim());
    if (file_.size() == 0) return;
    if (purpose != Purpose::resume)
        fail(error("{} is not empty, and is never overwritten; name another file, or {}", quote(path, 160),
                   purpose == Purpose::merge ? "remove this one first" : "carry on its match with --resume"));
    readEarlier(path);
}

void GameFile::add(std::string_view text) {
    mend();
    orFail(file_.append(text));
    if (std::chrono::steady_clock::now() < nextSync_) return;
    orFail(file_.sync());
    nextSync_ = std::chrono::steady_clock::now() + timeBetweenSyncs;
}

void GameFile::finish() {
    mend();
    orFail(file_.finish());
}

void GameFile::mend() {
    const auto size = std::exchange(soundBytes_, std::nullopt);
    if (!size) return;
    orFail(file_.truncate(*size));
    if (*size > 0) orFail(file_.append(gameSeparator));
}

void GameFile::readEarlier(const std::string& path) {
    const std::string bytes = orFail(file_.read());
    std::string_view sound = withoutBlankEnd(bytes);
    while (!sound.empty() && !endsGame(sound.substr(sound.rfind('\n') + 1))) {
        const std::size_t lineEnd = sound.rfind('\n');
        sound = sound.substr(0, lineEnd == std::string_view::npos ? 0 : sound.find_last_not_of(" \r\n", lineEnd) + 1);
    }
    const std::string_view rest = std::string_view(bytes).substr(sound.size());
    if (const std::string_view piece = trim(withoutBlankEnd(rest)); !isPieceOfGame(piece))
        fail(error("cannot resume {}: it ends in {}, which no match wrote", quote(path, 160), quote(piece)));
    if (rest != gameSeparator) soundBytes_ = sound.size();

    RecordReader reader({}, [&](const RecordEntry& entry) {
        auto facts = readMatchGame(entry);
        if (!facts) fail(error("cannot resume {}: game {}: {}", quote(path, 160), entry.number, facts.error().message));
        earlier_.push_back(std::move(*facts));
    });
    const std::string text = decodeText(sound);
    for (const std::string_view line : splitLines(text))
        reader.addLine(line);
    reader.finish();
}

} // namespace bagh
