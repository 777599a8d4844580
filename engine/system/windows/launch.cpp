#include "engine/system/windows/launch.hpp"

#include <memory>

namespace bagh {
namespace {

/// As the C library reads it back: backslashes count double only before a quote.
std::wstring commandLineWord(const std::wstring& word) {
    if (!word.empty() && word.find_first_of(L" \t\n\v\"&|<>^()") == std::wstring::npos) return word;
    std::wstring quoted = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : word) {
        if (letter == L'"') quoted.append(backslashes + 1, L'\\');
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
        quoted += letter;
    }
    return quoted.append(backslashes, L'\\') + L'"';
}

/// What a new process gets beyond the basics. The values have to outlive it.
class Attributes {
public:
    Attributes() {
        constexpr DWORD most = 2;
        SIZE_T bytes = 0;
        InitializeProcThreadAttributeList(nullptr, most, 0, &bytes);
        memory_.resize(bytes);
        InitializeProcThreadAttributeList(list(), most, 0, &bytes);
    }
    Attributes(const Attributes&) = delete;
    Attributes& operator=(const Attributes&) = delete;
    ~Attributes() { DeleteProcThreadAttributeList(list()); }

    LPPROC_THREAD_ATTRIBUTE_LIST list() { return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(memory_.data()); }

    bool add(DWORD_PTR attribute, std::span<HANDLE> handles) {
        return UpdateProcThreadAttribute(list(), 0, attribute, static_cast<void*>(handles.data()), handles.size_bytes(),
                                         nullptr, nullptr);
    }

private:
    std::vector<std::byte> memory_;
};

} // namespace

std::filesystem::path findProgram(const std::string& word, const std::filesystem::path& folder) {
    const std::filesystem::path named = widen(word);
    const auto isFile = [](const std::filesystem::path& path) {
        return (GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_DIRECTORY) == 0; // all bits are set for none
    };
    const auto withEnding = [&](const std::filesystem::path& path) -> std::filesystem::path {
        for (const char* const ending : {".exe", ".cmd", ".bat", ""})
            if (const auto file = std::filesystem::path(path) += ending; isFile(file)) return absolute(file);
        return {};
    };
    std::filesystem::path found = withEnding(folder / named);
    if (named.has_parent_path()) return found;

    std::wstring places = environmentValue(L"PATH") + L';';
    std::erase(places, L'"');
    for (std::size_t start = 0, end = 0; found.empty() && start < places.size(); start = end + 1) {
        end = places.find(L';', start);
        if (end > start) found = withEnding(places.substr(start, end - start) / named);
    }
    return found;
}

Result<Handle> launchProgram(Launch launch) {
    const std::filesystem::path program = findProgram(launch.words.front(), launch.folder);
    if (program.empty()) return Error{make_error_code(std::errc::no_such_file_or_directory).message()};
    std::wstring line = commandLineWord(program);
    for (const std::string& word : std::span(launch.words).subspan(1))
        line += L' ' + commandLineWord(widen(word));

    Attributes attributes;
    STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof startup}, .lpAttributeList = attributes.list()};
    if (launch.job != nullptr && !attributes.add(PROC_THREAD_ATTRIBUTE_JOB_LIST, {&launch.job, 1}))
        return Error{lastFault().message()};
    if (!launch.streams.empty()) {
        if (!attributes.add(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, launch.streams)) return Error{lastFault().message()};
        startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
        startup.StartupInfo.hStdInput = launch.streams[0];
        startup.StartupInfo.hStdOutput = launch.streams[1];
        startup.StartupInfo.hStdError = launch.streams[2];
    }

    PROCESS_INFORMATION started{};
    if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, !launch.streams.empty(),
                        launch.flags | EXTENDED_STARTUPINFO_PRESENT, nullptr,
                        launch.folder.empty() ? nullptr : launch.folder.c_str(), &startup.StartupInfo, &started))
        return Error{lastFault().message()};
    CloseHandle(started.hThread);
    return Handle(started.hProcess);
}

} // namespace bagh
