#include "core/patch/defaults.h"

namespace mainstay {
namespace {

const Json& fixedDefaults() {
    static const Json kDefaults = parseJson(R"({
"Container": {"terminationMessagePath": "/dev/termination-log", "terminationMessagePolicy": "File"},
"PodSpec": {"dnsPolicy": "ClusterFirst", "restartPolicy": "Always", "schedulerName": "default-scheduler",
            "terminationGracePeriodSeconds": 30, "enableServiceLinks": true},
"Probe": {"timeoutSeconds": 1, "periodSeconds": 10, "successThreshold": 1, "failureThreshold": 3},
"HTTPGetAction": {"path": "/", "scheme": "HTTP"},
"ObjectFieldSelector": {"apiVersion": "v1"},
"ResourceFieldSelector": {"divisor": "0"},
"Toleration": {"operator": "Equal"},
"ConfigMapVolumeSource": {"defaultMode": 420},
"SecretVolumeSource": {"defaultMode": 420},
"DownwardAPIVolumeSource": {"defaultMode": 420},
"ProjectedVolumeSource": {"defaultMode": 420},
"ServiceAccountTokenProjection": {"expirationSeconds": 3600},
"DeploymentSpec": {"replicas": 1, "revisionHistoryLimit": 10, "progressDeadlineSeconds": 600},
"DeploymentStrategy": {"type": "RollingUpdate"},
"RollingUpdateDeployment": {"maxSurge": "25%", "maxUnavailable": "25%"},
"ReplicaSetSpec": {"replicas": 1},
"DaemonSetSpec": {"revisionHistoryLimit": 10},
"DaemonSetUpdateStrategy": {"type": "RollingUpdate"},
"RollingUpdateDaemonSet": {"maxSurge": 0, "maxUnavailable": 1},
"StatefulSetSpec": {"replicas": 1, "revisionHistoryLimit": 10, "podManagementPolicy": "OrderedReady"},
"StatefulSetUpdateStrategy": {"type": "RollingUpdate"},
"RollingUpdateStatefulSetStrategy": {"partition": 0, "maxUnavailable": 1},
"StatefulSetPersistentVolumeClaimRetentionPolicy": {"whenDeleted": "Retain", "whenScaled": "Retain"},
"PersistentVolumeClaim": {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "status": {"phase": "Pending"}},
"PersistentVolumeClaimSpec": {"volumeMode": "Filesystem"},
"PersistentVolumeSpec": {"volumeMode": "Filesystem", "persistentVolumeReclaimPolicy": "Retain"},
"JobSpec": {"backoffLimit": 6, "completionMode": "NonIndexed", "completions": 1, "parallelism": 1, "suspend": false,
            "manualSelector": false, "podReplacementPolicy": "TerminatingOrFailed"},
"CronJobSpec": {"concurrencyPolicy": "Allow", "failedJobsHistoryLimit": 1, "successfulJobsHistoryLimit": 3,
                "suspend": false},
"ServiceSpec": {"type": "ClusterIP", "sessionAffinity": "None", "externalTrafficPolicy": "Cluster",
                "internalTrafficPolicy": "Cluster", "allocateLoadBalancerNodePorts": true},
"ClientIPConfig": {"timeoutSeconds": 10800},
"EndpointPort": {"protocol": "TCP"},
"NetworkPolicyPort": {"protocol": "TCP"},
"Secret": {"type": "Opaque"},
"NamespaceSpec": {"finalizers": ["kubernetes"]},
"RoleRef": {"apiGroup": "rbac.authorization.k8s.io"},
"HorizontalPodAutoscalerSpec": {"minReplicas": 1, "metrics": [{"type": "Resource",
    "resource": {"name": "cpu", "target": {"type": "Utilization", "averageUtilization": 80}}}]},
"HPAScalingRules": {"selectPolicy": "Max"},
"MutatingWebhook": {"failurePolicy": "Fail", "matchPolicy": "Equivalent", "timeoutSeconds": 10,
                    "namespaceSelector": {}, "objectSelector": {}, "reinvocationPolicy": "Never"},
"ValidatingWebhook": {"failurePolicy": "Fail", "matchPolicy": "Equivalent", "timeoutSeconds": 10,
                      "namespaceSelector": {}, "objectSelector": {}},
"MatchResources": {"matchPolicy": "Equivalent", "namespaceSelector": {}, "objectSelector": {}},
"ValidatingAdmissionPolicySpec": {"failurePolicy": "Fail"},
"RuleWithOperations": {"scope": "*"},
"NamedRuleWithOperations": {"scope": "*"},
"ServiceReference": {"port": 443},
"CustomResourceConversion": {"strategy": "None"},
"StorageClass": {"reclaimPolicy": "Delete", "volumeBindingMode": "Immediate"},
"PriorityClass": {"preemptionPolicy": "PreemptLowerPriority"}
})")
                                      .value();
    return kDefaults;
}

std::string defaultPullPolicy(std::string_view image) {
    const auto name = image.substr(0, image.find('@'));
    const auto lastPart = split(name, '/').back();
    const bool untagged = !lastPart.contains(':') && name.size() == image.size();
    return untagged || lastPart.ends_with(":latest") ? "Always" : "IfNotPresent";
}

std::optional<Json> derivedDefault(std::string_view type, std::string_view name, const Json& parent) {
    if (type == "Container" && name == "imagePullPolicy")
        return defaultPullPolicy(textAt(parent, {"image"}));
    if (type == "PodSpec" && name == "serviceAccount")
        return at(parent, {"serviceAccountName"});
    if (type == "ServicePort" && name == "targetPort")
        return at(parent, {"port"});
    if (type == "Subject" && name == "apiGroup" && textAt(parent, {"kind"}) != "ServiceAccount")
        return "rbac.authorization.k8s.io";
    if (type == "CustomResourceDefinitionNames" && name == "singular")
        return lowerCase(textAt(parent, {"kind"}));
    if (type == "CustomResourceDefinitionNames" && name == "listKind")
        return textAt(parent, {"kind"}) + "List";
    if (type == "NetworkPolicySpec" && name == "policyTypes")
        return listAt(parent, {"egress"}).empty() ? Json::array({"Ingress"}) : Json::array({"Ingress", "Egress"});
    return std::nullopt;
}

} // namespace

