#pragma once

#include "protocol/loop/dialect.hpp"
#include "protocol/loop/engine_state.hpp"
#include "protocol/uci/answers.hpp"
#include "protocol/uci/go.hpp"

#include <span>

namespace bagh::protocol {

/// UCI and UGI. Each takes the other's commands; the last handshake decides how the answers are worded.
class UciDialect final : public Dialect {
public:
    UciDialect(Loop& loop, EngineState& engine) : loop_(loop), engine_(engine) {}

    [[nodiscard]] Timing timing(const Command& command) const override;
    void run(const Command& command) override;
    void complain(const Error& cause) override;

private:
    struct Entry {
        std::string_view name;
        Timing timing;
        Status (UciDialect::*run)(const Command&);
        std::string_view usage;
        std::string_view help;
    };

    [[nodiscard]] static std::span<const Entry> commands();
    [[nodiscard]] static const Entry* find(const Command& command);

    Status handshake(const Command& command);
    Status isReady(const Command& command);
    Status newGame(const Command& command);
    Status setOption(const Command& command);
    Status position(const Command& command);
    Status go(const Command& command);
    Status stop(const Command& command);
    Status ponderHit(const Command& command);
    Status quit(const Command& command);
    Status debug(const Command& command);
    Status display(const Command& command);
    Status state(const Command& command);
    Status probe(const Command& command);
    Status query(const Command& command);
    Status help(const Command& command);

    void search(const Go& request);
    void countLeaves(int depth);
    void answerNoMove(const Go& request);
    void warnOfQuit(const Report& report, const Limits& limits);

    void inform(std::string_view text);
    void tellTableNews();
    [[nodiscard]] Answers answers() const;

    Loop& loop_;
    EngineState& engine_;
    Settings defaults_ = engine_.settings(); ///< as the program was started
    Flavour flavour_ = Flavour::uci;
    bool debug_ = false;
    bool warnedOfQuit_ = false;
};

} // namespace bagh::protocol
