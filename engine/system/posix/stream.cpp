#include "engine/system/stream.hpp"

#include "engine/support/text.hpp"
#include "engine/system/posix/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>

#include <memory>

namespace bagh {
namespace {

Error cannotRead(std::string_view name) {
    return error("cannot read {}: {}", name, lastFault().message());
}

/// Waits until a read or a write would not. False, with the cause in `errno`, after a fault or a stop.
bool awaitReady(int descriptor, short event, const std::stop_token& stop) {
    const int millisecondsBetweenLooks = stop.stop_possible() ? 50 : -1;
    pollfd wanted{descriptor, event, 0};
    while (!stop.stop_requested()) {
        const int ready = poll(&wanted, 1, millisecondsBetweenLooks);
        if (ready > 0) return true;
        if (ready < 0 && errno != EINTR) return false;
    }
    errno = ECANCELED;
    return false;
}

/// Whether the call that just failed should be made again. Some parents hand over pipes that do not block.
bool awaitRetry(int descriptor, short event, const std::stop_token& stop = {}) {
    return errno == EAGAIN ? awaitReady(descriptor, event, stop) : errno == EINTR;
}

Result<std::size_t> readSome(int descriptor, std::span<char> buffer, std::string_view name,
                             const std::stop_token& stop) {
    for (;;) {
        if (stop.stop_possible() && !awaitReady(descriptor, POLLIN, stop)) return cannotRead(name);
        const ssize_t count = read(descriptor, buffer.data(), buffer.size());
        if (count >= 0) return static_cast<std::size_t>(count);
        if (!awaitRetry(descriptor, POLLIN, stop)) return cannotRead(name);
    }
}

} // namespace

ByteSource standardInput(std::stop_token stop) {
    return [stop = std::move(stop)](std::span<char> buffer) {
        return readSome(STDIN_FILENO, buffer, "the standard input", stop);
    };
}

Result<ByteSource> openFile(const std::filesystem::path& path, std::stop_token stop) {
    const std::string name = quote(path.string(), 160);
    const auto file = std::make_shared<const Descriptor>(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file->isOpen()) return cannotRead(name);
    return ByteSource([file, name, stop = std::move(stop)](std::span<char> buffer) {
        return readSome(file->number(), buffer, name, stop);
    });
}

std::error_code writeAll(int descriptor, ByteView bytes, std::optional<std::uint64_t> offset) {
    for (std::size_t done = 0; done < bytes.size();) {
        const std::size_t left = bytes.size() - done;
        const ssize_t count = offset ? pwrite(descriptor, &bytes[done], left, static_cast<off_t>(*offset + done))
                                     : write(descriptor, &bytes[done], left);
        if (count >= 0)
            done += static_cast<std::size_t>(count);
        else if (!awaitRetry(descriptor, POLLOUT))
            return lastFault();
    }
    return {};
}

std::error_code writeAll(Stream stream, std::string_view text) {
    return writeAll(static_cast<int>(stream), asBytes(text));
}

void reserveStreams() {
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

bool isTerminal(Stream stream) {
    return isatty(static_cast<int>(stream)) == 1;
}

} // namespace bagh
