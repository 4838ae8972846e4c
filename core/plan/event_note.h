#pragma once

#include "core/document/kind.h"

namespace mainstay {

/// What a Kubernetes Event is to say. Events are read by other tools, so they are not translated.
struct EventNote {
    ObjectRef ref;
    std::string uid;
    std::string reason;
    std::string message;
};

class EventRecorder {
public:
    EventRecorder() = default;
    virtual ~EventRecorder() = default;
    Q_DISABLE_COPY_MOVE(EventRecorder)

    /// It cannot fail: an Event that is lost must never undo or stop what it describes.
    virtual void record(const EventNote& note) = 0;
};

} // namespace mainstay
