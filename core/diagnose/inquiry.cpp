#include "core/diagnose/inquiry.h"

#include "core/diagnose/diagnosis.h"
#include "core/document/object.h"
#include "core/ownership/controllers.h"

namespace mainstay {

std::optional<ObjectEvent> Inquiry::warning(const Json& object,
                                            const std::function<bool(const ObjectEvent&)>& test) {
    const std::string ns = namespaceOf(object).empty() ? "default" : namespaceOf(object);
    const auto [known, isNew] = warnings_.try_emplace(ns);
    const Query query{
        .kind = evidence.kind("", "Event"), .ns = ns, .fields = "type=Warning", .detail = Detail::Whole};
    for (const MetadataPtr& each : isNew ? evidence.list(query).value_or(MetadataList()) : MetadataList()) {
        const ObjectEvent event = ObjectEvent::of(*each);
        known->second.emplace(event.uid, event);
    }
    std::optional<ObjectEvent> newest;
    for (auto [each, end] = known->second.equal_range(uidOf(object)); each != end; ++each) {
        if (test(each->second) && (!newest || each->second.time >= newest->time))
            newest = each->second;
    }
    return newest;
}

NodeIndex Inquiry::workloadOf(NodeIndex index) const {
    for (const auto& [group, kind] : {std::pair{"", "Pod"}, {"apps", "ReplicaSet"}}) {
        const Node& node = graph[index];
        const OwnerReference* controller = node.object->kind->is(group, kind) ? node.object->controller() : nullptr;
        const auto owner = std::ranges::find_if(node.owners, [&](const Edge& each) {
            const Node& above = graph[each.node];
            return controller && above.isPresent() && above.object->uid == controller->uid &&
                   !above.object->kind->is("", "Node");
        });
        index = owner == node.owners.end() ? index : owner->node;
    }
    return index;
}

const std::vector<NodeIndex>& Inquiry::controllers(const Kind& kind) {
    const auto [known, isNew] = controllers_.try_emplace(kind.qualifiedResource());
    if (!isNew)
        return known->second;
    if (auto found = controllersOf(evidence.cluster(), graph, kind, evidence.stop()))
        known->second = std::move(*found);
    else
        evidence.noteGap({"roles.rbac.authorization.k8s.io", found.error()});
    return known->second;
}

const Causes& Inquiry::troubleOf(const ObjectRef& workload) {
    const auto [known, isNew] = troubles_.try_emplace(workload.key());
    if (isNew)
        known->second = diagnoseWorkload(evidence, workload);
    return known->second;
}

FieldPath fieldAt(std::string_view text) {
    return FieldPath::parse(text).value();
}

} // namespace mainstay
