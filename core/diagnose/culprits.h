#pragma once

#include "core/diagnose/inquiry.h"
#include "core/patch/change.h"

namespace mainstay {

/// The changes that would explain a cause, or else those that might; nothing if there are none. In each, `desired`
/// is the value from before, and `live` the one that has come.
std::optional<Culprit> culpritAmong(const Cause& cause, const Changes& changes);

/// Looks in the earlier revisions of the workload. `witness` is the Pod or the maker of Pods that shows the cause.
void tieToRevision(Inquiry& inquiry, Cause& cause, NodeIndex witness);
/// Looks for a hand edit of the cause's object, and then at its clues.
void tieToManagers(Inquiry& inquiry, Cause& cause);

/// How long after a change a failure is still put down to it.
constexpr UnixTime kAftermath = 900;
/// An edit that had long done no harm is not what has brought a cause.
bool isTimely(const Cause& cause, const Culprit& edit);

/// Who last set a field, and when.
std::optional<std::pair<std::string, UnixTime>> lastSetter(const Json& object, const FieldPath& path);

} // namespace mainstay
