#pragma once

#include "protocol/io/line_reader.hpp"
#include "protocol/loop/loop.hpp"

namespace bagh::protocol {

/// Answers the commands of `input` until it ends or says `quit`, in the dialect that its handshake picks.
void serve(LineReader& input, LineSink output);

} // namespace bagh::protocol
