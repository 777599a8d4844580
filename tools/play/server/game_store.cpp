#include "tools/play/server/game_store.hpp"

#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"
#include "engine/system/draft_file.hpp"
#include "tools/play/server/old_log.hpp"

#include <tuple>

namespace bagh {
namespace {

namespace fs = std::filesystem;

constexpr int applicationId = 0x42616768; // "Bagh"
constexpr std::size_t maxLogMiB = 4096;

/// A checkpoint waits for the disk while players wait for answers, so it should be rare.
constexpr std::uint64_t mostBytesAhead = 16 * mebibyte;

constexpr std::string_view schema = R"(
    CREATE TABLE games (code TEXT PRIMARY KEY NOT NULL, game TEXT NOT NULL);
    CREATE TABLE migrated (file TEXT PRIMARY KEY NOT NULL);)";

/// Exclusive use needs no file of shared memory, which a full disk could not give. `flush` does the syncing.
constexpr const char* connectionSettings = R"(
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA synchronous = NORMAL;
    PRAGMA wal_autocheckpoint = 0;
    PRAGMA temp_store = MEMORY;)";

std::string quotedPath(const fs::path& path) {
    return quote(path.string(), 200);
}

Status putGame(Database& database, std::string_view code, std::string_view line) {
    const auto done = line.empty() ? database.query("DELETE FROM games WHERE code = ?", {code})
                                   : database.query("INSERT INTO games (code, game) VALUES (?, ?) "
                                                    "ON CONFLICT (code) DO UPDATE SET game = excluded.game",
                                                    {code, line});
    return done ? Status() : done.error();
}

Status putAll(Database& database, const GameStore::Games& games, bool holdsLog) {
    for (const auto& [code, line] : games)
        if (auto put = putGame(database, code, line); !put) return put;
    return holdsLog ? database.execute("INSERT OR IGNORE INTO migrated VALUES ('games.log')") : Status();
}

Result<Bytes> imageOf(const GameStore::Games& games, bool holdsLog) {
    auto database = Database::open(":memory:");
    if (!database) return database.error();
    Status made = database->execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}",
                                                applicationId, GameStore::version, schema));
    if (made) made = putAll(*database, games, holdsLog);
    return made ? database->image() : made.error();
}

} // namespace

GameStore::GameStore(const fs::path& folder, Warn warn)
    : folder_(fs::absolute(folder.empty() ? "." : folder)), path_(folder_ / "games.db"),
      aheadPath_(folder_ / "games.db-wal"), newPath_(folder_ / "games.db.new"), warn_(std::move(warn)) {}

Status GameStore::load() {
    // With no space even for the folder, there are no games to read.
    std::error_code fault;
    if (!makeFolder(folder_)) fs::create_directories(folder_, fault);
    if (fault == std::errc::no_space_on_device) return {};
    if (auto claimed = claimFolder(); !claimed) return claimed;
    if (factsOf(newPath_))
        if (auto placed = putNewInPlace(); !placed) return placed;
    if (const auto file = factsOf(path_); file && (file->size > 0 || !file->isPlain))
        if (const Status read = readDatabase(); !read)
            return error("cannot read the games in {}: {}", quotedPath(path_), read.error().message);
    return holdsLog_ ? Status() : readLog();
}

bool GameStore::isInUse() const {
    const auto file = File::open(folder_ / "games.lock", File::Use::read);
    const Result<bool> locked = file ? (*file)->lock() : file.error();
    return locked && !*locked;
}

/// The folder's own lock outlasts the removal of its files. Release 1.0 knows only the other.
Status GameStore::claimFolder() {
    if (auto made = makeFolder(folder_); !made) return made;
    const std::array<std::pair<fs::path, File::Use>, 2> targets{
        {{folder_, File::Use::read}, {folder_ / "games.lock", File::Use::append}}};
    Error failure;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const auto& [path, use] = targets[i];
        if (locks_[i] && locks_[i]->facts() == factsOf(path)) continue;
        locks_[i].reset();
        auto file = File::open(path, use);
        const Result<bool> locked = file ? (*file)->lock() : file.error();
        if (locked && !*locked)
            return error("another server keeps its games in {}; give this one a folder with --games",
                         quotedPath(folder_));
        if (locked)
            locks_[i] = *std::move(file);
        else
            failure = error("cannot lock {}: {}", quotedPath(path), locked.error().message);
    }
    return locks_[0] || locks_[1] ? Status() : failure;
}

