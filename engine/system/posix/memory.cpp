#include "engine/system/memory.hpp"

#include "engine/system/posix/kernel.hpp"

#include <sys/mman.h>

#include <new>

namespace bagh {

Pages::Pages(std::size_t bytes) {
    if (bytes == 0) return;
    void* const start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) throw std::bad_alloc();
    bytes_ = {static_cast<std::byte*>(start), bytes};
    kernel::preferHugePages(bytes_);
}

Pages::~Pages() {
    if (!bytes_.empty()) munmap(bytes_.data(), bytes_.size());
}

} // namespace bagh
