#include "tools/match/game_file.hpp"

#include "engine/support/text.hpp"
#include "tools/cli/console.hpp"

namespace bagh {
namespace {

constexpr std::string_view gameSeparator = "\n\n";

bool endsGame(std::string_view line) {
    return !line.starts_with('[') && parseOutcome(line.substr(line.rfind(' ') + 1));
}

/// Whether `text` could be the start of one game that a match was writing.
bool isPieceOfGame(std::string_view text) {
    const std::string start = fmt::format("[Event \"{}\"]", matchEvent);
    return start.starts_with(text) || (text.starts_with(start) && text.find("\n" + start) == std::string_view::npos);
}

/// Byte for byte, since a place in the text has to be a place in the file.
std::string readBytes(const std::string& path) {
    const ByteSource source = orFail(openFile(path));
    std::string bytes;
    std::vector<char> chunk(mebibyte);
    while (const std::size_t count = orFail(source(chunk)))
        bytes.append(chunk.data(), count);
    return bytes;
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
    if (const auto size = std::exchange(soundBytes_, std::nullopt)) {
        orFail(file_.truncate(*size));
        if (*size > 0) orFail(file_.append(gameSeparator));
    }
    orFail(file_.append(text));
}

void GameFile::readEarlier(const std::string& path) {
    const std::string bytes = readBytes(path);
    std::string_view sound = trim(bytes).empty() ? "" : std::string_view(bytes.data(), trim(bytes).end());
    while (!sound.empty() && !endsGame(sound.substr(sound.rfind('\n') + 1))) {
        const std::size_t lineEnd = sound.rfind('\n');
        sound = sound.substr(0, lineEnd == std::string_view::npos ? 0 : sound.find_last_not_of(" \r\n", lineEnd) + 1);
    }
    const std::string_view rest = std::string_view(bytes).substr(sound.size());
    if (!isPieceOfGame(trim(rest)))
        fail(error("cannot resume {}: it ends in {}, which no match wrote", quote(path, 160), quote(trim(rest))));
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
