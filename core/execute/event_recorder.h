#pragma once

#include "core/client/api_cluster.h"
#include "core/plan/event_note.h"

#include <set>

namespace mainstay {

/// Decides what an Event becomes, as client-go does: a new one, a higher count on an old one, or nothing.
class EventCorrelator {
public:
    struct Decision {
        std::string name;
        std::string message;
        /// 1 for a new Event.
        int count = 1;
    };

    /// Nothing if the object has had too many Events lately.
    std::optional<Decision> correlate(const EventNote& note, std::chrono::system_clock::time_point time);

private:
    using TimePoint = std::chrono::system_clock::time_point;
    struct Similar {
        std::set<std::string> messages;
        TimePoint last;
    };
    struct History {
        double tokens = 0;
        TimePoint last;
        std::map<std::string, Similar> byReason{};
        std::map<std::string, Decision> sent{};
    };

    std::map<std::string, History> byObject_;
};

/// Sends Events in the background.
class ServerEventRecorder : public EventRecorder {
public:
    explicit ServerEventRecorder(ApiCluster& cluster) : cluster_(cluster) {}

    void record(const EventNote& note) override;
    /// Waits a little for those still under way, as a program must before it ends.
    void flush();

private:
    struct Pending {
        std::mutex mutex;
        std::condition_variable drained;
        int count = 0;
    };

    ApiCluster& cluster_;
    std::mutex mutex_;
    EventCorrelator correlator_;
    std::shared_ptr<Pending> pending_ = std::make_shared<Pending>();
};

} // namespace mainstay
