// What the files that face Python share. The classes of the package `bagh` wrap or extend theirs.
#pragma once

#include "engine/support/result.hpp"

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <chrono>
#include <functional>
#include <future>
#include <span>
#include <stdexcept>
#include <stop_token>

namespace bagh::python {

namespace nb = nanobind;

void bindRules(nb::module_& module);
void bindGame(nb::module_& module);
void bindBatch(nb::module_& module);
void bindEngine(nb::module_& module);
void bindTables(nb::module_& module);

/// Raises `ValueError`.
[[noreturn]] inline void refuse(const Error& cause) {
    throw std::invalid_argument(cause.message);
}

template <typename T>
T orRefuse(Result<T> result) {
    if (!result) refuse(result.error());
    return *std::move(result);
}

[[nodiscard]] inline std::string_view viewOf(const nb::bytes& bytes) {
    return {bytes.c_str(), bytes.size()};
}

/// Python makes every array, and this side only reads or fills it.
template <typename Cell>
using Array = nb::ndarray<nb::numpy, Cell, nb::c_contig, nb::device::cpu>;

template <typename Cell>
[[nodiscard]] std::span<Cell> cellsOf(const Array<Cell>& array, std::size_t count) {
    if (array.size() != count) refuse(error("an array has {} cells, not {}", array.size(), count));
    return {array.data(), count};
}

/// Marks an object as in use, while a call on it has let go of the GIL.
class Busy {
public:
    Busy(bool& flag, const char* complaint) : flag_(flag) {
        if (flag_) throw std::runtime_error(complaint);
        flag_ = true;
    }
    Busy(const Busy&) = delete;
    Busy& operator=(const Busy&) = delete;
    ~Busy() { flag_ = false; }

private:
    bool& flag_;
};

/// Runs `work(stopToken)` on a thread of its own, where it must not touch Python. This one waits without the GIL, but
/// for moments in which it runs signal handlers and `attend`. If those raise, as on Ctrl-C, the work is stopped first.
template <typename Work>
auto interruptibly(Work work, const std::function<void()>& attend = {}, const std::stop_source& stop = {}) {
    constexpr std::chrono::milliseconds pause{20};
    auto outcome = std::async(std::launch::async, std::move(work), stop.get_token());
    try {
        for (bool ready = false; !ready;) {
            {
                const nb::gil_scoped_release released;
                ready = outcome.wait_for(pause) == std::future_status::ready;
            }
            if (PyErr_CheckSignals() != 0) throw nb::python_error();
            if (attend) attend();
        }
    } catch (...) {
        std::stop_source(stop).request_stop();
        const nb::gil_scoped_release released;
        outcome.wait();
        throw;
    }
    return outcome.get();
}

} // namespace bagh::python
