#pragma once

#include "tests/harness/preload/disk_fault.hpp"
#include "tests/harness/process.hpp"
#include "tests/harness/temp_folder.hpp"

#include <functional>

namespace bagh::test {

/// A fresh folder in which one write, sync, truncation, rename, link or removal of the program goes wrong.
struct FailingDisk {
    DiskFault fault;
    int call; ///< how many such calls come before it
    TempFolder folder;

    /// The arguments with which the program `env` runs `bagh` on this disk.
    [[nodiscard]] Lines command(const Lines& arguments) const;

    /// Runs `bagh` to its end, and checks that it succeeded, was killed by the fault, or gave an error that names
    /// `file`. A short write must not make it fail.
    [[nodiscard]] Outcome run(const Lines& arguments, std::string_view file) const;
};

inline const std::vector allDiskFaults{DiskFault::once,       DiskFault::lasting,   DiskFault::crash,
                                       DiskFault::shortWrite, DiskFault::tornWrite, DiskFault::garbledWrite};

/// Gives `trial` a disk for each of the `faults` at each call in turn, until the program makes no more calls.
/// `trial` runs the program there once, checks what it left, and returns how it ended.
void failEachCall(const std::function<Outcome(const FailingDisk&)>& trial,
                  const std::vector<DiskFault>& faults = allDiskFaults);

} // namespace bagh::test
