#pragma once

#include "core/actions/reconcile.h"
#include "core/base/concurrency.h"

namespace mainstay {

struct KeepOptions {
    enum class Mode { Notify, Repair };

    Mode mode = Mode::Notify;
    Source source{};
    /// The source's files, if they have been read already, as standard input must be.
    std::optional<SourceFiles> files{};
    /// What was reviewed. If set, any other desired state waits for a review; if not, the source is followed.
    std::shared_ptr<const DesiredState> reviewed{};
    ReconcileOptions reconcile{};

    /// Hold a finalizer on the owner, and release its members when it is deleted.
    bool releaseOnDelete = false;
    /// The id of the cluster that a repair was approved for. No other is written.
    std::string approvedFor{};
    /// How long a source that is followed must stand unchanged before what it lacks is removed.
    Milliseconds removalDelay = std::chrono::minutes(1);
};

} // namespace mainstay
