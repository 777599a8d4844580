#include "engine/system/draft_file.hpp"

#include "engine/support/text.hpp"

namespace bagh {
namespace {

std::filesystem::path draftPath(std::filesystem::path path) {
    return path += ".partial";
}

Error cannotWrite(const std::filesystem::path& path, const Error& cause) {
    return error("cannot write {}: {}", quote(path.string(), 200), cause.message);
}

} // namespace

Result<DraftFile> DraftFile::open(const std::filesystem::path& path) {
    // Otherwise this would show only in `publish`, after all the work.
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored))
        return cannotWrite(path, {"it is a folder"});
    const std::filesystem::path draft = draftPath(path);
    for (;;) {
        auto file = File::open(draft, File::Use::draft);
        const Result<bool> locked = file ? (*file)->lock() : file.error();
        if (!locked) return cannotWrite(draft, locked.error());
        if (!*locked) return error("another process is writing {}; wait for it to finish", quote(path.string(), 200));
        // The last holder of the lock may have published or removed this file since it was opened.
        if (factsOf(draft) != (*file)->facts()) continue;
        if (const Status emptied = (*file)->truncate(0); !emptied) return cannotWrite(draft, emptied.error());
        return DraftFile(*std::move(file), path);
    }
}

DraftFile::~DraftFile() {
    if (std::error_code ignored; file_) std::filesystem::remove(draftPath(path_), ignored);
}

Status DraftFile::write(std::uint64_t offset, ByteView bytes) {
    const Status written = file_->write(offset, bytes);
    return written ? written : cannotWrite(path_, written.error());
}

Status DraftFile::publish() {
    if (const Status synced = file_->sync(); !synced) return cannotWrite(path_, synced.error());
    std::error_code fault;
    std::filesystem::rename(draftPath(path_), path_, fault);
    if (fault) return cannotWrite(path_, {fault.message()});
    file_.reset();
    return {};
}

} // namespace bagh
