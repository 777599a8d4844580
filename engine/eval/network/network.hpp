#pragma once

#include "engine/eval/network/inputs.hpp"
#include "engine/eval/network/weights.hpp"
#include "engine/support/bytes.hpp"
#include "engine/support/result.hpp"

namespace bagh::network {

/// A learned evaluation for one board and one `Pack`. Immutable, and shared between threads.
struct Network {
    Inputs inputs;
    Weights weights;
};

/// The bytes of a network file. docs/search.md describes them.
[[nodiscard]] Bytes encodeNetwork(const Network& network);

/// Checks all that can be checked with no board: the kind of file, its version and its checksum.
[[nodiscard]] Status checkNetworkFile(ByteView file);

/// Whether the file is for the board and the tigers of these rules. It reads only the header.
[[nodiscard]] bool isNetworkFor(ByteView file, const Rules& rules);

[[nodiscard]] Result<Network> decodeNetwork(ByteView file, const Rules& rules);

} // namespace bagh::network
