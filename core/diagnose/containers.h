#pragma once

#include "core/base/text.h"
#include "core/document/json.h"

namespace mainstay {

/// One container of a Pod, or of a workload's template and its Pods.
struct ContainerInfo {
    std::string name;
    std::string image;
    bool isInit = false;
    /// In how many of the Pods it has a status, and is ready or done.
    int pods = 0;
    int ready = 0;
    std::int64_t restarts = 0;
    /// Of one that is not ready, if there is any: "Running", or the reason why it waits or has ended.
    std::string state{};
    std::string message{};
    /// The latest end of an earlier run; null if there was none.
    Json lastEnd{};
};

/// Those of its spec, and those that only its Pods have, such as injected ones. A Pod is its own only Pod.
std::vector<ContainerInfo> containersOf(const Json& object, const std::vector<JsonPtr>& pods);

} // namespace mainstay
