// The streams are used by their handles, so no text mode touches their bytes. A console speaks UTF-16.

#include "engine/system/stream.hpp"

#include "engine/support/text.hpp"
#include "engine/system/windows/handle.hpp"

#include <array>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

namespace bagh {
namespace {

constexpr wchar_t controlD = 4;
constexpr wchar_t controlZ = 26;

/// The next bytes, or none at the end. It may wait for them.
using Fetch = std::function<Result<std::string>()>;

HANDLE handleOf(Stream stream) {
    return GetStdHandle(std::array{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}[static_cast<int>(stream)]);
}

/// Nothing unless it is a console.
std::optional<DWORD> consoleMode(HANDLE handle) {
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) ? std::optional(mode) : std::nullopt;
}

Result<std::string> fetchBytes(HANDLE handle) {
    std::string bytes(1 << 16, '\0');
    for (DWORD count = 0;; Sleep(1)) {
        if (ReadFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr))
            return bytes.substr(0, count);
        if (GetLastError() == ERROR_NO_DATA) continue; // a pipe that does not block
        if (GetLastError() == ERROR_HANDLE_EOF || lastFault() == std::errc::broken_pipe) return std::string();
        return Error{lastFault().message()};
    }
}

/// Ctrl-D at the start of a line ends the input, and so does Windows' own Ctrl-Z.
Result<std::string> fetchTyping(HANDLE console) {
    CONSOLE_READCONSOLE_CONTROL keys{.nLength = sizeof keys, .dwCtrlWakeupMask = 1 << controlD};
    std::wstring typed;
    while (typed.empty() || IS_HIGH_SURROGATE(typed.back())) {
        std::array<wchar_t, 4096> chunk{};
        DWORD count = 0;
        SetLastError(ERROR_SUCCESS);
        if (!ReadConsoleW(console, chunk.data(), chunk.size(), &count, &keys)) return Error{lastFault().message()};
        // Ctrl-C cuts a read short.
        if (count == 0 && GetLastError() != ERROR_OPERATION_ABORTED) break;
        typed.append(chunk.data(), count);
    }
    return narrow(typed.substr(0, typed.find_first_of(std::wstring{controlD, controlZ})));
}

/// Not every wait for input can be cancelled, so a thread does the waiting, and is left behind after a `stop`.
Result<std::string> fetchUnlessStopped(const Fetch& fetch, const std::stop_token& stop) {
    struct Delivery {
        std::mutex mutex;
        std::condition_variable_any arrival;
        std::optional<Result<std::string>> bytes;
    };
    const Error cancelled{"it was cancelled"};
    if (stop.stop_requested()) return cancelled;
    const auto delivery = std::make_shared<Delivery>();
    std::thread fetcher([fetch, delivery] {
        Result<std::string> bytes = fetch();
        const std::scoped_lock lock(delivery->mutex);
        delivery->bytes = std::move(bytes);
        delivery->arrival.notify_one();
    });
    std::unique_lock lock(delivery->mutex);
    // Join where possible: with winpthreads, a thread that starts while a detached one ends may never run.
    if (delivery->arrival.wait(lock, stop, [&] { return delivery->bytes.has_value(); }))
        fetcher.join();
    else
        fetcher.detach();
    return delivery->bytes.value_or(cancelled);
}

ByteSource sourceOf(Fetch fetch, std::string name, std::stop_token stop) {
    return [fetch = std::move(fetch), name = std::move(name), stop = std::move(stop),
            fetched = std::make_shared<std::string>()](std::span<char> buffer) -> Result<std::size_t> {
        if (fetched->empty()) {
            auto bytes = stop.stop_possible() ? fetchUnlessStopped(fetch, stop) : fetch();
            if (!bytes) return error("cannot read {}: {}", name, bytes.error().message);
            *fetched = *std::move(bytes);
        }
        const std::size_t count = fetched->copy(buffer.data(), buffer.size());
        fetched->erase(0, count);
        return count;
    };
}

std::error_code writeToConsole(HANDLE console, std::wstring_view text) {
    for (DWORD count = 0; !text.empty(); text.remove_prefix(count))
        if (!WriteConsoleW(console, text.data(), static_cast<DWORD>(text.size()), &count, nullptr)) return lastFault();
    return {};
}

} // namespace

ByteSource standardInput(std::stop_token stop) {
    HANDLE input = handleOf(Stream::input);
    return sourceOf(std::bind_front(consoleMode(input) ? fetchTyping : fetchBytes, input), "the standard input",
                    std::move(stop));
}

Result<ByteSource> openFile(const std::filesystem::path& path, std::stop_token stop) {
    const std::string name = quote(path.string(), 160);
    Handle opened(CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN, nullptr));
    if (!opened.isOpen()) {
        std::error_code fault = lastFault();
        if (std::error_code ignored; is_directory(path, ignored)) fault = make_error_code(std::errc::is_a_directory);
        return error("cannot read {}: {}", name, fault.message());
    }
    const auto file = std::make_shared<const Handle>(std::move(opened));
    return sourceOf([file] { return fetchBytes(file->raw()); }, name, std::move(stop));
}

std::error_code writeAll(Stream stream, std::string_view text) {
    HANDLE handle = handleOf(stream);
    static const std::array isConsole{false, consoleMode(handleOf(Stream::output)).has_value(),
                                      consoleMode(handleOf(Stream::error)).has_value()};
    return isConsole[static_cast<int>(stream)] ? writeToConsole(handle, widen(text)) : writeAll(handle, asBytes(text));
}

/// A file never takes the place of a missing stream on Windows.
void reserveStreams() {}

/// A console has to be asked to understand colours and the wiping of a line.
bool isTerminal(Stream stream) {
    HANDLE handle = handleOf(stream);
    const auto mode = consoleMode(handle);
    return mode && (stream == Stream::input ||
                    SetConsoleMode(handle, *mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING));
}

} // namespace bagh
