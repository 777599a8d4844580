#include "engine/system/append_file.hpp"

#include "engine/support/text.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <optional>
#include <system_error>

namespace bagh {
namespace {

Error cannotWrite(std::string_view name) {
    return error("cannot write to {}: {}", name, std::generic_category().message(errno));
}

std::optional<std::uint64_t> regularFileSize(const Descriptor& descriptor) {
    struct stat facts{};
    if (fstat(descriptor.number(), &facts) != 0 || !S_ISREG(facts.st_mode)) return std::nullopt;
    return static_cast<std::uint64_t>(facts.st_size);
}

} // namespace

Result<AppendFile> AppendFile::open(const std::filesystem::path& path) {
    std::string name = quote(path.string(), 160);
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg)
    Descriptor descriptor(::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (!descriptor.isOpen()) return cannotWrite(name);
    return AppendFile(std::move(descriptor), std::move(name));
}

Status AppendFile::claim() {
    // Some network file systems have no locks, which is no reason to refuse them.
    if (regularFileSize(descriptor_) && flock(descriptor_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return error("another match is writing to {}", name_);
    return {};
}

std::uint64_t AppendFile::size() const {
    return regularFileSize(descriptor_).value_or(0);
}

Status AppendFile::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor_.number(), bytes.data(), bytes.size());
        if (count >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(count));
        else if (errno != EINTR)
            return cannotWrite(name_);
    }
    return {};
}

Status AppendFile::truncate(std::uint64_t size) {
    if (ftruncate(descriptor_.number(), static_cast<off_t>(size)) != 0) return cannotWrite(name_);
    return {};
}

} // namespace bagh
