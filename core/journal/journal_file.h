#pragma once

#include "core/journal/database.h"

#include <QLockFile>

namespace mainstay {

constexpr int kJournalVersion = 2;

/// The `form` of a row of `steps`. docs/formats.md describes each.
namespace form {
constexpr std::string_view kPlain = "plain";
constexpr std::string_view kSealed = "sealed";
constexpr std::string_view kOmitted = "omitted";
} // namespace form

/// Creates the journal, or brings an older one up to date.
Result<Database> openJournalFile(const QString& folder);
/// Waits for a lock that only its holder's death makes stale.
Result<std::unique_ptr<QLockFile>> takeLock(const QString& path, std::chrono::seconds patience);

/// Drops the entries from before this time.
Result<> dropEntriesBefore(Database& database, std::int64_t time);
/// Drops the oldest entries, a loop's first, until the rest fits. It fails if entry `kept` alone does not.
Result<> fitJournalInto(Database& database, std::size_t bytes, std::int64_t kept);

} // namespace mainstay
