#pragma once

#include <cstddef>

/// Input past these limits is refused. docs/safety.md lists them for users.
namespace mainstay::limits {

constexpr std::size_t kMiB = std::size_t{1024} * 1024;

constexpr std::size_t kManifestBytes = 128 * kMiB;
constexpr std::size_t kSnapshotBytes = 1024 * kMiB;
constexpr std::size_t kConfigBytes = 16 * kMiB;
constexpr std::size_t kResponseBytes = 1024 * kMiB;
constexpr std::size_t kFrameBytes = 32 * kMiB;
constexpr std::size_t kReleaseBytes = 64 * kMiB;
constexpr std::size_t kRuleFileBytes = kMiB;
constexpr std::size_t kPluginOutputBytes = kMiB;
constexpr std::size_t kAliasBytes = 64 * kMiB;
constexpr std::size_t kJournalBytes = 512 * kMiB;
constexpr std::size_t kLogLineBytes = kMiB / 16;
constexpr std::size_t kLogBytes = 256 * kMiB;
constexpr std::size_t kLogPods = 200;
constexpr std::size_t kNesting = 256;
constexpr std::size_t kPatchOperations = 10000;

} // namespace mainstay::limits
