#pragma once

#include "engine/system/file.hpp"
#include "tools/play/lobby/host.hpp"
#include "tools/play/server/database.hpp"

#include <atomic>
#include <map>

namespace bagh {

/// The server's games, in an SQLite database that only it has open. docs/server.md describes the files.
///
/// A change is with the operating system before `store` returns, so it outlives the process. The store also holds every
/// game in memory, and writes them all anew if anything else has touched its files.
class GameStore {
public:
    static constexpr int version = 1;

    using Games = std::map<std::string, std::string>; ///< each one's line, by its code
    using Warn = std::function<void(const Error&)>;

    GameStore(const std::filesystem::path& folder, Warn warn);

    /// Needs to write nothing. Fails if another server has the folder, or its files are newer, foreign or unreadable.
    Status load();

    /// Before `load`: whether another server has the folder.
    [[nodiscard]] bool isInUse() const;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const Games& games() const { return games_; }

    /// Changes nothing if it fails.
    Status store(std::span<const SavedGame> changes);

    /// Brings the files up to date, and keeps them small. To be called after `load`, and every few seconds.
    Status maintain();

    /// Leaves all the games on the disk, and in the main file if there is space.
    Status settle();

    /// Waits until what was stored is on the disk. It alone may be called from another thread.
    Status flush();

private:
    /// Of the database and of its write-ahead file.
    using Facts = std::array<std::optional<FileFacts>, 2>;

    Status claimFolder();
    Status readDatabase();
    Status readLog();
    Result<Database*> connection();
    Status commit(std::span<const SavedGame> changes);
    Status checkpoint();
    Status rebuild();
    Status putNewInPlace();

    [[nodiscard]] Facts facts() const { return {factsOf(path_), factsOf(aheadPath_)}; }
    void noteOwnWrite();
    [[nodiscard]] std::uint64_t bytesAhead() const;
    [[nodiscard]] Error cannotSave(const Error& cause) const;

    std::filesystem::path folder_;
    std::filesystem::path path_;
    std::filesystem::path aheadPath_;
    std::filesystem::path newPath_;
    Warn warn_;
    std::array<std::unique_ptr<File>, 2> locks_;
    std::optional<Database> database_;
    std::optional<Facts> own_; ///< as this store left them; nothing if they have to be written anew

    Games games_;
    bool holdsLog_ = false;      ///< whether `games_` has taken in those of the old log
    bool logIsUnstored_ = false; ///< and the database has yet to
    std::atomic<bool> needsFlush_ = false;
    std::atomic<bool> flushFailed_ = false;
};

} // namespace bagh
