#pragma once

#include "engine/game/rules.hpp"
#include "engine/support/result.hpp"

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

/// The variants that can be played: the built-in ones, then a user's own.
class Catalog {
public:
    static constexpr std::size_t maxFileMiB = 1;
    static constexpr std::size_t maxOwnVariants = 1000;

    /// For all the boards of one file. Bagh Chal's takes 3 KiB, and the most tangled of boards about 12 MiB.
    static constexpr std::size_t maxJumpTablesMiB = 64;

    [[nodiscard]] static const Catalog& builtIn();

    /// The built-in variants and those of a variants file. An error names the file, the line and the reason.
    [[nodiscard]] static Result<Catalog> load(const std::filesystem::path& path);

    /// The same, from the text of a file. An error starts with the line.
    [[nodiscard]] static Result<Catalog> parse(std::string_view text);

    /// The first is the default.
    [[nodiscard]] std::span<const Variant> variants() const { return variants_; }

    /// The variant of this name, in any letter case.
    [[nodiscard]] Result<Variant> find(std::string_view name) const;

    /// Whether a file may not define this name: it is one of the first five games', or the file has used it.
    [[nodiscard]] bool isTaken(std::string_view name) const;

    /// One for each built-in game that the file has replaced.
    [[nodiscard]] std::span<const std::string> notices() const { return notices_; }

private:
    [[nodiscard]] std::size_t placeOf(std::string_view name) const;
    Status add(std::string_view text);

    std::vector<Variant> variants_;
    std::size_t builtInCount_ = 0; ///< they come first
    std::vector<std::string> notices_;
};

} // namespace bagh
