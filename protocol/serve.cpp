#include "protocol/serve.hpp"

#include "protocol/loop/engine_state.hpp"
#include "protocol/uci/uci.hpp"
#include "protocol/xboard/xboard.hpp"

namespace bagh::protocol {
namespace {

/// Hands each command to the dialect of the last handshake.
class Interpreter final : public Dialect {
public:
    Interpreter(Loop& loop, EngineState& engine) : uci_(loop, engine), xboard_(loop, engine) {}

    [[nodiscard]] Timing timing(const Command& command) const override { return chosen_->timing(command); }
    void complain(const Error& cause) override { chosen_->complain(cause); }
    void idle() override { chosen_->idle(); }

    void run(const Command& command) override {
        const std::string name = command.name();
        if (name == "uci" || name == "ugi") chosen_ = &uci_;
        if (name == "xboard") chosen_ = &xboard_;
        chosen_->run(command);
    }

private:
    UciDialect uci_;
    XboardDialect xboard_;
    Dialect* chosen_ = &uci_;
};

} // namespace

void serve(const Settings& settings, LineReader& input, LineSink output) {
    Loop loop(std::move(output));
    EngineState engine(loop, settings);
    Interpreter interpreter(loop, engine);
    loop.run(input, interpreter);
}

} // namespace bagh::protocol
