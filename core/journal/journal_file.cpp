#include "core/journal/journal_file.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/journal/record_store.h"
#include "core/plan/steps.h"

#include <QFile>

namespace mainstay {
namespace {

Result<> runEach(Database& database, std::initializer_list<const char*> statements) {
    for (const char* statement : statements)
        TRY(database.run(statement));
    return {};
}

Result<> createVersion1(Database& database) {
    return runEach(
        database,
        {"CREATE TABLE plans (id INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER NOT NULL, context TEXT NOT NULL, "
         "server TEXT NOT NULL, cluster_uid TEXT NOT NULL, user TEXT NOT NULL, title TEXT NOT NULL, outcome TEXT NOT NULL, "
         "error TEXT NOT NULL, undoes INTEGER NOT NULL, finishes INTEGER NOT NULL, writes INTEGER NOT NULL)",
         // The state is apart from the step, so that marking it does not rewrite a large object.
         "CREATE TABLE states (plan INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE, position INTEGER NOT NULL, "
         "state TEXT NOT NULL, PRIMARY KEY (plan, position))",
         "CREATE TABLE steps (plan INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE, position INTEGER NOT NULL, "
         "form TEXT NOT NULL, record BLOB NOT NULL, PRIMARY KEY (plan, position))",
         "CREATE TABLE uids (old TEXT PRIMARY KEY, new TEXT NOT NULL, plan INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE)"});
}

/// In version 1 the sealed text follows the open one, whose annotations may repeat a value.
Result<> separateSecrets(Database& database) {
    std::vector<std::pair<std::int64_t, std::string>> rows;
    TRY(database.run(R"(SELECT rowid, record FROM steps WHERE instr(record, CAST('"resource":"secrets"' AS BLOB)))",
                     {}, [&](const Database::Record& row) { rows.emplace_back(row.number(0), row.bytes(1)); }));
    for (const auto& [row, stored] : rows) {
        const auto lineEnd = std::min(stored.find('\n'), stored.size());
        auto record = parseJson(stored.substr(0, lineEnd));
        if (!record)
            continue;
        for (const char* side : {"before", "after"}) {
            if (record->contains(side))
                (*record)[side] = *withoutSecretValues(share((*record)[side]));
        }
        const std::string open = toJsonText(*record);
        const std::string sealed = stored.substr(std::min(lineEnd + 1, stored.size()));
        TRY(database.run("UPDATE steps SET record = ?, sealed = ? WHERE rowid = ?",
                         {Database::Blob{open}, Database::Blob{sealed}, row}));
    }
    return {};
}

Result<> upgradeToVersion2(Database& database) {
    TRY(runEach(
        database,
        {"ALTER TABLE plans ADD COLUMN unattended INTEGER NOT NULL DEFAULT 0",
         "ALTER TABLE steps ADD COLUMN base INTEGER NOT NULL DEFAULT 0",
         "ALTER TABLE steps ADD COLUMN sealed BLOB NOT NULL DEFAULT ''",
         "ALTER TABLE steps ADD COLUMN sealed_base INTEGER NOT NULL DEFAULT 0",
         "CREATE TABLE bases (id INTEGER PRIMARY KEY AUTOINCREMENT, object TEXT NOT NULL, record BLOB NOT NULL)",
         "CREATE TABLE sealing (fingerprint TEXT NOT NULL)", "DROP INDEX IF EXISTS plans_by_undoes",
         "DROP INDEX IF EXISTS plans_by_finishes", "CREATE INDEX plans_by_time ON plans (time)",
         "CREATE INDEX bases_by_object ON bases (object)", "CREATE INDEX steps_by_base ON steps (base)",
         "CREATE INDEX steps_by_sealed_base ON steps (sealed_base)", "CREATE INDEX uids_by_plan ON uids (plan)"}));
    return separateSecrets(database);
}

Result<> upgrade(Database& database, std::int64_t version) {
    constexpr std::array kUpgrades{createVersion1, upgradeToVersion2};
    static_assert(kUpgrades.size() == kJournalVersion);
    for (const auto step : std::span(kUpgrades).subspan(static_cast<std::size_t>(version)))
        TRY(step(database));
    return database.run("PRAGMA user_version = " + std::to_string(kJournalVersion));
}

Result<std::size_t> bytesUsed(Database& database) {
    return static_cast<std::size_t>(TRY(database.number(
        "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size")));
}

} // namespace

Result<std::unique_ptr<QLockFile>> takeLock(const QString& path, std::chrono::seconds patience) {
    auto lock = std::make_unique<QLockFile>(path);
    lock->setStaleLockTime(0);
    if (!lock->tryLock(patience))
        return fail(ErrorKind::Io, Tr::tr("Cannot lock %1. Is the disk full, or another Mainstay stuck?"), path);
    return lock;
}

Result<Database> openJournalFile(const QString& folder) {
    const QString path = folder + "/journal.sqlite";
    TRY(makePrivateFolder(folder));
    const auto setup = TRY(takeLock(path + ".lock", std::chrono::seconds(60)));
    Database database = TRY(Database::open(path));
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    const std::int64_t version = TRY(database.number("PRAGMA user_version"));
    if (version > kJournalVersion || version < 0)
        return refused(Tr::tr("%1 was written by a newer Mainstay. Upgrade to read it."), path);
    if (version < kJournalVersion)
        TRY(database.run("PRAGMA auto_vacuum = FULL"));
    TRY(runEach(database, {"PRAGMA journal_mode = WAL", "PRAGMA foreign_keys = ON"}));
    if (version < kJournalVersion)
        TRY(database.transaction([&] { return upgrade(database, version); }));
    // A file that was made without it gives space back only once it is rebuilt. On a full disk that can wait.
    if (TRY(database.number("PRAGMA auto_vacuum")) == 0)
        std::ignore = runEach(database, {"PRAGMA auto_vacuum = FULL", "VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"});
    return database;
}

Result<> dropEntriesBefore(Database& database, std::int64_t time) {
    TRY(database.run("DELETE FROM plans WHERE time < ?", {time}));
    return database.changes() > 0 ? RecordStore(database).dropUnusedBases() : Result<>();
}

Result<> fitJournalInto(Database& database, std::size_t bytes, std::int64_t kept) {
    while (TRY(bytesUsed(database)) > bytes) {
        TRY(database.run("DELETE FROM plans WHERE id = (SELECT id FROM plans WHERE id != ? "
                         "ORDER BY outcome = 'running', unattended DESC, id LIMIT 1)",
                         {kept}));
        if (database.changes() == 0)
            return refused(Tr::tr("This Plan does not fit into the journal's limit of %1 MiB. Split it."),
                           bytes / limits::kMiB);
        TRY(RecordStore(database).dropUnusedBases());
    }
    return {};
}

} // namespace mainstay
