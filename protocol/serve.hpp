#pragma once

#include "protocol/io/line_reader.hpp"
#include "protocol/loop/loop.hpp"
#include "protocol/settings.hpp"

namespace bagh::protocol {

/// Answers the commands of `input` until it ends or says `quit`, in the dialect that its handshake picks.
void serve(const Settings& settings, LineReader& input, LineSink output);

} // namespace bagh::protocol
