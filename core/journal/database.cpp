#include "core/journal/database.h"

#include <sqlite3.h>

namespace mainstay {

std::int64_t Database::Record::number(int column) const {
    return sqlite3_column_int64(statement_, column);
}

std::string Database::Record::bytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    return data ? std::string(data, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))) : "";
}

Result<Database> Database::open(const QString& path) {
    constexpr int kBusyMilliseconds = 20000;
    sqlite3* handle = nullptr;
    const int status = sqlite3_open(path.toUtf8().constData(), &handle);
    Database database;
    database.path_ = path;
    database.handle_.reset(handle, sqlite3_close);
    if (status != SQLITE_OK)
        return database.failure();
    sqlite3_busy_timeout(handle, kBusyMilliseconds);
    return database;
}

Failure Database::failure() const {
    const int code = sqlite3_errcode(handle_.get());
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        return fail(ErrorKind::Io,
                    Tr::tr("The journal %1 is damaged. Move it away to start a new one; its entries "
                           "can then no longer be undone."),
                    path_);
    return fail(ErrorKind::Io, Tr::tr("Cannot use the journal %1: %2"), path_, sqlite3_errmsg(handle_.get()));
}

Result<> Database::run(std::string_view sql, const std::vector<Value>& values,
                       const std::function<void(const Record&)>& onRecord) {
    sqlite3_stmt* prepared = nullptr;
    if (sqlite3_prepare_v2(handle_.get(), sql.data(), static_cast<int>(sql.size()), &prepared, nullptr) !=
        SQLITE_OK)
        return failure();
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> statement(prepared, sqlite3_finalize);
    int position = 0;
    for (const Value& value : values) {
        ++position;
        if (const auto* number = std::get_if<std::int64_t>(&value))
            sqlite3_bind_int64(prepared, position, *number);
        else if (const auto* text = std::get_if<std::string_view>(&value))
            sqlite3_bind_text64(prepared, position, text->empty() ? "" : text->data(), text->size(), nullptr,
                                SQLITE_UTF8);
        else
            sqlite3_bind_blob64(prepared, position, std::get<Blob>(value).bytes.data(),
                                std::get<Blob>(value).bytes.size(), nullptr);
    }
    for (int status = sqlite3_step(prepared); status != SQLITE_DONE; status = sqlite3_step(prepared)) {
        if (status != SQLITE_ROW)
            return failure();
        if (onRecord)
            onRecord(Record(prepared));
    }
    return {};
}

Result<std::int64_t> Database::number(std::string_view sql, const std::vector<Value>& values) {
    std::int64_t found = 0;
    TRY(run(sql, values, [&](const Record& row) { found = row.number(0); }));
    return found;
}

Result<> Database::transaction(const std::function<Result<>()>& work) {
    TRY(run("BEGIN IMMEDIATE"));
    auto result = work().and_then([this] { return run("COMMIT"); });
    if (!result)
        std::ignore = run("ROLLBACK");
    return result;
}

std::int64_t Database::lastId() const {
    return sqlite3_last_insert_rowid(handle_.get());
}

int Database::changes() const {
    return sqlite3_changes(handle_.get());
}

} // namespace mainstay
