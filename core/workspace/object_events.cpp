#include "core/workspace/object_events.h"

namespace mainstay {

Query eventsOf(const Metadata& object) {
    return {.kind = assumedKind("v1", "Event", true),
            .ns = object.ns.empty() ? "default" : object.ns,
            .fields = "involvedObject.uid=" + object.uid};
}

Result<std::vector<ObjectEvent>> readEvents(Cluster& cluster, const Metadata& object, const Stop& stop) {
    Query query = eventsOf(object);
    query.detail = Detail::Whole;
    std::vector<ObjectEvent> events;
    for (const MetadataPtr& each : TRY(cluster.list(query, stop))) {
        const Json& event = *each->object;
        const auto& component = textAt(event, {"source", "component"});
        events.push_back({std::max({each->created, parseTime(textAt(event, {"lastTimestamp"})),
                                    parseTime(textAt(event, {"series", "lastObservedTime"}))}),
                          textAt(event, {"type"}) == "Warning", textAt(event, {"reason"}),
                          textAt(event, {"message"}),
                          component.empty() ? textAt(event, {"reportingComponent"}) : component,
                          integerAt(event, {"count"}, 1)});
    }
    std::ranges::stable_sort(events, std::greater(), &ObjectEvent::time);
    return events;
}

} // namespace mainstay
