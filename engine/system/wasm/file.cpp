// The WebAssembly programs have no files, and so no home folder.

#include "engine/system/file.hpp"
#include "engine/system/user_folders.hpp"

namespace bagh {
namespace {

Error noFiles() {
    return {"this build has no files"};
}

} // namespace

Result<std::unique_ptr<File>> File::open(const std::filesystem::path&, Use) {
    return noFiles();
}

std::optional<FileFacts> factsOf(const std::filesystem::path&) {
    return std::nullopt;
}

Result<bool> renameIfFree(const std::filesystem::path&, const std::filesystem::path&) {
    return noFiles();
}

Status renameOver(const std::filesystem::path&, const std::filesystem::path&) {
    return noFiles();
}

Status syncPath(const std::filesystem::path&) {
    return noFiles();
}

std::filesystem::path dataFolder() {
    return {};
}

std::filesystem::path typedPath(std::string_view text) {
    return text;
}

} // namespace bagh
