#pragma once

#include "engine/eval/network/inputs.hpp"
#include "engine/eval/network/weights.hpp"
#include "engine/support/bytes.hpp"
#include "engine/support/result.hpp"

namespace bagh::network {

/// How far training by self-play has come. All 0 for a network that learnt from tables.
struct Schooling {
    std::uint64_t seed = 0;
    std::uint64_t games = 0;
    std::uint64_t played = 0;
};

/// A learned evaluation for one board and one `Pack`. Immutable, and shared between threads.
struct Network {
    Inputs inputs;
    Weights weights;
    Schooling schooling;
};

/// Those that serve one game. Either may be null.
struct Networks {
    std::shared_ptr<const Network> usual;
    std::shared_ptr<const Network> ban; ///< only under the ban on repetition, where it builds on the other

    explicit operator bool() const { return usual || ban; }
};

/// The bytes of a network file. docs/search.md describes them.
[[nodiscard]] Bytes encodeNetwork(const Network& network);

/// Checks all that can be checked with no board: the kind of file, its version and its checksum.
[[nodiscard]] Status checkNetworkFile(ByteView file);

/// Whether the file is for this purpose, and for the board and the tigers of these rules. It reads only the header.
[[nodiscard]] bool isNetworkFor(ByteView file, const Rules& rules, Purpose purpose);

[[nodiscard]] Result<Network> decodeNetwork(ByteView file, const Rules& rules);

} // namespace bagh::network
