#include "protocol/serve.hpp"

#include "protocol/engine_state.hpp"
#include "protocol/uci/uci.hpp"

namespace bagh::protocol {

void serve(LineReader& input, LineSink output) {
    Loop loop(std::move(output));
    EngineState engine(loop);
    UciDialect dialect(loop, engine);
    loop.run(input, dialect);
}

} // namespace bagh::protocol
