#include "engine/system/file.hpp"

#include "engine/system/posix/descriptor.hpp"
#include "engine/system/posix/kernel.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdio>
#include <type_traits>

namespace bagh {
namespace {

Status statusOf(int returned) {
    return returned == 0 ? Status() : Error{lastFault().message()};
}

FileFacts factsIn(const struct stat& facts) {
    const std::array<std::uint64_t, 2> identity{static_cast<std::make_unsigned_t<dev_t>>(facts.st_dev), facts.st_ino};
    if (!S_ISREG(facts.st_mode)) return {.identity = identity};
    const std::timespec written = kernel::writtenAt(facts);
    return {.isPlain = true,
            .identity = identity,
            .size = static_cast<std::uint64_t>(facts.st_size),
            .writtenAt = (written.tv_sec % (std::int64_t{1} << 32) * 1'000'000'000) + written.tv_nsec};
}

class PosixFile final : public File {
public:
    PosixFile(Descriptor descriptor, bool isStream) : descriptor_(std::move(descriptor)), isStream_(isStream) {}

    [[nodiscard]] FileFacts facts() const override {
        struct stat found{};
        return !isStream_ && fstat(descriptor_.number(), &found) == 0 ? factsIn(found) : FileFacts();
    }

    [[nodiscard]] Status read(std::uint64_t offset, std::span<std::uint8_t> bytes) const override {
        for (std::size_t done = 0; done < bytes.size();) {
            const auto got =
                pread(descriptor_.number(), &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
            if (got == 0) return error("it is truncated");
            if (got < 0 && errno != EINTR) return Error{lastFault().message()};
            if (got > 0) done += static_cast<std::size_t>(got);
        }
        return {};
    }

    void expect(std::uint64_t offset, std::size_t count) const override {
        kernel::expectRead(descriptor_.number(), offset, count);
    }

    Status write(std::optional<std::uint64_t> offset, ByteView bytes) override {
        const std::error_code fault = writeAll(descriptor_.number(), bytes, offset);
        return fault ? Error{fault.message()} : Status();
    }

    Status truncate(std::uint64_t size) override {
        return statusOf(ftruncate(descriptor_.number(), static_cast<off_t>(size)));
    }

    /// Pipes, devices and the folders of some file systems have nothing to wait for.
    Status sync() override {
        return kernel::syncToDisk(descriptor_.number()) == 0 || errno == EINVAL || errno == ENOTSUP ? Status()
                                                                                                    : statusOf(-1);
    }

    [[nodiscard]] Result<bool> lock() override {
        if (flock(descriptor_.number(), LOCK_EX | LOCK_NB) == 0) return true;
        if (errno == EWOULDBLOCK) return false;
        return Error{lastFault().message()};
    }

private:
    Descriptor descriptor_;
    bool isStream_; ///< the standard output or error, wherever that leads
};

int flagsFor(const std::filesystem::path& path, File::Use use) {
    if (use == File::Use::read) return O_RDONLY | O_NONBLOCK;
    if (use == File::Use::draft) return O_RDWR | O_CREAT | O_NOFOLLOW;
    // A pipe that this process could read would never close.
    const auto facts = factsOf(path);
    return (facts && !facts->isPlain ? O_WRONLY : O_RDWR) | O_CREAT | O_APPEND;
}

} // namespace

Result<std::unique_ptr<File>> File::open(const std::filesystem::path& path, Use use) {
    // Opened anew, a stream that leads to a file would get a second place in it, and write over itself.
    const bool isStream = use == Use::append && (path == "/dev/stdout" || path == "/dev/stderr");
    Descriptor descriptor(isStream ? fcntl(path == "/dev/stdout" ? STDOUT_FILENO : STDERR_FILENO, F_DUPFD_CLOEXEC, 0)
                                   : ::open(path.c_str(), flagsFor(path, use) | O_CLOEXEC, 0666));
    if (!descriptor.isOpen()) return Error{lastFault().message()};
    return {std::make_unique<PosixFile>(std::move(descriptor), isStream)};
}

std::optional<FileFacts> factsOf(const std::filesystem::path& path) {
    struct stat found{};
    return stat(path.c_str(), &found) == 0 ? std::optional(factsIn(found)) : std::nullopt;
}

Result<bool> renameIfFree(const std::filesystem::path& from, const std::filesystem::path& to) {
    int returned = kernel::renameWithoutReplacing(from.c_str(), to.c_str());
    // Network file systems cannot do that, and some that are mounted by FUSE lack links too.
    if (returned != 0 && (errno == EINVAL || errno == ENOSYS || errno == ENOTSUP)) {
        returned = link(from.c_str(), to.c_str());
        if (returned == 0)
            unlink(from.c_str());
        else if (errno == EPERM || errno == ENOTSUP || errno == ENOSYS)
            returned = rename(from.c_str(), to.c_str());
    }
    if (returned == 0 || errno == EEXIST) return returned == 0;
    return Error{lastFault().message()};
}

Status renameOver(const std::filesystem::path& from, const std::filesystem::path& to) {
    return statusOf(rename(from.c_str(), to.c_str()));
}

Status syncPath(const std::filesystem::path& path) {
    // A folder that may be written but not read cannot be synced.
    if (access(path.c_str(), R_OK) != 0 && errno == EACCES) return {};
    const auto file = File::open(path, File::Use::read);
    return file ? (*file)->sync() : file.error();
}

} // namespace bagh
