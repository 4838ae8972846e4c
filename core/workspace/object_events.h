#pragma once

#include "core/client/cluster.h"

namespace mainstay {

struct ObjectEvent {
    UnixTime time = 0;
    bool isWarning = false;
    std::string reason;
    std::string message;
    std::string source;
    std::int64_t count = 1;
};
Query eventsOf(const Metadata& object);
/// Newest first.
Result<std::vector<ObjectEvent>> readEvents(Cluster& cluster, const Metadata& object, const Stop& stop);

} // namespace mainstay
