#include "core/execute/journal.h"

#include "core/base/files.h"

#include <QFile>

namespace mainstay {
namespace {

constexpr std::string_view kPlain = "plain";
constexpr std::string_view kSealed = "sealed";
constexpr std::string_view kOmitted = "omitted";

constexpr std::array kJournalSchema{
    "CREATE TABLE plans (id INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER NOT NULL, context TEXT NOT NULL, "
    "server TEXT NOT NULL, cluster_uid TEXT NOT NULL, user TEXT NOT NULL, title TEXT NOT NULL, outcome TEXT NOT NULL, "
    "error TEXT NOT NULL, undoes INTEGER NOT NULL, finishes INTEGER NOT NULL, writes INTEGER NOT NULL)",
    "CREATE INDEX plans_by_undoes ON plans (undoes)",
    "CREATE INDEX plans_by_finishes ON plans (finishes)",
    // The state is apart from the step, so that marking it does not rewrite a large object.
    "CREATE TABLE states (plan INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE, position INTEGER NOT NULL, "
    "state TEXT NOT NULL, PRIMARY KEY (plan, position))",
    "CREATE TABLE steps (plan INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE, position INTEGER NOT NULL, "
    "form TEXT NOT NULL, record BLOB NOT NULL, PRIMARY KEY (plan, position))",
    "CREATE TABLE uids (old TEXT PRIMARY KEY, new TEXT NOT NULL, plan INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE)",
};

Result<> createOrCheck(Database& database, const QString& path) {
    std::int64_t version = 0;
    TRY(database.run("PRAGMA user_version", {}, [&](const auto& record) { version = record.number(0); }));
    if (version > Journal::kFormatVersion)
        return refused(Tr::tr("%1 was written by a newer Mainstay. Upgrade to read it."), path);
    if (version == Journal::kFormatVersion)
        return {};
    for (const char* statement : kJournalSchema)
        TRY(database.run(statement));
    return database.run("PRAGMA user_version = " + std::to_string(Journal::kFormatVersion));
}

/// Newest first, since an undo counts only while it has not been undone itself.
void linkToLaterEntries(std::vector<JournalEntry>& entries) {
    std::map<EntryId, EntryId> undoneBy;
    std::map<EntryId, EntryId> finishedBy;
    for (JournalEntry& entry : entries) {
        entry.undoneBy = undoneBy[entry.id];
        entry.finishedBy = finishedBy[entry.id];
        if (entry.outcome != JournalEntry::Outcome::Done && entry.finishedBy == 0)
            continue;
        if (entry.finishes != 0)
            finishedBy.try_emplace(entry.finishes, entry.id);
        if (entry.undoes != 0 && entry.undoneBy == 0)
            undoneBy.try_emplace(entry.undoes, entry.id);
    }
}

} // namespace

std::string_view outcomeName(JournalEntry::Outcome outcome) {
    constexpr std::array kNames{"running", "interrupted", "done", "failed", "cancelled"};
    return kNames.at(static_cast<std::size_t>(outcome));
}

QString outcomeLabel(const JournalEntry& entry) {
    if (entry.undoneBy != 0)
        return say(Tr::tr("undone by %1"), entry.undoneBy);
    if (entry.finishedBy != 0)
        return say(Tr::tr("finished by %1"), entry.finishedBy);
    switch (entry.outcome) {
    case JournalEntry::Outcome::Running: return Tr::tr("running");
    case JournalEntry::Outcome::Interrupted: return Tr::tr("interrupted");
    case JournalEntry::Outcome::Failed: return Tr::tr("failed");
    case JournalEntry::Outcome::Cancelled: return Tr::tr("cancelled");
    case JournalEntry::Outcome::Done: break;
    }
    return Tr::tr("done");
}

Result<Database*> Journal::database() {
    if (database_)
        return &*database_;
    const QString path = folder_ + "/journal.sqlite";
    TRY(makePrivateFolder(folder_));
    // Two programs that both find no journal must not both set it up.
    QLockFile setup(path + ".lock");
    setup.tryLock(std::chrono::seconds(20));
    Database opened = TRY(Database::open(path));
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    for (const char* pragma : {"PRAGMA journal_mode = WAL", "PRAGMA foreign_keys = ON"})
        TRY(opened.run(pragma));
    TRY(opened.transaction([&] { return createOrCheck(opened, path); }));
    return &database_.emplace(std::move(opened));
}

Result<Sealer> Journal::sealer() {
    const std::scoped_lock lock(keyMutex_);
    if (!keys_)
        return fail(ErrorKind::Io, Tr::tr("There is no keychain."));
    if (!sealer_) {
        // Nor must they both make a key.
        TRY(makePrivateFolder(folder_));
        QLockFile making(folder_ + "/key.lock");
        making.tryLock(std::chrono::seconds(60));
        sealer_ = TRY(Sealer::from(*keys_));
    }
    return *sealer_;
}

Result<> Journal::canSeal() {
    TRY(sealer());
    return {};
}

Result<std::pair<std::string, std::string_view>> Journal::encode(const Step& step) {
    if (!holdsSecretValues(step))
        return std::pair(toJsonText(stepToRecord(step)), kPlain);
    const std::string open = toJsonText(stepToRecord(withoutValues(step)));
    std::unique_lock lock(keyMutex_);
    const auto key = sealer_;
    lock.unlock();
    if (!key)
        return std::pair(open, kOmitted);
    return std::pair(open + "\n" + TRY(key->seal(toJsonText(stepToRecord(step)))), kSealed);
}

QString Journal::lockPath(EntryId id) const {
    return folder_ + "/entry-" + qs(id) + ".lock";
}

Result<EntryId> Journal::begin(const JournalEntry& entry, const std::vector<const Step*>& steps, int keepDays) {
    constexpr std::int64_t kDay = 86400;
    if (std::ranges::any_of(steps, [](const Step* step) { return holdsSecretValues(*step); }))
        std::ignore = sealer();
    const std::scoped_lock lock(mutex_);
    Database& db = *TRY(database());
    const std::string title = entry.title.toStdString();
    EntryId id = 0;
    TRY(db.run("PRAGMA synchronous = FULL"));
    const auto stored = db.transaction([&]() -> Result<> {
        if (keepDays > 0)
            TRY(db.run("DELETE FROM plans WHERE time < ?", {entry.time - kDay * keepDays}));
        TRY(db.run("INSERT INTO plans VALUES (NULL, ?, ?, ?, ?, ?, ?, 'running', '', ?, ?, ?)",
                   {entry.time, entry.context, entry.server, entry.clusterUid, entry.user, title, entry.undoes,
                    entry.finishes, entry.writes}));
        id = db.lastId();
        auto& held = locks_[id] = std::make_unique<QLockFile>(lockPath(id));
        held->setStaleLockTime(0);
        held->tryLock();
        std::int64_t position = 0;
        for (const Step* step : steps) {
            const auto encoded = TRY(encode(*step));
            TRY(db.run("INSERT INTO steps VALUES (?, ?, ?, ?)",
                       {id, position, encoded.second, Database::Blob{encoded.first}}));
            TRY(db.run("INSERT INTO states VALUES (?, ?, ?)",
                       {id, position++, stepStateName(StepState::NotWritten)}));
        }
        return {};
    });
    if (!stored) {
        locks_.erase(id);
        return Failure(stored.error());
    }
    // Later marks only refine what undo can also tell from the cluster, so they need not wait for the disk.
    TRY(db.run("PRAGMA synchronous = NORMAL"));
    return id;
}

Result<> Journal::mark(EntryId id, std::size_t position, StepState state) {
    const std::scoped_lock lock(mutex_);
    return TRY(database())
        ->run("UPDATE states SET state = ? WHERE plan = ? AND position = ?",
              {stepStateName(state), id, static_cast<std::int64_t>(position)});
}

Result<> Journal::markWritten(EntryId id, std::size_t position, const Step& step, const JsonPtr& before,
                              const JsonPtr& stored) {
    Step written = step;
    written.comparison = {{nullptr, before}};
    written.after = stored;
    written.patches.clear();
    const auto encoded = TRY(encode(written));
    const auto place = static_cast<std::int64_t>(position);
    const std::scoped_lock lock(mutex_);
    Database& db = *TRY(database());
    return db.transaction([&]() -> Result<> {
        TRY(db.run("UPDATE steps SET form = ?, record = ? WHERE plan = ? AND position = ?",
                   {encoded.second, Database::Blob{encoded.first}, id, place}));
        return db.run("UPDATE states SET state = ? WHERE plan = ? AND position = ?",
                      {stepStateName(StepState::Written), id, place});
    });
}

Result<> Journal::recordNewUid(EntryId id, const std::string& old, const std::string& fresh) {
    const std::scoped_lock lock(mutex_);
    return TRY(database())->run("INSERT OR REPLACE INTO uids VALUES (?, ?, ?)", {old, fresh, id});
}

Result<> Journal::end(EntryId id, JournalEntry::Outcome outcome, const QString& error) {
    const std::scoped_lock lock(mutex_);
    const auto held = locks_.extract(id);
    const std::string message = error.toStdString();
    return TRY(database())
        ->run("UPDATE plans SET outcome = ?, error = ? WHERE id = ?", {outcomeName(outcome), message, id});
}

Result<std::vector<JournalEntry>> Journal::since(EntryId first) {
    using enum JournalEntry::Outcome;
    const std::scoped_lock lock(mutex_);
    std::vector<JournalEntry> entries;
    const auto read = [&](const Database::Record& row) {
        entries.push_back({.id = row.number(0),
                           .time = row.number(1),
                           .context = row.bytes(2),
                           .server = row.bytes(3),
                           .clusterUid = row.bytes(4),
                           .user = row.bytes(5),
                           .title = qs(row.bytes(6)),
                           .outcome = enumNamed(row.bytes(7), outcomeName, {Running, Done, Failed, Cancelled}),
                           .error = qs(row.bytes(8)),
                           .undoes = row.number(9),
                           .finishes = row.number(10),
                           .writes = row.number(11)});
    };
    TRY(TRY(database())
            ->run(
                "SELECT id, time, context, server, cluster_uid, user, title, outcome, error, undoes, finishes, writes FROM plans WHERE id >= ? ORDER BY id DESC",
                {first}, read));
    linkToLaterEntries(entries);
    for (JournalEntry& entry : entries) {
        QLockFile probe(lockPath(entry.id));
        probe.setStaleLockTime(0);
        if (entry.outcome == Running && probe.tryLock())
            entry.outcome = Interrupted;
    }
    return entries;
}

Result<std::vector<JournalEntry>> Journal::history() {
    return since(0);
}

Result<JournalEntry> Journal::entry(EntryId id) {
    auto entries = TRY(since(id));
    if (entries.empty() || entries.back().id != id)
        return fail(ErrorKind::NotFound, Tr::tr("The journal has no entry %1."), id);
    return std::move(entries.back());
}

Result<std::vector<RecordedStep>> Journal::steps(EntryId id) {
    std::vector<std::array<std::string, 3>> rows;
    UidMap uids;
    {
        const std::scoped_lock lock(mutex_);
        Database& db = *TRY(database());
        TRY(db.run(
            "SELECT form, record, state FROM steps JOIN states USING (plan, position) WHERE plan = ? ORDER BY position",
            {id}, [&](const auto& row) {
                rows.push_back({row.bytes(0), row.bytes(1), row.bytes(2)});
            }));
        TRY(db.run("SELECT old, new FROM uids WHERE plan >= ?", {id},
                   [&](const auto& row) { uids.add(row.bytes(0), row.bytes(1)); }));
    }
    std::vector<RecordedStep> steps;
    std::optional<Result<Sealer>> key;
    for (const auto& [form, stored, state] : rows) {
        const auto lineEnd = std::min(stored.find('\n'), stored.size());
        Result<std::string> text = stored.substr(0, lineEnd);
        QString missing =
            form == kOmitted ? Tr::tr("Its values were not stored, because there was no keychain.") : "";
        if (form == kSealed) {
            if (!key)
                key = sealer();
            const auto sealed = std::string_view(stored).substr(std::min(lineEnd + 1, stored.size()));
            if (auto opened = *key ? (*key)->open(sealed) : Failure(key->error()))
                text = std::move(opened);
            else
                missing = say(Tr::tr("Its values cannot be read from the journal: %1"), opened.error().message);
        }
        const Json record = TRY(about(say(Tr::tr("Journal entry %1"), id), parseJson(*text)));
        Step step = uids.applyTo(stepFromRecord(record));
        step.cause = uids.latest(step.cause);
        steps.push_back(
            {std::move(step),
             enumNamed(state, stepStateName,
                       {StepState::NotWritten, StepState::Unknown, StepState::Written, StepState::Failed}),
             missing});
    }
    return steps;
}

} // namespace mainstay
