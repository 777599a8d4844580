// GCC keeps `thread_local` objects on the heap on Windows, and frees a thread's before it runs their destructors (its
// bug 80816). Both are done by way of thread keys, in the order in which those were made. So this stands in for the
// library's list of destructors, with a key that is made before any other.

#include <pthread.h>

#include <memory>
#include <new>

namespace bagh {
namespace {

struct PendingDestructor {
    void (*destroy)(void*);
    void* object;
    PendingDestructor* next;
};

pthread_key_t pendingDestructors;

void runDestructors(void* first) {
    for (auto* next = static_cast<PendingDestructor*>(first); next != nullptr;) {
        const std::unique_ptr<PendingDestructor> pending(next);
        pending->destroy(pending->object);
        next = pending->next;
    }
}

[[gnu::constructor(101)]] void makeKeyOfDestructors() {
    pthread_key_create(&pendingDestructors, runDestructors);
}

} // namespace
} // namespace bagh

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the library's name
extern "C" int __cxa_thread_atexit(void (*destroy)(void*), void* object, void*) noexcept {
    using namespace bagh;
    auto* const next = static_cast<PendingDestructor*>(pthread_getspecific(pendingDestructors));
    const auto* const pending = new (std::nothrow) PendingDestructor{destroy, object, next};
    return pending != nullptr ? pthread_setspecific(pendingDestructors, pending) : -1;
}
