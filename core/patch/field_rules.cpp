#include "core/patch/field_rules.h"

#include "core/document/object.h"

namespace mainstay {
namespace {

bool isWithin(const FieldPath& path, Keys place) {
    return FieldPath(place).covers(path);
}

std::optional<std::string> webhookController(const Json& live, const Change& change, const std::string& manager) {
    if (!isWithin(change.path, {"webhooks"}) || change.path.size() < 3)
        return std::nullopt;
    const Json* webhook = change.path.first(2).find(live);
    const std::string& field = change.path.segments()[2].text;
    if (!webhook)
        return std::nullopt;
    // istiod closes its webhook once it is ready to serve it, in the same write that adds the CA bundle.
    const bool patchedByIstiod = manager == "pilot-discovery" ||
                                 (manager.empty() && !textAt(*webhook, {"clientConfig", "caBundle"}).empty() &&
                                  !labelOf(live, "istio.io/rev").empty());
    if (field == "failurePolicy" && textAt(*webhook, {field}) == "Fail" && patchedByIstiod)
        return "istiod";
    // istioctl switches the revision's injector off in favour of the tag's. Restoring it would run two.
    if (isOneOf(field, {"namespaceSelector", "objectSelector"}) &&
        textAt(*webhook, {field, "matchLabels", "istio.io/deactivated"}) == "never-match")
        return "istioctl";
    return std::nullopt;
}

const std::map<std::string, FieldPaths>& immutableFields() {
    static const auto kFields = [] {
        const std::map<std::string, Strings> texts{
            {"Deployment", {"spec.selector"}},
            {"ReplicaSet", {"spec.selector"}},
            {"DaemonSet", {"spec.selector"}},
            {"StatefulSet",
             {"spec.selector", "spec.serviceName", "spec.volumeClaimTemplates", "spec.podManagementPolicy"}},
            {"Job",
             {"spec.selector", "spec.completionMode", "spec.podFailurePolicy", "spec.template.spec.containers",
              "spec.template.spec.initContainers", "spec.template.spec.volumes",
              "spec.template.spec.restartPolicy"}},
            {"Service", {"spec.clusterIP"}},
            {"Secret", {"type"}},
            {"RoleBinding", {"roleRef"}},
            {"ClusterRoleBinding", {"roleRef"}},
            {"PersistentVolumeClaim",
             {"spec.storageClassName", "spec.accessModes", "spec.volumeMode", "spec.selector"}},
            {"StorageClass", {"provisioner", "parameters", "reclaimPolicy", "volumeBindingMode"}},
            {"PriorityClass", {"value", "preemptionPolicy"}},
            {"RuntimeClass", {"handler"}},
            {"IngressClass", {"spec.controller"}},
            {"EndpointSlice", {"addressType"}},
            {"CustomResourceDefinition", {"spec.group", "spec.scope", "spec.names.plural", "spec.names.kind"}},
        };
        std::map<std::string, FieldPaths> fields;
        for (const auto& [kind, paths] : texts)
            fields[kind] = parseFieldPaths(paths).value();
        return fields;
    }();
    return kFields;
}

} // namespace

std::optional<std::string> rightfulController(const Json& live, const Change& change, const Changes& earlier,
                                              const std::optional<FieldManager>& manager,
                                              const AutoscalerLookup& autoscaler) {
    const FieldPath& path = change.path;
    const std::string writer = manager ? manager->name() : "";
    if (path.size() == 2 && isWithin(path, {"spec", "replicas"})) {
        // An autoscaler leaves a workload at zero alone, so there it is no excuse.
        if (auto name = autoscaler && change.live && *change.live != 0 ? autoscaler() : std::nullopt)
            return name;
        if (manager && manager->subresource() == "scale" && manager->isControlPlane())
            return writer;
    }
    if (auto controller = webhookController(live, change, writer))
        return controller;
    const auto endsAggregation = [](const Change& each) {
        return each.chosen && !each.desired && each.path.size() <= 2 && isWithin(each.path, {"aggregationRule"});
    };
    if (isWithin(path, {"rules"}) && live.contains("aggregationRule") &&
        std::ranges::none_of(earlier, endsAggregation))
        return "clusterrole-aggregation-controller";
    if (change.desired && !scalarText(*change.desired).empty())
        return std::nullopt;

    if (path.last().text == "caBundle" && change.live && (!change.original || scalarText(*change.original).empty()))
        return writer == "pilot-discovery" ? "istiod" : writer;
    if (change.type != ChangeClass::Extra)
        return std::nullopt;
    // Removing these is an ownership change, with guards of its own.
    const bool bookkeeping =
        isWithin(path, {"metadata", "finalizers"}) || isWithin(path, {"metadata", "ownerReferences"}) ||
        (isWithin(path, {"metadata"}) && (path.last().text.starts_with("mainstay.internal/") ||
                                          path.last().text.ends_with("/owning-resource-not-pruned")));
    if (bookkeeping || (manager && manager->isControlPlane()))
        return writer;
    return std::nullopt;
}

bool isImmutableField(const Json& live, const Schema& schema, const FieldPath& path) {
    if (!schema.isBuiltin()) {
        for (std::size_t depth = 1; depth <= path.size(); ++depth) {
            if (schema.below(path.first(depth)).isImmutable() && path.first(depth).find(live))
                return true;
        }
        return false;
    }
    if (flagAt(live, {"immutable"}) && isOneOf(path.segments().front().text, {"data", "binaryData", "immutable"}))
        return true;
    const auto fields = immutableFields().find(textAt(live, {"kind"}));
    return fields != immutableFields().end() && anyCovers(fields->second, path);
}

} // namespace mainstay