std::optional<Json> serverDefault(const FieldSite& site) {
    const auto type = site.parentSchema.typeName();
    if (const Json* fixed = member(member(&fixedDefaults(), type), site.name))
        return *fixed;
    if (auto derived = derivedDefault(type, site.name, site.parent))
        return derived;
    // For built-in kinds, OpenAPI gives every struct the default {} and every map's values "".
    const Json* declared =
        site.parentSchema.isOpenMap() ? nullptr : site.parentSchema.field(site.name).defaultValue();
    return declared ? std::optional(*declared) : std::nullopt;
}

bool isServerAssigned(const FieldSite& site) {
    const auto type = site.parentSchema.typeName();
    if (type == "ServiceSpec" && site.name == "clusterIP")
        return textAt(site.parent, {"clusterIP"}) != "None";
    if (type == "ServiceSpec")
        return isOneOf(site.name, {"clusterIPs", "ipFamilies", "ipFamilyPolicy", "healthCheckNodePort"});
    if (type == "Volume")
        return site.name == "emptyDir" && at(site.parent, {"emptyDir"}).empty();
    return (type == "ServicePort" && site.name == "nodePort") || (type == "JobSpec" && site.name == "selector") ||
           (type == "PersistentVolumeClaimSpec" && site.name == "volumeName") ||
           site.name == "kubernetes.io/metadata.name";
}

bool isDroppedZero(const Json& value, const FieldSite& site) {
    if (!site.parentSchema.isBuiltin() || site.parentSchema.isOpenMap())
        return false;
    if (value.is_string())
        return textAt(value, {}).empty() && !isOneOf(site.name, {"storageClassName", "default", "example"});
    if (value != false && value != 0)
        return false;
    // Elsewhere the server stores false and 0, and they differ from absent: think of runAsUser or privileged.
    return site.parentSchema.typeName() == "Probe" ||
           isOneOf(site.name, {"readOnly",
                               "hostNetwork",
                               "hostPID",
                               "hostIPC",
                               "stdin",
                               "stdinOnce",
                               "tty",
                               "paused",
                               "publishNotReadyAddresses",
                               "unschedulable",
                               "globalDefault",
                               "minReadySeconds",
                               "hostPort",
                               "nodePort",
                               "healthCheckNodePort",
                               "targetPort",
                               "preserveUnknownFields",
                               "deprecated",
                               "nullable",
                               "uniqueItems",
                               "exclusiveMinimum",
                               "exclusiveMaximum",
                               "x-kubernetes-int-or-string",
                               "x-kubernetes-embedded-resource"}) ||
           (site.parentSchema.typeName() == "CustomResourceColumnDefinition" && site.name == "priority");
}

} // namespace mainstay