Status GameStore::readDatabase() {
    own_.emplace();
    const auto connected = connection();
    if (!connected) return connected.error();
    Database& database = **connected;
    const auto header = database.query("SELECT * FROM pragma_application_id, pragma_user_version");
    if (!header) return header.error();
    if (header->at(0)[0] != std::to_string(applicationId)) return error("it is not a database of Bagh's games");
    if (auto known = checkVersion(header->at(0)[1], version); !known) return known;

    const auto rows = database.query("SELECT code, game FROM games");
    const auto migrated = rows ? database.query("SELECT file FROM migrated WHERE file = 'games.log'") : rows.error();
    if (!migrated) return migrated.error();
    for (const auto& row : *rows)
        games_[row[0]] = row[1];
    holdsLog_ = !migrated->empty();
    // A copy that a tool has made may be in another mode. If this fails, the first change leads to a `rebuild`.
    std::ignore = database.execute("PRAGMA journal_mode = WAL");
    noteOwnWrite();
    return {};
}

Status GameStore::readLog() {
    const fs::path path = folder_ / "games.log";
    if (!factsOf(path)) return {};
    const auto text = readTextFile(path, maxLogMiB);
    if (!text) return text.error();
    auto log = readOldLog(*text);
    if (!log) return error("{}: {}", quotedPath(path), log.error().message);
    if (const auto& damaged = log->damagedLines; !damaged.empty())
        warn_(error("{} is damaged in line {}{}; its games open from their other lines", quotedPath(path),
                    damaged.front(), damaged.size() > 1 ? fmt::format(" and {} more", damaged.size() - 1) : ""));
    games_.merge(log->games);
    holdsLog_ = logIsUnstored_ = true;
    return {};
}

Result<Database*> GameStore::connection() {
    if (database_) return &*database_;
    auto database = Database::open(path_.string());
    const Status set = database ? database->execute(connectionSettings) : database.error();
    noteOwnWrite();
    if (!set) return set.error();
    return &database_.emplace(*std::move(database));
}

Status GameStore::store(std::span<const SavedGame> changes) {
    Status stored;
    // The second try is for files that were disturbed during the first, or a write-ahead file that cannot grow.
    for (const bool isRetry : {false, true}) {
        if (own_ != facts()) {
            if (auto rebuilt = rebuild(); !rebuilt) return rebuilt;
        } else if (isRetry || flushFailed_) {
            if (auto emptied = checkpoint(); !emptied) return isRetry ? stored : emptied;
        }
        stored = commit(changes);
        if (stored) break;
    }
    if (!stored) return stored;
    for (const auto& [code, line] : changes) {
        if (line.empty())
            games_.erase(code);
        else
            games_[code] = line;
    }
    return {};
}

Status GameStore::commit(std::span<const SavedGame> changes) {
    const auto connected = connection();
    if (!connected) return cannotSave(connected.error());
    Database& database = **connected;
    Status done = database.execute("BEGIN");
    if (done && logIsUnstored_) done = putAll(database, games_, true);
    for (const auto& [code, line] : changes)
        if (done) done = putGame(database, code, line);
    if (done) done = database.execute("COMMIT");
    if (!done) std::ignore = database.execute("ROLLBACK"); // which SQLite may have done already

    // A commit only adds to the write-ahead file.
    if (own_ && ((*own_)[0] != factsOf(path_) || bytesAhead() < (*own_)[1].value_or(FileFacts()).size)) own_.reset();
    noteOwnWrite();
    if (!own_) return cannotSave({"something else has changed it"});
    if (!done) return cannotSave(done.error());
    logIsUnstored_ = false;
    if (!changes.empty()) needsFlush_ = true;
    return {};
}

