#include "engine/system/append_file.hpp"

#include "engine/support/text.hpp"

namespace bagh {

Result<AppendFile> AppendFile::open(const std::filesystem::path& path) {
    std::string name = quote(path.string(), 160);
    auto file = File::open(path, File::Use::append);
    if (!file) return error("cannot write to {}: {}", name, file.error().message);
    return AppendFile(*std::move(file), std::move(name));
}

Status AppendFile::claim() {
    // Some network file systems have no locks, which is no reason to refuse them.
    const Result<bool> locked = file_->facts().isPlain ? file_->lock() : true;
    return locked && !*locked ? error("another match is writing to {}", name_) : Status();
}

Status AppendFile::named(const Status& status) const {
    return status ? status : error("cannot write to {}: {}", name_, status.error().message);
}

} // namespace bagh
