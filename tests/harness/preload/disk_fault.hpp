#pragma once

#include <cstdint>

namespace bagh::test {

/// What happens to the chosen call. The last three choose among the writes alone.
enum class DiskFault : std::uint8_t {
    once,         ///< it fails with an I/O error
    lasting,      ///< it and all after it find the disk full
    crash,        ///< the program is killed, halfway through if it is a write
    shortWrite,   ///< it takes half of the bytes, as a write may
    tornWrite,    ///< it takes half of the bytes, and the disk is full from then on
    garbledWrite, ///< it reports success, but stores a wrong byte
};

/// Holds "FAULT CALL FOLDER": the fault's value, how many calls to let pass first, and where the disk is.
inline constexpr const char* diskFaultVariable = "BAGH_DISK_FAULT";

/// Starts the line on standard error that says which call the fault has struck.
inline constexpr const char* diskFaultNote = "the disk fails at ";

} // namespace bagh::test
