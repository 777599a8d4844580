#include "engine/system/this_process.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace bagh {

Error becomeXboard(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "xboard");
    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(), [](std::string& argument) { return argument.data(); });
    // Debian keeps games off some users' PATH.
    for (const char* program : {"xboard", "/usr/games/xboard"})
        execvp(program, pointers.data());
    return error("cannot start xboard: {}; on Debian and Ubuntu, 'sudo apt install xboard' installs it",
                 std::generic_category().message(errno));
}

} // namespace bagh
