#include "core/diagnose/containers.h"

#include "core/scheduling/placement.h"

namespace mainstay {
namespace {

void addStatus(ContainerInfo& container, const Json& status) {
    const Json& state = at(status, {"state"});
    const bool isWell = flagAt(status, {"ready"}) || at(state, {"terminated", "exitCode"}) == 0;
    if (container.pods == container.ready && (container.pods == 0 || !isWell)) {
        const Json& current = state.empty() ? state : state.front();
        container.state = state.contains("running") ? "Running" : textAt(current, {"reason"});
        container.message = textAt(current, {"message"});
    }
    ++container.pods;
    container.ready += isWell ? 1 : 0;
    container.restarts += integerAt(status, {"restartCount"});
    if (const Json& end = at(status, {"lastState", "terminated"});
        end.is_object() && textAt(end, {"finishedAt"}) >= textAt(container.lastEnd, {"finishedAt"}))
        container.lastEnd = end;
}

} // namespace

std::vector<ContainerInfo> containersOf(const Json& object, const std::vector<JsonPtr>& pods) {
    std::vector<ContainerInfo> containers;
    const auto addSpec = [&](const Json* spec, const char* list) {
        for (const Json& each : spec ? listAt(*spec, {list}) : Json::array_t()) {
            if (!contains(containers, textAt(each, {"name"}), &ContainerInfo::name))
                containers.push_back(
                    {textAt(each, {"name"}), textAt(each, {"image"}), list == std::string_view("initContainers")});
        }
    };
    for (const auto& [specs, statuses] :
         {std::pair{"initContainers", "initContainerStatuses"}, {"containers", "containerStatuses"}}) {
        addSpec(podSpecOf(object), specs);
        for (const JsonPtr& pod : pods) {
            addSpec(member(pod.get(), "spec"), specs);
            for (const Json& status : listAt(*pod, {"status", statuses})) {
                if (const auto known =
                        std::ranges::find(containers, textAt(status, {"name"}), &ContainerInfo::name);
                    known != containers.end())
                    addStatus(*known, status);
            }
        }
    }
    return containers;
}

} // namespace mainstay
