#pragma once

#include "core/base/result.h"

#include <functional>
#include <memory>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace mainstay {

/// One SQLite connection, for one thread at a time.
class Database {
public:
    struct Blob {
        std::string_view bytes;
    };
    using Value = std::variant<std::int64_t, std::string_view, Blob>;

    class Record {
    public:
        explicit Record(sqlite3_stmt* statement) : statement_(statement) {}
        [[nodiscard]] std::int64_t number(int column) const;
        [[nodiscard]] std::string bytes(int column) const;

    private:
        sqlite3_stmt* statement_;
    };

    static Result<Database> open(const QString& path);

    /// Runs one statement, calling `onRecord` for each row of its result.
    Result<> run(std::string_view sql, const std::vector<Value>& values = {},
                 const std::function<void(const Record&)>& onRecord = {});
    /// The first column of a statement's last row; 0 if it has none.
    Result<std::int64_t> number(std::string_view sql, const std::vector<Value>& values = {});
    /// All of `work` is stored, or none of it.
    Result<> transaction(const std::function<Result<>()>& work);
    [[nodiscard]] std::int64_t lastId() const;
    /// How many rows the last statement changed.
    [[nodiscard]] int changes() const;

private:
    [[nodiscard]] Failure failure() const;

    QString path_;
    std::shared_ptr<sqlite3> handle_;
};

} // namespace mainstay
