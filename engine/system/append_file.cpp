#include "engine/system/append_file.hpp"

#include "engine/support/text.hpp"

#include <tuple>

namespace bagh {
namespace {

Error cannotAppend(const std::filesystem::path& path, const Error& cause) {
    return error("cannot write to {}: {}", quote(path.string(), 160), cause.message);
}

} // namespace

AppendFile::AppendFile(std::unique_ptr<File> file, std::filesystem::path path)
    : file_(std::move(file)), path_(std::move(path)), facts_(file_->facts()), written_(facts_.size) {}

Result<AppendFile> AppendFile::open(const std::filesystem::path& path) {
    auto file = File::open(path, File::Use::append);
    if (!file) return cannotAppend(path, file.error());
    return AppendFile(*std::move(file), path);
}

Status AppendFile::claim() {
    // Some network file systems have no locks, which is no reason to refuse them.
    if (const Result<bool> locked = facts_.isPlain ? file_->lock() : true; locked && !*locked)
        return error("another match is writing to {}", quote(path_.string(), 160));
    isClaimed_ = true;
    facts_ = file_->facts();
    written_ = WrittenBytes(facts_.size);
    return {};
}

Result<std::string> AppendFile::read() {
    std::string text(static_cast<std::size_t>(size()), '\0');
    if (const Status filled = file_->read(0, {reinterpret_cast<std::uint8_t*>(text.data()), text.size()}); !filled)
        return error("cannot read {}: {}", quote(path_.string(), 160), filled.error().message);
    written_ = WrittenBytes();
    written_.add(asBytes(text));
    return text;
}

Status AppendFile::append(std::string_view bytes) {
    if (!facts_.isPlain) return named(file_->write(std::nullopt, asBytes(bytes)));
    if (const Status sound = look(); !sound) return named(sound);
    const Status added = writeAndReadBack(asBytes(bytes));
    if (!added && isClaimed_ && file_->facts().size > size()) std::ignore = file_->truncate(size());
    facts_ = file_->facts();
    return named(added);
}

Status AppendFile::truncate(std::uint64_t size) {
    Status status = look();
    if (status) status = written_.verify(*file_);
    if (status) status = file_->truncate(size);
    if (!status) return named(status);
    facts_ = file_->facts();
    written_ = WrittenBytes();
    return named(written_.addFrom(*file_, size));
}

Status AppendFile::sync() {
    if (!facts_.isPlain) return {};
    const Status synced = file_->sync();
    return named(synced && !std::exchange(hasSyncedName_, true) ? syncName(path_) : synced);
}

Status AppendFile::finish() {
    if (Status synced = sync(); !synced || !facts_.isPlain) return synced;
    const Status sound = look();
    return named(sound ? written_.verify(*file_) : sound);
}

/// A quick look for what has happened to the file since the last change.
Status AppendFile::look() {
    const auto facts = factsIfInPlace(*file_, path_, size());
    if (!facts) return facts.error();
    if (facts->size > size())
        return isClaimed_ ? error("something else has written to it") : written_.addFrom(*file_, facts->size);
    if (facts->writtenAt == facts_.writtenAt || size() < nextReadBack_) return {};
    // Some file systems change the time by themselves, and that must not cost the whole file each time.
    nextReadBack_ = size() + (size() / 8);
    return written_.verify(*file_);
}

Status AppendFile::writeAndReadBack(ByteView bytes) {
    if (Status added = file_->write(std::nullopt, bytes); !added) return added;
    // Where others add too, the bytes may have come after theirs, and the next look takes in both.
    if (!isClaimed_ && file_->facts().size > size() + bytes.size()) return {};
    WrittenBytes piece(size());
    piece.add(bytes);
    Status sound = piece.verify(*file_);
    if (sound) written_.add(bytes);
    return sound;
}

Status AppendFile::named(const Status& status) const {
    return status ? status : cannotAppend(path_, status.error());
}

} // namespace bagh
