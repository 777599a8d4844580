#include "engine/system/draft_file.hpp"

#include "engine/support/text.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>

namespace bagh {
namespace {

std::string lastFault() {
    return std::generic_category().message(errno);
}

std::filesystem::path draftPath(std::filesystem::path path) {
    return path += ".partial";
}

Error cannotWrite(const std::filesystem::path& path) {
    const std::string fault = lastFault();
    return error("cannot write {}: {}", quote(path.string(), 200), fault);
}

bool isNamed(const Descriptor& descriptor, const std::filesystem::path& path) {
    struct stat opened{};
    struct stat named{};
    return fstat(descriptor.number(), &opened) == 0 && stat(path.c_str(), &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

} // namespace

Result<InputFile> InputFile::open(const std::filesystem::path& path) {
    // A pipe of that name must not make it wait.
    Descriptor descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat facts{};
    if (!descriptor.isOpen() || fstat(descriptor.number(), &facts) != 0) return Error{lastFault()};
    if (!S_ISREG(facts.st_mode)) return error("it is not a file");
    return InputFile(std::move(descriptor), static_cast<std::uint64_t>(facts.st_size));
}

Result<Bytes> InputFile::read(std::uint64_t offset, std::size_t count) const {
    if (offset > size_ || count > size_ - offset) return error("it is truncated");
    Bytes bytes(count);
    for (std::size_t done = 0; done < count;) {
        const auto got = pread(descriptor_.number(), &bytes[done], count - done, static_cast<off_t>(offset + done));
        if (got == 0) return error("it is truncated");
        if (got < 0 && errno != EINTR) return Error{lastFault()};
        if (got > 0) done += static_cast<std::size_t>(got);
    }
    return bytes;
}

void InputFile::expect(std::uint64_t offset, std::size_t count) const {
    posix_fadvise(descriptor_.number(), static_cast<off_t>(offset), static_cast<off_t>(count), POSIX_FADV_WILLNEED);
}

Result<DraftFile> DraftFile::open(const std::filesystem::path& path) {
    // Otherwise this would show only in `publish`, after all the work.
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored))
        return error("cannot write {}: it is a folder", quote(path.string(), 200));
    const std::filesystem::path draft = draftPath(path);
    for (;;) {
        Descriptor descriptor(::open(draft.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666));
        if (!descriptor.isOpen()) return cannotWrite(draft);
        if (flock(descriptor.number(), LOCK_EX | LOCK_NB) != 0) {
            if (errno != EWOULDBLOCK) return cannotWrite(draft);
            return error("another process is writing {}; wait for it to finish", quote(path.string(), 200));
        }
        // The last holder of the lock may have published or removed this file since it was opened.
        if (!isNamed(descriptor, draft)) continue;
        if (ftruncate(descriptor.number(), 0) != 0) return cannotWrite(draft);
        return DraftFile(std::move(descriptor), path);
    }
}

DraftFile::~DraftFile() {
    if (descriptor_.isOpen()) unlink(draftPath(path_).c_str());
}

Status DraftFile::write(std::uint64_t offset, ByteView bytes) {
    for (std::size_t done = 0; done < bytes.size();) {
        const auto put =
            pwrite(descriptor_.number(), &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
        if (put < 0 && errno != EINTR) return cannotWrite(path_);
        if (put > 0) done += static_cast<std::size_t>(put);
    }
    return {};
}

Status DraftFile::publish() {
    if (fsync(descriptor_.number()) != 0 || rename(draftPath(path_).c_str(), path_.c_str()) != 0)
        return cannotWrite(path_);
    descriptor_ = Descriptor();
    return {};
}

} // namespace bagh
