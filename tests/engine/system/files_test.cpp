// What the two ways to store work do when a file changes under them.

#include "engine/system/append_file.hpp"
#include "engine/system/draft_file.hpp"
#include "engine/system/input_file.hpp"
#include "tests/harness/needs_posix.hpp"
#include "tests/harness/refusal.hpp"
#include "tests/harness/temp_folder.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <functional>

namespace bagh::test {
namespace {

namespace fs = std::filesystem;

struct Disturbance {
    std::string_view cause;
    std::function<void(const fs::path&)> apply;
};

void writeOver(const fs::path& path, std::streamoff offset) {
    std::fstream file(path, std::ios::in | std::ios::out | std::ios::binary);
    file.seekp(offset) << '?';
}

void replaceByCopy(const fs::path& path) {
    fs::copy_file(path, path.string() + " copy");
    REQUIRE(renameOver(path.string() + " copy", path));
}

void writeOverUnseen(const fs::path& path) {
    const auto time = fs::last_write_time(path);
    writeOver(path, 1);
    fs::last_write_time(path, time);
}

std::vector<Disturbance> disturbances() {
    std::vector<Disturbance> all{
        {"renamed", [](const fs::path& path) { fs::rename(path, path.string() + " moved"); }},
        {"replaced", replaceByCopy},
        {"emptied", [](const fs::path& path) { fs::resize_file(path, 0); }},
        {"cut short", [](const fs::path& path) { fs::resize_file(path, fs::file_size(path) - 1); }},
        {"written over", [](const fs::path& path) { writeOver(path, 0); }},
        {"written over", [](const fs::path& path) { writeOver(path, 99'999); }},
        {"written over", writeOverUnseen},
        {"something else", [](const fs::path& path) { std::ofstream(path, std::ios::app) << "more"; }}};
    if (hasPosix("an open file to lose its name at once"))
        all.push_back({"removed", [](const fs::path& path) { fs::remove(path); }});
    return all;
}

/// More than one block, and less than two.
std::string longText() {
    std::string text;
    text.resize(100'000, 'x');
    return text;
}

DraftFile draftOf(const std::string& path, std::string_view text, OldFile old = OldFile::replace) {
    DraftFile draft = *DraftFile::open(path, old);
    REQUIRE(draft.write(0, asBytes(text)));
    return draft;
}

AppendFile claimedWith(const std::string& path, std::string_view text) {
    AppendFile file = *AppendFile::open(path);
    REQUIRE(file.claim());
    REQUIRE(file.append(text));
    return file;
}

} // namespace

TEST_CASE("a draft that was disturbed is never published, and the old file stays") {
    for (const Disturbance& disturbance : disturbances()) {
        const TempFolder folder;
        DraftFile draft = draftOf(folder.write("file", "old"), longText());
        disturbance.apply(folder.path("file.partial"));
        checkRefused(draft.publish(), disturbance.cause);
        CHECK(folder.read("file") == "old");
    }
}

TEST_CASE("a draft that was emptied is not made whole by later writes") {
    const TempFolder folder;
    DraftFile draft = draftOf(folder.path("file"), "first");
    fs::resize_file(folder.path("file.partial"), 0);
    REQUIRE(draft.write(5, asBytes("second")));
    checkRefused(draft.publish(), "file.partial': it does not hold what was written");
}

TEST_CASE("a draft is not published after a write that failed" * NeedsPosix{"a limit on the size of files"}) {
    const TempFolder folder;
    DraftFile draft = draftOf(folder.path("file"), "first");
    const Status written = [&] {
        const FileSizeLimit limit(5);
        return draft.write(5, asBytes("second"));
    }();
    checkRefused(written, "File too large");
    checkRefused(draft.publish(), "cut short");
}

TEST_CASE("a long draft learns that it is lost before its end" * NeedsPosix{"an open file to lose its name at once"}) {
    const TempFolder folder;
    DraftFile draft = draftOf(folder.path("file"), "first");
    fs::remove(folder.path("file.partial"));
    checkRefused(draft.write(5, Bytes(8 << 20)), "removed");
}

TEST_CASE("a draft spares a file that appears or changes meanwhile, and is kept beside it") {
    for (const bool wasThere : {false, true}) {
        const TempFolder folder;
        if (wasThere) folder.write("file", "old");
        folder.write("file.1", "taken");
        {
            DraftFile draft = draftOf(folder.path("file"), "mine");
            folder.write("file", "another's");
            checkRefused(draft.publish(), "is kept as '" + folder.path("file.2"));
        }
        CHECK(folder.read("file") + folder.read("file.1") + folder.read("file.2") == "another'stakenmine");
        CHECK_FALSE(fs::exists(folder.path("file.partial")));
    }
}

TEST_CASE("an old file is replaced only if that was asked for") {
    const TempFolder folder;
    const std::string path = folder.write("file", "old");
    checkRefused(publishFile(path, "new", OldFile::refuse), "is there already");
    CHECK(publishFile(path, "new", OldFile::replace));
    CHECK(folder.read("file") == "new");

    DraftFile draft = draftOf(path, "newer");
    fs::remove(path);
    CHECK(draft.publish());
    CHECK(folder.read("file") == "newer");

    if (!hasPosix("symbolic links")) return;
    fs::create_symlink("nowhere", folder.path("link"));
    checkRefused(publishFile(folder.path("link"), "", OldFile::refuse), "is there already");
    CHECK(publishFile(folder.path("link"), "", OldFile::replace));
}

TEST_CASE("a file is replaced under its reader, who reads on in the old one") {
    const TempFolder folder;
    const std::string path = folder.write("🐅", "old");
    {
        const InputFile reader = *InputFile::open(path);
        REQUIRE(publishFile(path, "new", OldFile::replace));
        CHECK(folder.read("🐅") == "new");
        CHECK(*reader.read(0, 3) == Bytes{'o', 'l', 'd'});
    }
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a draft leaves a stranger's file in its own place alone") {
    const TempFolder folder;
    {
        const DraftFile draft = draftOf(folder.path("file"), "mine");
        REQUIRE(renameOver(folder.write("other", "another's"), folder.path("file.partial")));
    }
    CHECK(folder.read("file.partial") == "another's");
}

TEST_CASE("a file that is added to reports each disturbance, by its end at the latest") {
    for (const Disturbance& disturbance : disturbances()) {
        for (const bool addsMore : {false, true}) {
            const TempFolder folder;
            AppendFile file = claimedWith(folder.path("file"), longText());
            disturbance.apply(folder.path("file"));
            const Status added = addsMore ? file.append("next") : Status();
            checkRefused(added ? file.finish() : added, disturbance.cause);
        }
    }
}

TEST_CASE("a new time of writing is a reason to read a file back, and no fault") {
    const TempFolder folder;
    const std::string path = folder.path("file");
    const auto touch = [&] { fs::last_write_time(path, fs::last_write_time(path) + std::chrono::hours(1)); };
    AppendFile file = claimedWith(path, "first ");
    touch();
    CHECK(file.append("second"));
    writeOver(path, 0);
    touch();
    checkRefused(file.append("third"), "written over");
}

TEST_CASE("what a file held before is watched once it has been read") {
    const TempFolder folder;
    AppendFile file = claimedWith(folder.write("file", "earlier"), "");
    CHECK(*file.read() == "earlier");
    writeOverUnseen(folder.path("file"));
    checkRefused(file.truncate(3), "written over");
    checkRefused(file.finish(), "written over");
}

TEST_CASE("bytes that only half fit leave nothing behind" * NeedsPosix{"a limit on the size of files"}) {
    const TempFolder folder;
    AppendFile file = claimedWith(folder.path("file"), "first ");
    const Status added = [&] {
        const FileSizeLimit limit(100);
        return file.append(longText());
    }();
    checkRefused(added, "File too large");
    CHECK(file.append("second"));
    CHECK(file.finish());
    CHECK(folder.read("file") == "first second");
}

TEST_CASE("several may add to a file that none has claimed") {
    const TempFolder folder;
    AppendFile first = *AppendFile::open(folder.path("file"));
    AppendFile second = *AppendFile::open(folder.path("file"));
    CHECK((first.append("a") && second.append("b") && first.append("c") && second.finish() && first.finish()));
    CHECK(folder.read("file") == "abc");
    writeOverUnseen(folder.path("file"));
    checkRefused(first.finish(), "written over");
}

} // namespace bagh::test
