#include "core/diagnose/events.h"

namespace mainstay {

ObjectEvent ObjectEvent::of(const Metadata& wholeEvent) {
    const Json& event = *wholeEvent.object;
    const Json& about = at(event, {"involvedObject"});
    const std::string& ns = textAt(about, {"namespace"});
    // "spec.containers{app}"
    const std::string& place = textAt(about, {"fieldPath"});
    const auto open = place.find('{');
    const std::string& component = textAt(event, {"source", "component"});
    const UnixTime last =
        std::max({parseTime(textAt(event, {"lastTimestamp"})), parseTime(textAt(event, {"eventTime"})),
                  parseTime(textAt(event, {"series", "lastObservedTime"}))});
    return {.object = {assumedKind(textAt(about, {"apiVersion"}), textAt(about, {"kind"}), !ns.empty()), ns,
                       textAt(about, {"name"})},
            .uid = textAt(about, {"uid"}),
            .container = open == std::string::npos ? "" : place.substr(open + 1, place.size() - open - 2),
            .time = last == 0 ? wholeEvent.created : last,
            .isWarning = textAt(event, {"type"}) == "Warning",
            .reason = textAt(event, {"reason"}),
            .message = textAt(event, {"message"}),
            .source = component.empty() ? textAt(event, {"reportingComponent"}) : component,
            .count =
                std::max<std::int64_t>({1, integerAt(event, {"count"}), integerAt(event, {"series", "count"})})};
}

EventScope::EventScope(const Graph& graph, NodeIndex top) {
    constexpr std::size_t kMostNamespaces = 20;
    std::set<std::string> namespaces;
    for (const NodeIndex index : graph.subtree(top)) {
        const Metadata& object = *graph[index].object;
        if (!graph[index].isPresent())
            continue;
        // A kubelet gives its Node's name for the uid.
        uids_.insert({object.uid, object.kind->is("", "Node") ? object.name : object.uid});
        namespaces.insert(object.ns.empty() ? "default" : object.ns);
        if (isOneOf(object.kind->group, {"apps", "batch"}) &&
            isOneOf(object.kind->name, {"ReplicaSet", "StatefulSet", "DaemonSet", "Job"}))
            makers_.emplace(object.ns, object.name);
    }
    const std::string fields = uids_.size() == 1 && makers_.empty() ? "involvedObject.uid=" + *uids_.begin() : "";
    uids_.erase("");
    if (namespaces.size() > kMostNamespaces)
        namespaces = {""};
    for (const std::string& ns : namespaces)
        queries_.push_back(
            {.kind = assumedKind("v1", "Event", true), .ns = ns, .fields = fields, .detail = Detail::Whole});
}

/// What ended a Pod is told by Events that outlive it.
bool EventScope::isOfFormerPod(const ObjectRef& object) const {
    return object.kind->name == "Pod" &&
           makers_.contains({object.ns, object.name.substr(0, object.name.rfind('-'))});
}

std::vector<ObjectEvent> EventScope::select(const MetadataList& wholeEvents) const {
    std::vector<ObjectEvent> events;
    for (const MetadataPtr& each : wholeEvents) {
        if (ObjectEvent event = ObjectEvent::of(*each); uids_.contains(event.uid) || isOfFormerPod(event.object))
            events.push_back(std::move(event));
    }
    std::ranges::stable_sort(events, std::greater(),
                             [](const ObjectEvent& each) { return std::pair(each.isWarning, each.time); });
    return events;
}

} // namespace mainstay
