#pragma once

#include "protocol/loop/dialect.hpp"
#include "protocol/loop/engine_state.hpp"
#include "protocol/xboard/time_control.hpp"

#include <map>
#include <span>

namespace bagh::protocol {

/// The Chess Engine Communication Protocol, version 2, of XBoard and WinBoard. The engine is the referee.
class XboardDialect final : public Dialect {
public:
    XboardDialect(Loop& loop, EngineState& engine) : loop_(loop), engine_(engine) {}

    [[nodiscard]] Timing timing(const Command& command) const override;
    void run(const Command& command) override;
    void complain(const Error& cause) override;

    /// Analyses or ponders.
    void idle() override;

private:
    struct Entry {
        std::string_view names;
        Timing whileThinking;                         ///< about its own move, or a hint
        Timing inBackground;                          ///< while it analyses or ponders
        Status (XboardDialect::*run)(const Command&); ///< null for a command that needs no answer
        std::string_view help;
    };

    [[nodiscard]] static std::span<const Entry> commands();
    [[nodiscard]] static const Entry* find(const Command& command);

    Status features(const Command& command);
    Status newGame(const Command& command);
    Status variant(const Command& command);
    Status setBoard(const Command& command);
    Status option(const Command& command);
    Status setTime(const Command& command);
    Status setPost(const Command& command);
    Status setPonder(const Command& command);
    Status ping(const Command& command);
    Status quit(const Command& command);
    Status display(const Command& command);
    Status help(const Command& command);

    Status force(const Command& command);
    Status go(const Command& command);
    Status userMove(const Command& command);
    Status moveNow(const Command& command);
    Status takeBack(const Command& command);
    Status setAnalysis(const Command& command);
    Status hint(const Command& command);
    Status book(const Command& command);
    Status lift(const Command& command);

    Status setOption(std::string_view name, std::string_view value);
    void applyPendingOptions();
    void proceed();
    void search(SearchRequest request, bool showThinking);
    void tellTableNews();
    void comment(std::string_view text);

    Loop& loop_;
    EngineState& engine_;
    TimeControl time_;
    std::optional<Side> side_ = Side::tigers; ///< the engine's; none in force mode
    bool analysing_ = false;
    bool post_ = false;
    bool showHoles_ = true;
    bool background_ = false;     ///< what the running job is
    std::optional<Point> lifted_; ///< the piece in the user's hand

    /// XBoard sets up its board only when a game starts, so changes to the pieces wait for the next one.
    bool gameShown_ = false;
    std::map<const Option*, std::string> pendingOptions_;
};

} // namespace bagh::protocol
