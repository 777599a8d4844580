#pragma once

#include "engine/support/line_reader.hpp"
#include "protocol/loop/loop.hpp"
#include "protocol/settings/settings.hpp"

namespace bagh::protocol {

/// Answers the commands of `input` until it ends or says `quit`, in the dialect that its handshake picks.
void serve(const Settings& settings, LineReader& input, LineSink output);

} // namespace bagh::protocol
