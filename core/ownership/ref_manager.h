#pragma once

#include "core/document/selector.h"
#include "core/ownership/owner.h"
#include "core/plan/event_note.h"

namespace mainstay {

/// Carries out a ref manager's decisions. Mainstay's own turns them into the steps of a Plan.
class PatchControl {
public:
    PatchControl() = default;
    virtual ~PatchControl() = default;
    Q_DISABLE_COPY_MOVE(PatchControl)

    virtual Result<> adopt(const MetadataPtr& object) = 0;
    virtual Result<> release(const MetadataPtr& object) = 0;
};

struct ClaimDecision {
    enum class Outcome { Keep, Adopt, Release, Skip };

    MetadataPtr object;
    Outcome outcome = Outcome::Skip;
    QString why;
};

/// Kubernetes' claim rules, for a controller and children of any kind: adopt the matching orphans, release what it
/// controls but no longer matches, and leave other controllers' objects alone.
class ControllerRefManager {
public:
    /// Reads the controller from the server, past any cache. Null if it is gone.
    using Reread = std::function<Result<MetadataPtr>()>;

    ControllerRefManager(MetadataPtr controller, Selector selector, Reread reread, PatchControl& patches,
                         EventRecorder& events)
        : controller_(std::move(controller)), selector_(std::move(selector)), reread_(std::move(reread)),
          patches_(patches), events_(events) {}

    [[nodiscard]] ClaimDecision decide(const MetadataPtr& object) const;
    /// One pass. Before its first adoption it reads the controller again, since a reference to one that is gone
    /// would have the child deleted.
    Result<std::vector<ClaimDecision>> claim(const MetadataList& objects);

private:
    [[nodiscard]] Result<> confirmController() const;

    MetadataPtr controller_;
    Selector selector_;
    Reread reread_;
    PatchControl& patches_;
    EventRecorder& events_;
};

} // namespace mainstay
