// GCC's library gives a path's `string()` in UTF-8, but reads a path from a string by way of `mbrtowc`, which knows no
// UTF-8 on Windows. The linker puts this in its place, so that a path's text is UTF-8 in both directions.

#include "engine/system/windows/handle.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <cwchar>

/// Each call has to take a byte, so a pair of surrogates takes three and then one. The `state` holds the second.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the library's name
extern "C" std::size_t __wrap_mbrtowc(wchar_t* letter, const char* bytes, std::size_t count, std::mbstate_t* state) {
    if (bytes == nullptr) return 0;
    if (count == 0) return static_cast<std::size_t>(-2);
    wchar_t found = 0;
    if (state != nullptr) {
        std::memcpy(&found, state, sizeof found);
        *state = {};
    }
    std::size_t taken = 1;
    if (found == 0) {
        const int leadingOnes = std::countl_one(static_cast<unsigned char>(*bytes));
        const auto length = std::clamp<std::size_t>(static_cast<std::size_t>(leadingOnes), 1, count);
        const std::wstring wide = bagh::widen({bytes, length});
        found = wide.front();
        if (IS_HIGH_SURROGATE(found) && state != nullptr) std::memcpy(state, &wide[1], sizeof found);
        if (bagh::narrow(wide) == std::string_view(bytes, length)) taken = std::min<std::size_t>(length, 3);
    }
    if (letter != nullptr) *letter = found;
    return found == 0 ? 0 : taken;
}
