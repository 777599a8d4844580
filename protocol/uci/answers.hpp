#pragma once

#include "engine/search/report.hpp"
#include "protocol/settings/options.hpp"
#include "protocol/uci/go.hpp"

#include <string>
#include <vector>

namespace bagh::protocol {

/// Words the lines that carry moves and scores.
struct Answers {
    const Board* board = nullptr;
    MoveStyle style = MoveStyle::plain;
    Flavour flavour = Flavour::uci;
    bool showChances = false; ///< those of an exact value are always shown

    /// One `info` line for each of the report's lines.
    [[nodiscard]] std::vector<std::string> info(const Report& report, bool withTables) const;

    [[nodiscard]] std::string bestMove(const Report& report) const;
    [[nodiscard]] std::string probe(const Valuation& valuation) const;
};

/// The option's line in the handshake.
[[nodiscard]] std::string declaration(const Option& option, const Settings& defaults, const Settings& settings);

} // namespace bagh::protocol
