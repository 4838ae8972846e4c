#include "core/ownership/owner.h"

#include "core/document/tool_facts.h"

namespace mainstay {

Owner Owner::byReference(const ObjectRef& ref) {
    return {Via::OwnerReference, ref.kind->apiVersion(), ref.kind->name, ref.ns, ref.name};
}

std::string Owner::id() const {
    return join({std::string(viaName(via)), std::string(groupOf(apiVersion)), kind, ns, name, revision}, "/");
}

QString Owner::label() const {
    const QString named = oneLine(qs(kind + " " + (ns.empty() ? name : ns + "/" + name)), 400);
    return isOneOf(revision, {"", "default"}) ? named
                                              : say(Tr::tr("%1 (revision %2)"), named, oneLine(qs(revision)));
}

bool isDefaultAccount(const ObjectRef& ref) {
    return ref.kind->is("", "ServiceAccount") && ref.name == "default";
}

bool isRemadeByController(const Metadata& object) {
    constexpr std::string_view kEndpointsTrigger = "endpoints.kubernetes.io/last-change-trigger-time";
    const Kind& kind = *object.kind;
    if (kind.is("", "Endpoints"))
        return object.labels.find("endpoints.kubernetes.io/managed-by") ||
               object.annotations.find(kEndpointsTrigger);
    if (isDefaultAccount(object.ref()) ||
        (kind.is("", "ConfigMap") && contains(toolFacts().remadeMaps, object.name)))
        return true;
    const OwnerReference* controller = object.controller();
    if (!controller || !isOneOf(groupOf(controller->apiVersion), {"", "apps", "batch"}))
        return false;

    return isOneOf(controller->kind + ">" + kind.name,
                   {"Deployment>ReplicaSet", "ReplicaSet>Pod", "ReplicationController>Pod", "StatefulSet>Pod",
                    "StatefulSet>ControllerRevision", "DaemonSet>Pod", "DaemonSet>ControllerRevision",
                    "CronJob>Job", "Job>Pod", "Service>EndpointSlice", "Endpoints>EndpointSlice", "Node>Pod"});
}

} // namespace mainstay
