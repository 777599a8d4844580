#pragma once

#include "protocol/settings/table_cache.hpp"

#include <functional>
#include <set>
#include <thread>

namespace bagh {

/// The server's tables: it opens each file once, notices new ones, and builds one at a time.
class TableKeeper {
public:
    /// Both are called on the building thread. A build that is stopped ends well.
    struct Listener {
        std::function<void(double share)> advanced;
        std::function<void(Status)> ended;
    };

    explicit TableKeeper(Settings settings) : settings_(std::move(settings)) {}

    /// Null if there are none that are sound.
    [[nodiscard]] std::shared_ptr<const Tables> find(const Rules& rules);

    void build(const Rules& rules, Listener listener);
    void stop() { builder_.request_stop(); }

private:
    Settings settings_;
    TableCache cache_;
    std::set<std::string> toldFaults_;
    std::jthread builder_;
};

} // namespace bagh
