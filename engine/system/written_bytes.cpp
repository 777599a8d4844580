#include "engine/system/written_bytes.hpp"

#include "engine/support/compression.hpp"

#include <algorithm>

namespace bagh {
namespace {

constexpr std::size_t checkedBlockBytes = 1 << 16;

} // namespace

void WrittenBytes::add(ByteView bytes) {
    end_ += bytes.size();
    while (!bytes.empty()) {
        const ByteView piece = bytes.first(std::min(bytes.size(), checkedBlockBytes - rest_.size()));
        bytes = bytes.subspan(piece.size());
        rest_.insert(rest_.end(), piece.begin(), piece.end());
        if (rest_.size() < checkedBlockBytes) break;
        checksum_ = checksum(rest_, checksum_);
        rest_.clear();
    }
}

Status WrittenBytes::addFrom(const File& file, std::uint64_t end) {
    for (Bytes block; end_ < end; add(block)) {
        block.resize(static_cast<std::size_t>(std::min<std::uint64_t>(end - end_, checkedBlockBytes)));
        if (Status filled = file.read(end_, block); !filled) return filled;
    }
    return {};
}

Status WrittenBytes::verify(const File& file) const {
    WrittenBytes found(start_);
    if (Status read = found.addFrom(file, end_); !read) return read;
    return found == *this ? Status() : error("it does not hold what was written; it was written over or damaged");
}

Result<FileFacts> factsIfInPlace(const File& file, const std::filesystem::path& path, std::uint64_t leastSize) {
    const auto named = factsOf(path);
    if (!named) return error("it was removed or renamed meanwhile");
    const FileFacts own = file.facts();
    if (named->identity != own.identity) return error("it was replaced by another file meanwhile");
    if (own.size < leastSize) return error("it was emptied or cut short meanwhile");
    return own;
}

Status syncName(const std::filesystem::path& path) {
    return syncPath(path.has_parent_path() ? path.parent_path() : ".");
}

} // namespace bagh
