#include "tools/play/server/journal.hpp"

#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"
#include "engine/system/draft_file.hpp"

#include <tuple>

namespace bagh {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view header = "bagh-games ";
constexpr std::uint64_t leastGrowth = 8 * mebibyte;
constexpr std::size_t maxFileMiB = 4096;

} // namespace

Result<Journal> Journal::open(const fs::path& folder) {
    const std::string name = quote(folder.string(), 200);
    std::error_code fault;
    fs::create_directories(folder, fault);
    if (fault) return error("cannot make the folder {}: {}", name, fault.message());
    auto lock = AppendFile::open(folder / "games.lock");
    if (!lock) return lock.error();
    if (!lock->claim()) return error("another server keeps its games in {}; give this one a folder with --games", name);

    Journal journal(folder / "games.log", *std::move(lock));
    if (fs::exists(journal.path_, fault))
        if (auto read = journal.read(); !read) return read.error();
    if (auto written = journal.rewrite(); !written) return written.error();
    return journal;
}

Status Journal::read() {
    const auto text = readTextFile(path_, maxFileMiB);
    if (!text) return text.error();
    const std::string name = quote(path_.string(), 200);
    const std::string_view whole = std::string_view(*text).substr(0, text->find_last_of("\r\n") + 1);
    const std::vector<std::string_view> lines = splitLines(whole);
    if (text->empty()) return {};
    if (!whole.starts_with(header)) return error("{} is not a file of Bagh's games", name);
    if (auto known = checkVersion(trim(lines.front().substr(header.size())), version); !known)
        return error("{}: {}", name, known.error().message);

    for (const std::string_view line : std::span(lines).subspan(1)) {
        const std::string key(line.substr(0, line.find(' ')));
        const std::string_view rest = trim(line.substr(key.size()));
        if (rest.empty())
            lines_.erase(key);
        else
            lines_[key] = rest;
    }
    return {};
}

Status Journal::rewrite() {
    std::string text = fmt::format("{}{}\n", header, version);
    for (const auto& [key, line] : lines_)
        text += fmt::format("{} {}\n", key, line);
    auto draft = DraftFile::open(path_);
    if (!draft) return draft.error();
    // The lines hold the players' tokens.
    std::error_code ignored;
    fs::permissions(fs::path(path_) += ".partial", fs::perms::owner_read | fs::perms::owner_write, ignored);
    if (auto written = draft->write(0, Bytes(text.begin(), text.end())); !written) return written;
    if (auto published = draft->publish(); !published) return published;

    file_.reset();
    auto file = AppendFile::open(path_);
    if (!file) return file.error();
    file_ = *std::move(file);
    bytesUntilRewrite_ = std::max<std::uint64_t>(leastGrowth, 2 * text.size());
    return {};
}

Status Journal::append(const std::string& line) {
    if (!file_ || line.size() > bytesUntilRewrite_)
        if (auto written = rewrite(); !written) return written;
    const Status added = file_ ? file_->append(line) : error("the journal is closed");
    // Part of the line may be there, and the next must not be joined to it.
    if (!added) file_.reset();
    bytesUntilRewrite_ -= std::min<std::uint64_t>(line.size(), bytesUntilRewrite_);
    return added;
}

Status Journal::put(const std::string& key, const std::string& text) {
    if (auto added = append(fmt::format("{} {}\n", key, text)); !added) return added;
    lines_[key] = text;
    return {};
}

Status Journal::erase(const std::string& key) {
    lines_.erase(key);
    return append(key + '\n');
}

void Journal::flush() const {
    std::ignore = syncPath(path_);
    std::ignore = syncPath(path_.parent_path());
}

} // namespace bagh
