#pragma once

#include "engine/support/bytes.hpp"
#include "engine/tables/cache.hpp"
#include "engine/tables/tables.hpp"

#include <map>
#include <set>

namespace bagh {

/// Thrown through work that needs something before it has come. The work is tried again when something has.
struct Awaited : std::exception {};

/// The tables on the site's host. Probing them asks the script for the bytes that it lacks, and throws `Awaited`.
class HostedTables {
public:
    void list(const std::string& name, std::uint64_t size);

    /// What the script has fetched. No bytes mean that it could not.
    void add(const std::string& name, std::uint64_t offset, ByteView bytes);

    /// Null if the site has none. It fetches nothing.
    [[nodiscard]] std::shared_ptr<const Tables> find(const Rules& rules);

    /// Without patience, bytes that have not come are a fault, and the search falls back on estimates.
    void setPatience(bool isPatient) { isPatient_ = isPatient; }

    /// Lets the next work try again what could not be fetched.
    void forgetFailures() { failed_.clear(); }

private:
    class HostedFile;

    struct Listing {
        std::uint64_t size = 0;
        std::uint64_t firstKey = 0; ///< a section's key is this plus its offset
        std::shared_ptr<const Tables> tables;
    };

    std::map<std::string, Listing> files_;
    Cache<Bytes> sections_{std::size_t{48} << 20};
    std::set<std::uint64_t> failed_;
    bool isPatient_ = true;
};

} // namespace bagh
