#include "core/patch/field_rules.h"

#include "core/document/metadata.h"
#include "core/document/object.h"

namespace mainstay {
namespace {

bool isWithin(const FieldPath& path, Keys place) {
    return FieldPath(place).covers(path);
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
    std::string writer = manager ? manager->name() : "";
    if (path.size() == 2 && isWithin(path, {"spec", "replicas"})) {
        // A HorizontalPodAutoscaler leaves a workload at zero alone, so there it is no excuse.
        const bool isStopped = !change.live || *change.live == 0;
        if (auto name = autoscaler ? autoscaler() : std::nullopt;
            name && (!isStopped || (!name->starts_with("HorizontalPodAutoscaler ") && !isPersonsManager(writer))))
            return name;
        if (manager && manager->subresource() == "scale" && manager->isControlPlane())
            return writer;
    }
    for (const FieldRule& rule : toolFieldRules()) {
        if (auto controller = rule(live, change, writer))
            return controller;
    }
    const auto endsAggregation = [](const Change& each) {
        return each.chosen && !each.desired && each.path.size() <= 2 && isWithin(each.path, {"aggregationRule"});
    };
    if (isWithin(path, {"rules"}) && live.contains("aggregationRule") &&
        std::ranges::none_of(earlier, endsAggregation))
        return "clusterrole-aggregation-controller";
    // Some charts hold a line feed until the certificate is injected.
    const auto isBlank = [](const JsonPtr& value) { return !value || isOneOf(scalarText(*value), {"", "Cg=="}); };
    if (path.last().text == "caBundle" && change.live && isBlank(change.desired) && isBlank(change.original))
        return writer;
    if (change.type != ChangeClass::Extra)
        return std::nullopt;
    // Removing these is an ownership change, with guards of its own.
    const bool bookkeeping = isWithin(path, {"metadata", "finalizers"}) ||
                             isWithin(path, {"metadata", "ownerReferences"}) ||
                             (isWithin(path, {"metadata"}) && path.last().text.starts_with("mainstay.internal/"));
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