Status GameStore::maintain() {
    if (own_ != facts() || logIsUnstored_ || flushFailed_)
        if (auto stored = store({}); !stored) return stored;
    return bytesAhead() > mostBytesAhead ? checkpoint() : Status();
}

Status GameStore::settle() {
    if (auto maintained = maintain(); !maintained) return maintained;
    return checkpoint() ? Status() : flush();
}

/// Writes again whatever a failed `flush` may have left out.
Status GameStore::checkpoint() {
    const auto connected = connection();
    const Status done = connected ? (*connected)->execute("PRAGMA wal_checkpoint(TRUNCATE)") : connected.error();
    noteOwnWrite();
    if (!done) return cannotSave(done.error());
    flushFailed_ = false;
    return {};
}

Status GameStore::flush() {
    // A file that is gone is for `maintain` to mend.
    if (!needsFlush_.exchange(false) || !factsOf(aheadPath_)) return {};
    const Status synced = syncPath(aheadPath_);
    if (synced) return {};
    flushFailed_ = true;
    return cannotSave(synced.error());
}

/// Two files cannot be replaced in one step. So the new one is published beside them first, and a `load` that finds it
/// there finishes the job.
Status GameStore::rebuild() {
    database_.reset();
    own_.reset();
    if (auto claimed = claimFolder(); !claimed) return claimed;
    auto draft = DraftFile::open(newPath_);
    if (!draft) return draft.error();
    // The games hold the players' tokens.
    std::error_code ignored;
    fs::permissions(fs::path(newPath_) += ".partial", fs::perms::owner_read | fs::perms::owner_write, ignored);
    const auto image = imageOf(games_, holdsLog_);
    Status done = image ? draft->write(0, *image) : cannotSave(image.error());
    if (done) done = draft->publish();
    if (done) done = putNewInPlace();
    if (!done) return done;
    logIsUnstored_ = false;
    flushFailed_ = false;
    own_.emplace();
    noteOwnWrite();
    return {};
}

/// Whatever is in the way keeps its bytes, under a name of its own.
Status GameStore::putNewInPlace() {
    fs::path aside;
    for (int number = 1; aside.empty() || factsOf(aside) || factsOf(fs::path(aside) += "-wal"); ++number)
        aside = folder_ / fmt::format("games-aside-{}.db", number);
    for (const auto& [from, to] : {std::pair(aheadPath_, fs::path(aside) += "-wal"), std::pair(path_, aside)}) {
        const std::optional<FileFacts> found = factsOf(from);
        std::error_code fault;
        if (found && (found->size > 0 || !found->isPlain)) {
            fs::rename(from, to, fault);
            if (!fault)
                warn_(error("the games were written anew, since their files had changed; {} is kept as {}",
                            quotedPath(from), quote(to.filename().string())));
        } else if (found) {
            fs::remove(from, fault);
        }
        if (fault) return cannotSave({fault.message()});
    }
    const Result<bool> named = renameIfFree(newPath_, path_);
    if (!named || !*named) return cannotSave(named ? Error{"something else has taken its name"} : named.error());
    const Status synced = syncName(path_);
    return synced ? synced : cannotSave(synced.error());
}

void GameStore::noteOwnWrite() {
    const Facts now = facts();
    for (std::size_t i = 0; i < now.size() && own_; ++i) {
        const auto [before, after] = std::pair((*own_)[i], now[i]);
        if (before && (!after || after->identity != before->identity)) own_.reset();
        if (!own_ || after == before) continue;
        // File times tick coarsely. With ours put back a little, even a write within the same tick shows.
        const fs::path& path = i == 0 ? path_ : aheadPath_;
        std::error_code fault;
        const auto written = fs::last_write_time(path, fault);
        if (!fault) fs::last_write_time(path, written - std::chrono::microseconds(1), fault);
        (*own_)[i] = factsOf(path);
    }
}

std::uint64_t GameStore::bytesAhead() const {
    return factsOf(aheadPath_).value_or(FileFacts()).size;
}

Error GameStore::cannotSave(const Error& cause) const {
    return error("cannot save the games in {}: {}", quotedPath(path_), cause.message);
}

} // namespace bagh
