#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace bagh::test {

/// A fresh folder that goes away with this object. Its name holds a space and another script, as users' do.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    [[nodiscard]] std::string path(std::string_view name = "") const;

    /// Makes or replaces a file, and returns its path.
    std::string write(std::string_view name, std::string_view bytes) const; // NOLINT(modernize-use-nodiscard)
    [[nodiscard]] std::string read(std::string_view name) const;

private:
    std::filesystem::path path_;
};

} // namespace bagh::test
