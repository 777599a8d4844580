#pragma once

#include "protocol/settings/table_cache.hpp"

#include <memory>
#include <optional>
#include <string>

namespace bagh::protocol {

/// Keeps the tables for the rules in play, and sees that the user hears of each change once.
class TablesInPlay {
public:
    /// What was loaded or how to build it; or why a file cannot be used.
    using News = Result<std::string>;

    /// Null if there are none. Looks on the disk only the first time after `forget` or `lookAgain`.
    const std::shared_ptr<const Tables>& get(const Settings& settings);

    /// For a change of rules or folder.
    void forget();

    /// Gives tables that were missing or damaged another chance.
    void lookAgain() { looked_ = tables_ != nullptr; }

    /// Leaves the present file alone until it is replaced.
    void reject(const Error& fault);

    [[nodiscard]] std::optional<News> takeNews();

private:
    void look(const Settings& settings);
    void announce(const std::string& text, bool isFault);

    TableCache cache_;
    std::shared_ptr<const Tables> tables_;
    bool looked_ = false;
    std::optional<News> news_;
    std::string lastTold_;
};

} // namespace bagh::protocol
