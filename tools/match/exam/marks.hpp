#pragma once

#include "tools/match/schedule.hpp"
#include "tools/reports/sample_file.hpp"

#include <string>

namespace bagh {

/// One position of an exam, with what the engine made of it.
struct Attempt {
    std::size_t line = 0;
    LabelledPosition question;
    Move move;         ///< none after a fault
    std::string fault; ///< why it gave no legal move

    [[nodiscard]] bool isWrong() const;
};

[[nodiscard]] std::string describeAttempt(const Attempt& attempt);
[[nodiscard]] std::string attemptJson(const Attempt& attempt);

/// An engine's wrong moves so far, by side and phase.
class Marks {
public:
    void add(const Attempt& attempt);

    [[nodiscard]] std::string text(std::string_view engine) const;
    [[nodiscard]] std::string json(std::string_view engine) const;

    struct Count {
        std::int64_t positions = 0;
        std::int64_t wrong = 0;
    };

private:
    /// What is left out may be either.
    [[nodiscard]] Count count(std::optional<Side> side, std::optional<bool> sliding) const;

    BySide<std::array<Count, 2>> counts_; ///< then by whether the phase is the sliding one
    std::int64_t faults_ = 0;
};

} // namespace bagh
