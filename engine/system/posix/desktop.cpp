#include "engine/system/desktop.hpp"

#include "engine/system/posix/kernel.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <system_error>
#include <thread>

namespace bagh {

Status openInBrowser(const std::string& address) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {0, 1, 2})
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    // In a group of its own, the browser is spared the Ctrl-C that ends this program.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, static_cast<short>(POSIX_SPAWN_SETPGROUP | kernel::spawnFlags()));

    std::array<std::string, 2> words{kernel::browserOpener(), address};
    std::array<char*, 3> pointers{words[0].data(), words[1].data(), nullptr};
    pid_t opener = 0;
    const int fault = posix_spawnp(&opener, pointers[0], &actions, &attributes, pointers.data(), kernel::environment());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (fault != 0) return error("cannot start {}: {}", words[0], std::generic_category().message(fault));
    // It may last as long as the browser does.
    std::thread([opener] { waitpid(opener, nullptr, 0); }).detach();
    return {};
}

bool wasDoubleClicked() {
    return false;
}

} // namespace bagh
