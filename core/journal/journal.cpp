#include "core/journal/journal.h"

#include "core/base/files.h"
#include "core/journal/journal_file.h"
#include "core/journal/record_store.h"
#include "core/journal/withheld_values.h"

#include <QFile>

namespace mainstay {
namespace {

constexpr std::int64_t kDay = 86400;

/// `entries` stand newest first.
void linkEntries(std::vector<JournalEntry>& entries) {
    std::map<EntryId, const JournalEntry*> byId;
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
        const JournalEntry* finished = byId.contains(entry->finishes) ? byId.at(entry->finishes) : nullptr;
        entry->begunIn = finished ? finished->begunIn : entry->id;
        entry->takesBack = entry->undoes != 0 || (finished && finished->takesBack);
        byId[entry->id] = &*entry;
    }
    // An undo counts only while it has not been undone itself.
    std::map<EntryId, EntryId> undoneBy;
    std::map<EntryId, EntryId> finishedBy;
    const auto find = [](const auto& links, EntryId id) { return links.contains(id) ? links.at(id) : 0; };
    for (JournalEntry& entry : entries) {
        entry.undoneBy = std::max(find(undoneBy, entry.id), find(undoneBy, entry.begunIn));
        if (entry.outcome != JournalEntry::Outcome::Done) {
            const EntryId secondTry = find(undoneBy, byId.at(entry.begunIn)->undoes);
            entry.finishedBy = finishedBy.contains(entry.begunIn) ? finishedBy.at(entry.begunIn) : secondTry;
        } else if (entry.finishes != 0) {
            finishedBy.try_emplace(entry.begunIn, entry.id);
        }
        const bool isComplete = entry.outcome == JournalEntry::Outcome::Done || finishedBy.contains(entry.id);
        if (entry.undoes != 0 && entry.undoneBy == 0 && isComplete)
            undoneBy.try_emplace(entry.undoes, entry.id);
    }
}

Result<std::string> fingerprintIn(Database& db) {
    std::string fingerprint;
    TRY(db.run("SELECT fingerprint FROM sealing", {}, [&](const auto& row) { fingerprint = row.bytes(0); }));
    return fingerprint;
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
    if (!database_)
        database_ = TRY(openJournalFile(folder_));
    return &*database_;
}

Result<Sealer> Journal::sealer() {
    if (!keys_)
        return fail(ErrorKind::Io, Tr::tr("There is no keychain."));
    const std::scoped_lock asking(keyMutex_);
    std::unique_lock lock(mutex_);
    Database& db = *TRY(database());
    // While nothing was sealed, another program may have made a new key.
    if (sealer_ && sealer_->fingerprint() == TRY(fingerprintIn(db)))
        return *sealer_;
    sealer_.reset();
    lock.unlock();
    const auto making = TRY(takeLock(folder_ + "/key.lock", std::chrono::seconds(70)));
    lock.lock();
    const bool inUse = TRY(db.number("SELECT 1 FROM steps WHERE form = ? LIMIT 1", {form::kSealed})) != 0;
    lock.unlock();
    Sealer found = TRY(Sealer::from(*keys_, inUse ? Sealer::IfMissing::Fail : Sealer::IfMissing::Create));
    const std::string fingerprint = found.fingerprint();
    lock.lock();
    TRY(db.run("INSERT OR REPLACE INTO sealing (rowid, fingerprint) VALUES (1, ?)", {fingerprint}));
    return sealer_.emplace(std::move(found));
}

Result<> Journal::canSeal() {
    TRY(sealer());
    return {};
}

Result<> Journal::store(Database& db, EntryId id, std::size_t position, const Step& step, bool written) {
    const std::string object = step.ref.kind->qualifiedResource() + "/" + step.ref.ns + "/" + step.ref.name;
    const auto pack = [&](Json record, const Sealer* key) {
        if (written)
            elideUnchanged(record);
        return RecordStore(db, key).pack(object, toJsonText(record));
    };
    const bool hasValues = holdsSecretValues(step);
    const bool seals = sealer_ && needsKey(step);
    Json record = stepToRecord(hasValues ? withValuesWithheld(step) : step);
    if (hasValues)
        record["withheld"] = true;
    const auto open = TRY(pack(std::move(record), nullptr));
    const auto sealed = seals ? TRY(pack(stepToRecord(step), &*sealer_)) : RecordStore::Packed();
    const auto place = static_cast<std::int64_t>(position);
    TRY(db.run("INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)",
               {id, place,
                seals       ? form::kSealed
                : hasValues ? form::kOmitted
                            : form::kPlain,
                Database::Blob{open.bytes}, open.base, Database::Blob{sealed.bytes}, sealed.base}));
    return db.run("INSERT OR REPLACE INTO states VALUES (?, ?, ?)",
                  {id, place, stepStateName(written ? StepState::Written : StepState::NotWritten)});
}

QString Journal::lockPath(EntryId id) const {
    return folder_ + "/entry-" + qs(id) + ".lock";
}

Result<EntryId> Journal::begin(const JournalEntry& entry, const std::vector<const Step*>& steps, int keepDays) {
    const bool usesKey = std::ranges::any_of(steps, [](const Step* step) { return needsKey(*step); });
    const std::scoped_lock lock(mutex_);
    Database& db = *TRY(database());
    const std::string title = entry.title.toStdString();
    EntryId id = 0;
    TRY(db.run("PRAGMA synchronous = FULL"));
    const auto stored = db.transaction([&]() -> Result<> {
        if (keepDays > 0)
            TRY(dropEntriesBefore(db, entry.time - kDay * keepDays));
        if (sealer_ && sealer_->fingerprint() != TRY(fingerprintIn(db))) {
            sealer_.reset();
            if (usesKey)
                return fail(ErrorKind::Conflict, Tr::tr("The journal's key has changed. Review it again."));
        }
        TRY(db.run("INSERT INTO plans VALUES (NULL, ?, ?, ?, ?, ?, ?, 'running', '', ?, ?, ?, ?)",
                   {entry.time, entry.context, entry.server, entry.clusterId, entry.user, title, entry.undoes,
                    entry.finishes, entry.writes, std::int64_t{entry.unattended}}));
        id = db.lastId();
        locks_[id] = TRY(takeLock(lockPath(id), {}));
        for (std::size_t position = 0; position < steps.size(); ++position)
            TRY(store(db, id, position, *steps[position], false));
        return fitJournalInto(db, capacity_, id);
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
    const std::scoped_lock lock(mutex_);
    Database& db = *TRY(database());
    return db.transaction([&] { return store(db, id, position, written, true); });
}

Result<> Journal::recordNewUid(EntryId id, const std::string& old, const std::string& fresh) {
    const std::scoped_lock lock(mutex_);
    return TRY(database())->run("INSERT OR REPLACE INTO uids VALUES (?, ?, ?)", {old, fresh, id});
}

Result<> Journal::end(EntryId id, JournalEntry::Outcome outcome, const QString& error) {
    const std::scoped_lock lock(mutex_);
    const auto held = locks_.extract(id);
    const std::string message = error.toStdString();
    Database& db = *TRY(database());
    TRY(db.transaction([&]() -> Result<> {
        TRY(db.run("UPDATE plans SET outcome = ?, error = ? WHERE id = ?", {outcomeName(outcome), message, id}));
        return RecordStore(db).dropUnusedBases();
    }));
    return db.run("PRAGMA wal_checkpoint(TRUNCATE)");
}

Result<> Journal::expire(int keepDays) {
    if (keepDays <= 0)
        return {};
    const std::scoped_lock lock(mutex_);
    Database& db = *TRY(database());
    TRY(db.transaction([&] { return dropEntriesBefore(db, now() - kDay * keepDays); }));
    return db.run("PRAGMA wal_checkpoint(TRUNCATE)");
}

Result<std::vector<JournalEntry>> Journal::history() {
    using enum JournalEntry::Outcome;
    const std::scoped_lock lock(mutex_);
    std::vector<JournalEntry> entries;
    const auto read = [&](const Database::Record& row) {
        entries.push_back({.id = row.number(0),
                           .time = row.number(1),
                           .context = row.bytes(2),
                           .server = row.bytes(3),
                           .clusterId = row.bytes(4),
                           .user = row.bytes(5),
                           .title = qs(row.bytes(6)),
                           .outcome = enumNamed(row.bytes(7), outcomeName, {Running, Done, Failed, Cancelled}),
                           .error = qs(row.bytes(8)),
                           .undoes = row.number(9),
                           .finishes = row.number(10),
                           .writes = row.number(11),
                           .unattended = row.number(12) != 0});
    };
    TRY(TRY(database())
            ->run(
                "SELECT id, time, context, server, cluster_uid, user, title, outcome, error, undoes, finishes, writes, unattended FROM plans ORDER BY id DESC",
                {}, read));
    linkEntries(entries);
    for (JournalEntry& entry : entries) {
        if (entry.outcome == Running && takeLock(lockPath(entry.id), {}))
            entry.outcome = Interrupted;
    }
    return entries;
}

Result<JournalEntry> Journal::entry(EntryId id) {
    auto entries = TRY(history());
    const auto found = std::ranges::find(entries, id, &JournalEntry::id);
    if (found == entries.end())
        return fail(ErrorKind::NotFound, Tr::tr("The journal has no entry %1."), id);
    return std::move(*found);
}

Result<std::vector<RecordedStep>> Journal::steps(EntryId id) {
    struct StoredStep {
        std::string form;
        RecordStore::Packed open;
        RecordStore::Packed sealed;
        std::string state;
    };
    std::vector<StoredStep> rows;
    UidMap uids;
    std::unique_lock lock(mutex_);
    Database& db = *TRY(database());
    TRY(db.run(
        "SELECT form, record, base, sealed, sealed_base, state FROM steps JOIN states USING (plan, position) "
        "WHERE plan = ? ORDER BY position",
        {id}, [&](const auto& row) {
            rows.push_back(
                {row.bytes(0), {row.bytes(1), row.number(2)}, {row.bytes(3), row.number(4)}, row.bytes(5)});
        }));
    TRY(db.run("SELECT old, new FROM uids WHERE plan >= ?", {id},
               [&](const auto& row) { uids.add(row.bytes(0), row.bytes(1)); }));
    lock.unlock();
    const bool anySealed = std::ranges::find(rows, form::kSealed, &StoredStep::form) != rows.end();
    const Result<Sealer> key = anySealed ? sealer() : cancelled();
    lock.lock();

    std::vector<RecordedStep> steps;
    for (const StoredStep& row : rows) {
        Result<std::string> opened = cancelled();
        if (row.form == form::kSealed)
            opened = key.and_then([&](const Sealer& each) { return RecordStore(db, &each).unpack(row.sealed); });
        const Json record = TRY(about(say(Tr::tr("Journal entry %1"), id),
                                      (opened ? opened : RecordStore(db).unpack(row.open)).and_then(parseJson)));
        RecordedStep& recorded = steps.emplace_back(stepFromRecord(record));
        recorded.step = uids.applyTo(std::move(recorded.step));
        recorded.step.cause = uids.latest(recorded.step.cause);
        recorded.state =
            enumNamed(row.state, stepStateName,
                      {StepState::NotWritten, StepState::Unknown, StepState::Written, StepState::Failed});
        if (row.form != form::kPlain && !opened)
            recorded.values =
                flagAt(record, {"withheld"}) ? RecordedStep::Values::Withheld : RecordedStep::Values::Absent;
        if (row.form == form::kSealed && !opened)
            recorded.sealProblem = opened.error().message;
    }
    return steps;
}

} // namespace mainstay
