#pragma once

#include "engine/system/child.hpp"
#include "tools/match/players/player.hpp"
#include "tools/match/players/traffic_log.hpp"

#include <functional>

namespace bagh {

/// Lines to and from a running engine, in bounded time and memory.
class Connection {
public:
    /// A wait for one answer.
    struct Wait {
        Duration patience;
        Fault ifLate;
        std::string_view awaited; ///< for messages, such as "its move"
    };

    /// Returns true for the line that ends the wait.
    using Listener = std::function<bool(std::string_view line)>;

    /// `log` may be null.
    Connection(std::unique_ptr<Child> child, TrafficLog* log, std::string party)
        : child_(std::move(child)), log_(log), party_(std::move(party)) {}

    void setParty(std::string party) { party_ = std::move(party); }

    void send(std::string_view line);

    /// Sends a line and listens. Returns the time from just before the sending to the answer's arrival, which leaves
    /// out the work of parsing and logging the answer, and any pause of this process. Throws `Forfeit`.
    Duration ask(std::string_view line, const Wait& wait, const Listener& listener);

    /// Asks it to quit, and waits a moment for that.
    void quit();

private:
    bool takeLines(const Listener& listener);
    void takeErrors(bool all);
    [[noreturn]] void throwCrash(std::string_view awaited);

    std::unique_ptr<Child> child_;
    TrafficLog* log_;
    std::string party_;
    Child::Received received_;
    std::size_t outputBytes_ = 0; ///< during this wait
    std::size_t errorBytes_ = 0;
    std::string lastComplaint_; ///< from its standard error, where a traceback ends in the cause
};

} // namespace bagh
