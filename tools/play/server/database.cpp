#include "tools/play/server/database.hpp"

#include <sqlite3.h>

#include <system_error>

namespace bagh {

Database::Database(sqlite3* handle) : handle_(handle, sqlite3_close) {}

Result<Database> Database::open(const std::string& name) {
    sqlite3* handle = nullptr;
    const int opened = sqlite3_open_v2(name.c_str(), &handle, SQLITE_OPEN_READWRITE, nullptr);
    Database database(handle);
    if (opened != SQLITE_OK || sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr) != SQLITE_OK)
        return database.lastFault();
    return database;
}

Status Database::execute(const std::string& sql) {
    return sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK ? Status() : lastFault();
}

Result<Database::Rows> Database::query(const char* sql, std::initializer_list<std::string_view> values) {
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(handle_.get(), sql, -1, &statement, nullptr) != SQLITE_OK) return lastFault();
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> finalizer(statement, sqlite3_finalize);
    int place = 0;
    for (const std::string_view value : values)
        if (sqlite3_bind_text64(statement, ++place, value.data(), value.size(), nullptr, SQLITE_UTF8) != SQLITE_OK)
            return lastFault();

    Rows rows;
    int step = sqlite3_step(statement);
    for (; step == SQLITE_ROW; step = sqlite3_step(statement)) {
        std::vector<std::string>& row = rows.emplace_back();
        for (int column = 0; column < sqlite3_column_count(statement); ++column) {
            const unsigned char* const text = sqlite3_column_text(statement, column);
            row.emplace_back(text, text + sqlite3_column_bytes(statement, column));
        }
    }
    if (step != SQLITE_DONE) return lastFault();
    return rows;
}

Result<Bytes> Database::image() const {
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> copy(sqlite3_serialize(handle_.get(), "main", &size, 0),
                                                               sqlite3_free);
    if (!copy) return error("there is not enough memory");
    Bytes bytes(copy.get(), copy.get() + size);
    // The header's versions for writing and reading. A database in memory cannot be put into that mode.
    bytes.at(18) = bytes.at(19) = 2;
    return bytes;
}

Error Database::lastFault() const {
    const int code = sqlite3_errcode(handle_.get());
    const int cause = code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? sqlite3_system_errno(handle_.get()) : 0;
    if (cause == 0) return {sqlite3_errmsg(handle_.get())};
    return error("{} ({})", sqlite3_errmsg(handle_.get()), std::system_category().message(cause));
}

} // namespace bagh
