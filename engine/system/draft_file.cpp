#include "engine/system/draft_file.hpp"

#include "engine/support/text.hpp"

#include <algorithm>

namespace bagh {
namespace {

namespace fs = std::filesystem;

/// A long job learns of a lost draft within this many bytes.
constexpr std::uint64_t bytesBetweenLooks = 8 << 20;

fs::path draftPath(fs::path path) {
    return path += ".partial";
}

std::string quotePath(const fs::path& path) {
    return quote(path.string(), 200);
}

Error cannotWrite(const fs::path& path, const Error& cause) {
    return error("cannot write {}: {}", quotePath(path), cause.message);
}

bool isTaken(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

Result<std::unique_ptr<File>> lockDraft(const fs::path& path) {
    for (;;) {
        auto file = File::open(draftPath(path), File::Use::draft);
        const Result<bool> locked = file ? (*file)->lock() : file.error();
        if (!locked) return cannotWrite(draftPath(path), locked.error());
        if (!*locked) return error("another process is writing {}; wait for it to finish", quotePath(path));
        // The last holder of the lock may have published or removed this file since it was opened.
        if (factsIfInPlace(**file, draftPath(path), 0)) return file;
    }
}

} // namespace

Result<DraftFile> DraftFile::open(const fs::path& path, OldFile old) {
    // Otherwise these would show only in `publish`, after all the work.
    if (old == OldFile::refuse && isTaken(path))
        return error("{} is there already; choose another name, or remove it", quotePath(path));
    if (std::error_code ignored; fs::is_directory(path, ignored) || fs::is_character_file(path, ignored))
        return cannotWrite(path, {fs::is_directory(path, ignored) ? "it is a folder" : "it is a device"});

    auto file = lockDraft(path);
    if (!file) return file.error();
    DraftFile draft(*std::move(file), path);
    if (const Status emptied = draft.file_->truncate(0); !emptied) return cannotWrite(draftPath(path), emptied.error());
    draft.replaces_ = old == OldFile::replace && isTaken(path);
    draft.old_ = factsOf(path);
    return draft;
}

DraftFile::~DraftFile() {
    if (std::error_code ignored; file_ && factsIfInPlace(*file_, draftPath(path_), 0))
        fs::remove(draftPath(path_), ignored);
}

Status DraftFile::write(std::uint64_t offset, ByteView bytes) {
    if (bytes.empty()) return {};
    const std::uint64_t end = offset + bytes.size();
    if (offset / bytesBetweenLooks != end / bytesBetweenLooks)
        if (const auto facts = factsIfInPlace(*file_, draftPath(path_), size_); !facts)
            return cannotWrite(draftPath(path_), facts.error());
    // Counted first, so that a draft with a failed write can never be published.
    if (stretches_.empty() || stretches_.back().end() != offset) stretches_.emplace_back(offset);
    stretches_.back().add(bytes);
    size_ = std::max(size_, end);
    const Status written = file_->write(offset, bytes);
    return written ? written : cannotWrite(path_, written.error());
}

Status DraftFile::publish() {
    if (const Status synced = file_->sync(); !synced) return cannotWrite(path_, synced.error());
    if (const Status sound = verify(); !sound) return cannotWrite(draftPath(path_), sound.error());
    const Result<bool> named = takeName();
    if (!named) return cannotWrite(path_, named.error());
    if (!*named) return stepAside();
    if (const Status synced = syncName(path_); !synced) return cannotWrite(path_, synced.error());
    const auto facts = factsIfInPlace(*std::exchange(file_, nullptr), path_, size_);
    return facts ? Status() : cannotWrite(path_, facts.error());
}

Status DraftFile::verify() {
    const auto before = factsIfInPlace(*file_, draftPath(path_), size_);
    if (!before) return before.error();
    for (const WrittenBytes& stretch : stretches_)
        if (Status sound = stretch.verify(*file_); !sound) return sound;
    if (before->size != size_ || factsOf(draftPath(path_)) != *before) return error("something else has written to it");
    return {};
}

/// False if the name is another file's.
Result<bool> DraftFile::takeName() {
    if (!replaces_ || factsOf(path_) != old_) return renameIfFree(draftPath(path_), path_);
    if (const Status renamed = renameOver(draftPath(path_), path_); !renamed) return renamed.error();
    return true;
}

/// The work may have taken hours.
Error DraftFile::stepAside() {
    for (int number = 1;; ++number) {
        const fs::path spare = fs::path(path_) += fmt::format(".{}", number);
        const Result<bool> moved = renameIfFree(draftPath(path_), spare);
        if (moved && !*moved) continue;
        const Status kept = moved ? syncName(spare) : moved.error();
        return cannotWrite(
            path_, error("another file has taken that name meanwhile, and is left as it is; the new one {}",
                         kept ? "is kept as " + quotePath(spare) : "could not be kept: " + kept.error().message));
    }
}

Status publishFile(const fs::path& path, std::string_view bytes, OldFile old) {
    auto draft = DraftFile::open(path, old);
    if (!draft) return draft.error();
    if (Status written = draft->write(0, asBytes(bytes)); !written) return written;
    return draft->publish();
}

Status makeFolder(const fs::path& folder) {
    std::vector<fs::path> missing;
    for (fs::path path = folder; path.has_relative_path() && !isTaken(path); path = path.parent_path())
        missing.push_back(path);
    std::error_code fault;
    fs::create_directories(folder, fault);
    Status made = fault ? Error{fault.message()} : Status();
    for (const fs::path& path : missing)
        if (made) made = syncName(path);
    return made ? made : error("cannot make the folder {}: {}", quotePath(folder), made.error().message);
}

} // namespace bagh
