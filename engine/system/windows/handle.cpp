#include "engine/system/windows/handle.hpp"

#include <algorithm>

namespace bagh {

std::error_code lastFault() {
    const DWORD code = GetLastError();
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return make_error_code(std::errc::no_such_file_or_directory);
    case ERROR_ACCESS_DENIED: return make_error_code(std::errc::permission_denied);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return make_error_code(std::errc::no_space_on_device);
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED: return make_error_code(std::errc::broken_pipe);
    case ERROR_BAD_EXE_FORMAT: return make_error_code(std::errc::executable_format_error);
    default: return {static_cast<int>(code), std::system_category()};
    }
}

// NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): the size goes with the text
std::wstring widen(std::string_view text) {
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
    return wide;
}

std::string narrow(std::wstring_view text) {
    const auto size = static_cast<int>(text.size());
    std::string bytes(3 * text.size(), '\0');
    bytes.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, text.data(), size, bytes.data(), 3 * size, nullptr, nullptr)));
    return bytes;
}
// NOLINTEND(bugprone-suspicious-stringview-data-usage)

std::wstring environmentValue(const wchar_t* name) {
    std::wstring value(GetEnvironmentVariableW(name, nullptr, 0), L'\0');
    value.resize(GetEnvironmentVariableW(name, value.data(), static_cast<DWORD>(value.size())));
    return value;
}

OVERLAPPED placeAt(std::uint64_t offset) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    return place;
}

std::error_code writeAll(HANDLE handle, ByteView bytes, std::optional<std::uint64_t> offset) {
    for (std::size_t done = 0; done < bytes.size();) {
        OVERLAPPED place = placeAt(offset == endOfFile ? endOfFile : offset.value_or(0) + done);
        const auto wanted = static_cast<DWORD>(std::min(bytes.size() - done, mostBytesPerCall));
        DWORD count = 0;
        if (!WriteFile(handle, &bytes[done], wanted, &count, offset ? &place : nullptr)) return lastFault();
        // Some parents hand over pipes that do not block.
        if (count == 0) Sleep(1);
        done += count;
    }
    return {};
}

} // namespace bagh
