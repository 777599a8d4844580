#include "engine/system/file.hpp"

#include "engine/system/posix/descriptor.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace bagh {
namespace {

Status statusOf(int returned) {
    return returned == 0 ? Status() : Error{lastFault().message()};
}

FileFacts factsIn(const struct stat& facts) {
    if (!S_ISREG(facts.st_mode)) return {.identity = {facts.st_dev, facts.st_ino}};
    return {.isPlain = true,
            .identity = {facts.st_dev, facts.st_ino},
            .size = static_cast<std::uint64_t>(facts.st_size),
            .writtenAt = (facts.st_mtim.tv_sec % (std::int64_t{1} << 32) * 1'000'000'000) + facts.st_mtim.tv_nsec};
}

class PosixFile final : public File {
public:
    explicit PosixFile(Descriptor descriptor) : descriptor_(std::move(descriptor)) {}

    [[nodiscard]] FileFacts facts() const override {
        struct stat found{};
        return fstat(descriptor_.number(), &found) == 0 ? factsIn(found) : FileFacts();
    }

    Status read(std::uint64_t offset, std::span<std::uint8_t> bytes) const override {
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
        posix_fadvise(descriptor_.number(), static_cast<off_t>(offset), static_cast<off_t>(count), POSIX_FADV_WILLNEED);
    }

    Status write(std::optional<std::uint64_t> offset, ByteView bytes) override {
        const std::error_code fault = writeAll(descriptor_.number(), bytes, offset);
        return fault ? Error{fault.message()} : Status();
    }

    Status truncate(std::uint64_t size) override {
        return statusOf(ftruncate(descriptor_.number(), static_cast<off_t>(size)));
    }

    /// Pipes, devices and the folders of some file systems have nothing to wait for.
    Status sync() override { return fsync(descriptor_.number()) == 0 || errno == EINVAL ? Status() : statusOf(-1); }

    [[nodiscard]] Result<bool> lock() override {
        if (flock(descriptor_.number(), LOCK_EX | LOCK_NB) == 0) return true;
        if (errno == EWOULDBLOCK) return false;
        return Error{lastFault().message()};
    }

private:
    Descriptor descriptor_;
};

} // namespace

Result<std::unique_ptr<File>> File::open(const std::filesystem::path& path, Use use) {
    int flags = O_RDONLY | O_NONBLOCK;
    if (use != Use::read) flags = O_WRONLY | O_CREAT | (use == Use::draft ? O_NOFOLLOW : O_APPEND);
    Descriptor descriptor(::open(path.c_str(), flags | O_CLOEXEC, 0666));
    if (!descriptor.isOpen()) return Error{lastFault().message()};
    return {std::make_unique<PosixFile>(std::move(descriptor))};
}

std::optional<FileFacts> factsOf(const std::filesystem::path& path) {
    struct stat found{};
    return stat(path.c_str(), &found) == 0 ? std::optional(factsIn(found)) : std::nullopt;
}

Status syncPath(const std::filesystem::path& path) {
    const auto file = File::open(path, File::Use::read);
    return file ? (*file)->sync() : file.error();
}

} // namespace bagh
