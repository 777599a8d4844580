#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace bagh {

/// Keeps the items that were used last, within a budget of bytes. Any number of threads may share it.
template <typename Item>
class Cache {
public:
    using Handle = std::shared_ptr<const Item>;

    explicit Cache(std::size_t budget) : budget_(budget) {}

    /// Null if it is not there.
    [[nodiscard]] Handle find(std::uint64_t key) {
        const std::scoped_lock lock(mutex_);
        const auto found = byKey_.find(key);
        if (found == byKey_.end()) return nullptr;
        entries_.splice(entries_.begin(), entries_, found->second);
        return found->second->item;
    }

    Handle add(std::uint64_t key, Item item, std::size_t bytes) {
        Handle handle = std::make_shared<const Item>(std::move(item));
        const std::scoped_lock lock(mutex_);
        if (byKey_.contains(key)) return handle;
        entries_.push_front({key, handle, bytes + sizeof(Item) + bookkeepingBytes});
        byKey_.emplace(key, entries_.begin());
        for (used_ += entries_.front().bytes; used_ > budget_; entries_.pop_back()) {
            used_ -= entries_.back().bytes;
            byKey_.erase(entries_.back().key);
        }
        return handle;
    }

private:
    static constexpr std::size_t bookkeepingBytes = 160;

    struct Entry {
        std::uint64_t key;
        Handle item;
        std::size_t bytes;
    };

    std::mutex mutex_;
    std::list<Entry> entries_; ///< the latest first
    std::unordered_map<std::uint64_t, typename std::list<Entry>::iterator> byKey_;
    std::size_t budget_;
    std::size_t used_ = 0;
};

} // namespace bagh
