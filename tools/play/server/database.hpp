#pragma once

#include "engine/support/bytes.hpp"
#include "engine/support/result.hpp"

#include <initializer_list>
#include <memory>
#include <string>
#include <vector>

struct sqlite3;

namespace bagh {

/// A connection to SQLite. Closing it writes nothing. Errors give the cause, and leave the file's name to the caller.
class Database {
public:
    using Rows = std::vector<std::vector<std::string>>;

    /// A file that is there, by its absolute path, or `:memory:`.
    [[nodiscard]] static Result<Database> open(const std::string& name);

    /// Any number of statements, up to the first that fails.
    Status execute(const std::string& sql);

    /// One statement, with `values` for its question marks.
    Result<Rows> query(const char* sql, std::initializer_list<std::string_view> values = {});

    /// The whole database as a file in write-ahead mode.
    [[nodiscard]] Result<Bytes> image() const;

private:
    explicit Database(sqlite3* handle);
    [[nodiscard]] Error lastFault() const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

} // namespace bagh
