#pragma once

#include "engine/eval/network/network.hpp"
#include "engine/game/rules.hpp"
#include "engine/support/bytes.hpp"
#include "engine/support/result.hpp"

#include <filesystem>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace bagh::network {

/// The bytes of a sound network file.
[[nodiscard]] Result<Bytes> readNetworkFile(const std::filesystem::path& path);

/// Network files, each decoded when a game first needs it. Any number of threads may share it.
class Shelf {
public:
    /// The networks inside the program.
    [[nodiscard]] static std::shared_ptr<const Shelf> builtIn();

    /// Those, and before them the one in this file, which must be sound.
    [[nodiscard]] static Result<std::shared_ptr<const Shelf>> with(const std::filesystem::path& file);

    /// For a program that brings its files only as games need them. It is called before each look-up, and may throw.
    using Restock = void (*)(const Rules& rules, std::span<const Purpose> purposes);

    explicit Shelf(Bytes own = {}, Restock restock = nullptr) : own_(std::move(own)), restock_(restock) {}

    /// Those that a search under these rules goes by.
    [[nodiscard]] Networks find(const Rules& rules) const;

    /// May be null.
    [[nodiscard]] std::shared_ptr<const Network> findSiege(const Rules& rules) const;

private:
    [[nodiscard]] std::shared_ptr<const Network> firstThatSuits(const Rules& rules, Purpose purpose) const;

    Bytes own_;
    Restock restock_;
    mutable std::mutex mutex_;
    mutable std::vector<std::shared_ptr<const Network>> decoded_; ///< by file
};

} // namespace bagh::network
