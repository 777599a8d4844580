#pragma once

#include "tools/cli/console.hpp"

#include <string>
#include <vector>

namespace bagh {

/// Does what the `words` after the program's name ask, and reports any fault.
[[nodiscard]] ExitStatus runProgram(std::vector<std::string> words);

} // namespace bagh
