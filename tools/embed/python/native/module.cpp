#include "protocol/settings/version.hpp"
#include "tools/embed/python/native/binding.hpp"

// NOLINTNEXTLINE(readability-identifier-naming,performance-unnecessary-value-param,misc-use-anonymous-namespace)
NB_MODULE(_native, module) {
    using namespace bagh::python;
    module.doc() = "Bagh's C++. Use it through the package `bagh`.";
    // Rules are cached until the interpreter ends, which is no leak.
    nb::set_leak_warnings(false);
    module.attr("version") = bagh::programVersion();
    bindRules(module);
    bindGame(module);
    bindBatch(module);
    bindEngine(module);
    bindTables(module);
}
