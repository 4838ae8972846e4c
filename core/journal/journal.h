#pragma once

#include "core/base/limits.h"
#include "core/journal/database.h"
#include "core/journal/journal_record.h"
#include "core/journal/sealer.h"

#include <QLockFile>

#include <mutex>

namespace mainstay {

using EntryId = std::int64_t;

struct JournalEntry {
    /// "Interrupted" is an entry still marked as running whose program has gone.
    enum class Outcome { Running, Interrupted, Done, Failed, Cancelled };

    EntryId id = 0;
    UnixTime time = 0;
    std::string context;
    std::string server;
    std::string clusterId;
    std::string user;
    QString title;
    Outcome outcome = Outcome::Running;
    QString error{};
    EntryId undoes = 0;
    EntryId finishes = 0;
    EntryId undoneBy = 0;
    EntryId finishedBy = 0;
    std::int64_t writes = 0;
    /// A loop wrote it.
    bool unattended = false;
    /// The entry that it finishes, directly or not, or else itself. Together they are one change.
    EntryId begunIn = 0;
    /// It is an undo, or finishes one.
    bool takesBack = false;

    [[nodiscard]] bool canBeFinished() const {
        return outcome != Outcome::Done && outcome != Outcome::Running && undoneBy == 0 && finishedBy == 0;
    }
};
std::string_view outcomeName(JournalEntry::Outcome outcome);
/// Also says whether it has been undone or finished since.
QString outcomeLabel(const JournalEntry& entry);

/// Every Plan that was written, in SQLite, private to the user. Any number of threads and programs may use it.
/// The file is opened on first use.
class Journal {
public:
    /// Without a KeyStore, Secrets' values are not stored.
    Journal(QString folder, std::shared_ptr<KeyStore> keys, std::size_t capacity = limits::kJournalBytes)
        : folder_(std::move(folder)), keys_(std::move(keys)), capacity_(capacity) {}

    /// Asks the keychain, and fails, saying why, if Secrets' values cannot be stored. They are only once it has
    /// answered.
    Result<> canSeal();

    /// Stores all the steps at once, and returns when they are safe on disk. It also drops the entries that have
    /// expired, and the oldest while there is no room.
    Result<EntryId> begin(const JournalEntry& entry, const std::vector<const Step*>& steps, int keepDays);
    Result<> mark(EntryId id, std::size_t position, StepState state);
    /// Marks a step written, with the object as the server held it before and after.
    Result<> markWritten(EntryId id, std::size_t position, const Step& step, const JsonPtr& before,
                         const JsonPtr& stored);
    Result<> recordNewUid(EntryId id, const std::string& old, const std::string& fresh);
    Result<> end(EntryId id, JournalEntry::Outcome outcome, const QString& error);

    /// Drops the entries that are older than `keepDays`, unless that is 0.
    Result<> expire(int keepDays);

    /// Newest first.
    Result<std::vector<JournalEntry>> history();
    Result<JournalEntry> entry(EntryId id);
    /// With uids brought up to date.
    Result<std::vector<RecordedStep>> steps(EntryId id);

private:
    Result<Database*> database();
    Result<Sealer> sealer();
    Result<> store(Database& db, EntryId id, std::size_t position, const Step& step, bool written);
    [[nodiscard]] QString lockPath(EntryId id) const;

    QString folder_;
    std::shared_ptr<KeyStore> keys_;
    std::size_t capacity_;
    /// Held while the keychain is asked.
    std::mutex keyMutex_;
    std::mutex mutex_;
    std::optional<Sealer> sealer_;
    std::optional<Database> database_;
    /// Held while an entry runs, so that another program can tell running from interrupted.
    std::map<EntryId, std::unique_ptr<QLockFile>> locks_;
};

} // namespace mainstay
