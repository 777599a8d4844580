// WebAssembly has one heap, and no pages to map.

#include "engine/system/memory.hpp"

#include <algorithm>
#include <new>

namespace bagh {
namespace {

constexpr std::align_val_t cacheLine{64};

} // namespace

Pages::Pages(std::size_t bytes) : bytes_(static_cast<std::byte*>(operator new(bytes, cacheLine)), bytes) {
    std::ranges::fill(bytes_, std::byte{});
}

Pages::~Pages() {
    operator delete(bytes_.data(), cacheLine);
}

/// Half of what the heap can grow to.
std::uint64_t availableMemory() {
    return std::uint64_t{1} << 30;
}

} // namespace bagh
