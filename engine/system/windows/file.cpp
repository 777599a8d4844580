#include "engine/system/file.hpp"

#include "engine/system/windows/handle.hpp"

#include <algorithm>
#include <cstring>

namespace bagh {
namespace {

/// Locks on Windows keep readers out, so the locked byte lies where no file has any.
constexpr std::uint64_t lockedByte = std::uint64_t{1} << 62;

Status statusOf(BOOL succeeded) {
    return succeeded ? Status() : Error{lastFault().message()};
}

std::uint64_t joinHalves(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32 | low;
}

/// Others may go on reading, writing, renaming and removing the file, as on any other system.
Handle openShared(const std::filesystem::path& path, DWORD access, DWORD disposition, DWORD flags) {
    return Handle(CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              disposition, flags, nullptr));
}

Handle openExisting(const std::filesystem::path& path, DWORD access) {
    return openShared(path, access, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS); // which lets it be a folder
}

bool isFolder(const std::filesystem::path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

bool isLink(HANDLE file) {
    FILE_ATTRIBUTE_TAG_INFO found{};
    return GetFileInformationByHandleEx(file, FileAttributeTagInfo, &found, sizeof found) &&
           (found.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(found.ReparseTag);
}

FileFacts factsIn(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION found{};
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &found)) return {};
    FileFacts facts{.identity = {found.dwVolumeSerialNumber, joinHalves(found.nFileIndexHigh, found.nFileIndexLow)}};
    if ((found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) return facts;
    facts.isPlain = true;
    facts.size = joinHalves(found.nFileSizeHigh, found.nFileSizeLow);
    facts.writtenAt = static_cast<std::int64_t>(
        joinHalves(found.ftLastWriteTime.dwHighDateTime, found.ftLastWriteTime.dwLowDateTime));
    return facts;
}

class WindowsFile final : public File {
public:
    WindowsFile(Handle handle, bool isStream)
        : handle_(std::move(handle)), isOnDisk_(!isStream && GetFileType(handle_.raw()) == FILE_TYPE_DISK),
          volume_(isOnDisk_ ? factsIn(handle_.raw()).identity[0] : 0) {}

    ~WindowsFile() override {
        // Left to itself, Windows may take its time over this.
        if (OVERLAPPED place = placeAt(lockedByte); isLocked_) UnlockFileEx(handle_.raw(), 0, 1, 0, &place);
    }

    [[nodiscard]] FileFacts facts() const override {
        FileFacts found = isOnDisk_ ? factsIn(handle_.raw()) : FileFacts();
        found.identity[0] = volume_;
        return found;
    }

    [[nodiscard]] Status read(std::uint64_t offset, std::span<std::uint8_t> bytes) const override {
        for (std::size_t done = 0; done < bytes.size();) {
            OVERLAPPED place = placeAt(offset + done);
            const auto wanted = static_cast<DWORD>(std::min(bytes.size() - done, mostBytesPerCall));
            DWORD count = 0;
            if (!ReadFile(handle_.raw(), &bytes[done], wanted, &count, &place) && GetLastError() != ERROR_HANDLE_EOF)
                return statusOf(FALSE);
            if (count == 0) return error("it is truncated");
            done += count;
        }
        return {};
    }

    /// Windows takes this hint only for mapped files.
    void expect(std::uint64_t, std::size_t) const override {}

    Status write(std::optional<std::uint64_t> offset, ByteView bytes) override {
        if (isOnDisk_ && !offset) offset = endOfFile;
        const std::error_code fault = writeAll(handle_.raw(), bytes, offset);
        return fault ? Error{fault.message()} : Status();
    }

    Status truncate(std::uint64_t size) override {
        FILE_END_OF_FILE_INFO end{};
        end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
        return statusOf(SetFileInformationByHandle(handle_.raw(), FileEndOfFileInfo, &end, sizeof end));
    }

    Status sync() override { return statusOf(!isOnDisk_ || FlushFileBuffers(handle_.raw())); }

    [[nodiscard]] Result<bool> lock() override {
        if (const FileFacts own = facts(); isOnDisk_ && !own.isPlain) return lockFolder(own);
        OVERLAPPED place = placeAt(lockedByte);
        isLocked_ = isLocked_ ||
                    LockFileEx(handle_.raw(), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place);
        if (isLocked_ || GetLastError() == ERROR_LOCK_VIOLATION) return isLocked_;
        return Error{lastFault().message()};
    }

private:
    /// A folder has no bytes to lock, so an event that is named after it stands in. That of another user is denied.
    Result<bool> lockFolder(const FileFacts& own) {
        if (folderLock_.isOpen()) return true;
        const std::wstring name = widen(fmt::format(R"(Global\bagh-{:x}-{:x})", own.identity[0], own.identity[1]));
        SetLastError(ERROR_SUCCESS);
        Handle event(CreateEventW(nullptr, TRUE, FALSE, name.c_str()));
        if (GetLastError() == ERROR_ALREADY_EXISTS || GetLastError() == ERROR_ACCESS_DENIED) return false;
        if (!event.isOpen()) return Error{lastFault().message()};
        folderLock_ = std::move(event);
        return true;
    }

    Handle handle_;
    bool isOnDisk_;        ///< and not the standard output or error, wherever that leads
    std::uint64_t volume_; ///< Wine forgets it once the file is renamed
    bool isLocked_ = false;
    Handle folderLock_;
};

Handle copyOfStream(DWORD stream) {
    HANDLE copy = nullptr;
    DuplicateHandle(GetCurrentProcess(), GetStdHandle(stream), GetCurrentProcess(), &copy, 0, FALSE,
                    DUPLICATE_SAME_ACCESS);
    return Handle(copy);
}

Handle openFor(const std::filesystem::path& path, File::Use use) {
    if (use == File::Use::read) return openExisting(path, GENERIC_READ);
    return openShared(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS,
                      use == File::Use::draft ? FILE_FLAG_OPEN_REPARSE_POINT : FILE_ATTRIBUTE_NORMAL);
}

/// Virus scanners and indexers hold a new file for a moment, and nothing can rename it meanwhile.
BOOL movePatiently(const std::filesystem::path& from, const std::filesystem::path& to, DWORD flags) {
    for (DWORD milliseconds = 1;; milliseconds *= 2) {
        if (MoveFileExW(from.c_str(), to.c_str(), flags | MOVEFILE_WRITE_THROUGH)) return TRUE;
        if (GetLastError() != ERROR_SHARING_VIOLATION || milliseconds > 1000) return FALSE;
        Sleep(milliseconds);
    }
}

/// The one rename that can replace a file which is open. Only NTFS has it.
bool replaceInOneStep(const std::filesystem::path& from, const std::filesystem::path& to) {
    // FileRenameInfoEx, which MinGW-w64 10 hides.
    constexpr auto renameWithFlags = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
    std::error_code fault;
    const std::wstring name = std::filesystem::absolute(to, fault);
    const std::size_t nameBytes = name.size() * sizeof(wchar_t);
    std::vector<FILE_RENAME_INFO> request(2 + (nameBytes / sizeof(FILE_RENAME_INFO)));
    request[0].Flags = FILE_RENAME_FLAG_REPLACE_IF_EXISTS | FILE_RENAME_FLAG_POSIX_SEMANTICS;
    request[0].FileNameLength = static_cast<DWORD>(nameBytes);
    std::memcpy(reinterpret_cast<char*>(request.data()) + offsetof(FILE_RENAME_INFO, FileName), name.data(), nameBytes);
    const Handle file = openExisting(from, DELETE);
    return !fault && file.isOpen() &&
           SetFileInformationByHandle(file.raw(), renameWithFlags, request.data(),
                                      static_cast<DWORD>(std::span(request).size_bytes()));
}

/// An open file can still be renamed, and be removed once its readers have closed it.
Status replaceInTwoSteps(const std::filesystem::path& from, const std::filesystem::path& to) {
    const auto old = std::filesystem::path(to) += fmt::format(".old-{}-{}", GetCurrentProcessId(), GetTickCount64());
    if (!movePatiently(to, old, 0)) return statusOf(FALSE);
    const Status moved = statusOf(movePatiently(from, to, 0));
    if (moved)
        DeleteFileW(old.c_str());
    else
        movePatiently(old, to, 0);
    return moved;
}

} // namespace

Result<std::unique_ptr<File>> File::open(const std::filesystem::path& path, Use use) {
    // Windows has no names of its own for these.
    const bool isOutput = path == "/dev/stdout";
    const bool isStream = use == Use::append && (isOutput || path == "/dev/stderr");
    Handle handle = isStream ? copyOfStream(isOutput ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE) : openFor(path, use);
    if (!handle.isOpen()) {
        const std::error_code fault = lastFault();
        return Error{
            (use != Use::read && isFolder(path) ? make_error_code(std::errc::is_a_directory) : fault).message()};
    }
    if (use == Use::draft && isLink(handle.raw())) return error("it is a link");
    return {std::make_unique<WindowsFile>(std::move(handle), isStream)};
}

std::optional<FileFacts> factsOf(const std::filesystem::path& path) {
    const Handle file = openExisting(path, FILE_READ_ATTRIBUTES);
    return file.isOpen() ? std::optional(factsIn(file.raw())) : std::nullopt;
}

Result<bool> renameIfFree(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (movePatiently(from, to, 0)) return true;
    if (GetLastError() == ERROR_ALREADY_EXISTS || GetLastError() == ERROR_FILE_EXISTS) return false;
    return Error{lastFault().message()};
}

Status renameOver(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (replaceInOneStep(from, to) || movePatiently(from, to, MOVEFILE_REPLACE_EXISTING)) return {};
    return GetLastError() == ERROR_ACCESS_DENIED ? replaceInTwoSteps(from, to) : statusOf(FALSE);
}

Status syncPath(const std::filesystem::path& path) {
    const Handle file = openExisting(path, GENERIC_WRITE);
    const Status synced = statusOf(file.isOpen() && FlushFileBuffers(file.raw()));
    // Not every folder can be flushed, and renames are written through anyway.
    return synced || !isFolder(path) ? synced : Status();
}

} // namespace bagh
