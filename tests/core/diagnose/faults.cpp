#include "tests/core/diagnose/faults.h"

namespace mainstay::test {
namespace {

const std::string kApp = "spec.template.spec.containers[name=app].";

std::string serviceOf(const std::string& name, const std::string& app) {
    return "---\n{apiVersion: v1, kind: Service, metadata: {name: " + name + "}, spec: {selector: {app: " + app +
           "}, ports: [{port: 443}]}}\n";
}

std::string webhookOf(const TestCluster& cluster, const std::string& name) {
    return "---\n{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: " +
           name + "}, webhooks: [{name: " + name +
           ".test.example, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {name: hook, namespace: " +
           cluster.ns + "}}}]}\n";
}

std::string widget(const std::string& metadata = {}) {
    return "{apiVersion: test.example/v1, kind: Widget, metadata: {name: main, " + metadata + "}, spec: {size: 1}}";
}

void seedPrometheus(TestCluster& cluster, const std::string& spec) {
    cluster.defineKind("Alertmanager", true, "monitoring.coreos.com");
    cluster.apply(
        "{apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, metadata: {name: main}, spec: {replicas: 1}}");
    cluster.patch("alertmanager/main",
                  "status: {observedGeneration: 1, conditions: [{type: Available, status: 'True'}]}");
    cluster.patch("alertmanager/main", "spec: " + spec, "kubectl-patch");
}

std::vector<SeededFault> podFaults() {
    return {
        {"a new image is not there",
         [](TestCluster& c) {
             breakByEdit(c, "containers: [{name: app, image: 'app:2'}]", waitingStatus("ImagePullBackOff"),
                         "kubectl-set");
         },
         "ImagePullBackOff Deployment/web", "web cannot pull app:2. kubectl-set changed its image from 1, ",
         kApp + "image app:1 > app:2 by kubectl-set"},
        {"the first image is not there",
         [](TestCluster& c) {
             c.apply(workload("web"));
             reportPods(c, "web", waitingStatus("ErrImagePull"));
         },
         "ImagePullBackOff Deployment/web", "web cannot pull app:1."},
        {"a restart came after the bad image",
         [](TestCluster& c) {
             breakByEdit(c, "containers: [{name: app, image: 'app:2'}]", waitingStatus("ImagePullBackOff"),
                         "kubectl-set");
             c.patch("deploy/web", "spec: {template: {metadata: {annotations: {restartedAt: now}}}}",
                     "kubectl-rollout");
             reportPods(c, "web", waitingStatus("ImagePullBackOff"));
         },
         "ImagePullBackOff Deployment/web", "kubectl-set changed", kApp + "image app:1 > app:2 by kubectl-set"},
        {"an edit has nothing to do with a pull",
         [](TestCluster& c) {
             breakByEdit(c, "containers: [{name: app, args: [quiet]}]", waitingStatus("ImagePullBackOff"));
         },
         "ImagePullBackOff Deployment/web", "web cannot pull app:1."},
        {"the pull Secret is gone",
         [](TestCluster& c) {
             c.apply(workload("web", "image: app:1", "imagePullSecrets: [{name: login}]"));
             reportPods(c, "web", waitingStatus("ImagePullBackOff"));
         },
         "ImagePullBackOff Deployment/web", "Its pull Secret login does not exist."},
        {"a StatefulSet's image",
         [](TestCluster& c) {
             c.apply(workload("web", "image: app:1", "terminationGracePeriodSeconds: 0", 1, "StatefulSet"));
             reportPods(c, "web", readyStatus());
             c.patch("sts/web", "spec: {template: {spec: {containers: [{name: app, image: 'app:2'}]}}}",
                     "kubectl-set");
             reportPods(c, "web", waitingStatus("ImagePullBackOff"));
         },
         "ImagePullBackOff StatefulSet/web", "cannot pull app:2", kApp + "image app:1 > app:2 by kubectl-set",
         "sts/web"},
        {"a DaemonSet's arguments",
         [](TestCluster& c) {
             c.apply(workload("web", "image: app:1, args: [a]",
                              "nodeSelector: {pool: general}, terminationGracePeriodSeconds: 0", 1, "DaemonSet"));
             reportPods(c, "web", readyStatus());
             c.patch("ds/web", "spec: {template: {spec: {containers: [{name: app, args: [b]}]}}}", "kubectl-edit");
             reportPods(c, "web", crashingStatus(2));
         },
         "CrashLoopBackOff DaemonSet/web", "possibly", kApp + R"(args ["a"] > ["b"] by kubectl-edit?)", "ds/web"},
        {"a crash beside Pods of the old template",
         [](TestCluster& c) { breakByEdit(c, "containers: [{name: app, image: 'app:2'}]", crashingStatus(3)); },
         "CrashLoopBackOff Deployment/web", "exits with code 3", kApp + "image app:1 > app:2 by kubectl-edit"},
        {"a crash after a ConfigMap's edit",
         [](TestCluster& c) {
             c.apply(configMap("settings", "mode: a, other: b") +
                     workload("web", "image: app:1, envFrom: [{configMapRef: {name: settings}}]"));
             c.patch("cm/settings", "data: {mode: z}", "kubectl-edit");
             reportPods(c, "web", crashingStatus(1));
         },
         "CrashLoopBackOff Deployment/web", "possibly why: kubectl-edit set data.mode of ConfigMap",
         "data.mode null > z by kubectl-edit?"},
        {"a lowered memory limit",
         [](TestCluster& c) {
             breakByEdit(c, "containers: [{name: app, resources: {limits: {memory: 16Mi}}}]",
                         crashingStatus(137, "OOMKilled"), "kubectl-edit",
                         workload("web", "image: app:1, resources: {limits: {memory: 1Gi}}"));
         },
         "OOMKilled Deployment/web", "at its limit of 16Mi",
         kApp + "resources.limits.memory 1Gi > 16Mi by kubectl-edit"},
    };
}

std::vector<SeededFault> probeAndExitFaults() {
    return {
        {"a readiness probe's path",
         [](TestCluster& c) {
             const Strings pods = breakByEdit(
                 c, "containers: [{name: app, readinessProbe: {httpGet: {path: /nope}}}]",
                 unreadyStatus("Running", "state: {running: {startedAt: '" + formatTime(now() - 40) + "'}}"),
                 "kubectl-edit", workload("web", "image: app:1, readinessProbe: {httpGet: {path: /ok, port: 80}}"));
             recordWarning(c, "pod/" + pods.at(0), "Unhealthy",
                           "Readiness probe failed: HTTP probe failed with statuscode: 404");
         },
         "ReadinessProbeFailed Deployment/web", "fails its readiness probe",
         kApp + "readinessProbe.httpGet.path /ok > /nope by kubectl-edit"},
        {"a liveness probe",
         [](TestCluster& c) {
             c.apply(workload("web", "image: app:1, livenessProbe: {tcpSocket: {port: 80}}"));
             recordWarning(c, "pod/" + reportPods(c, "web", crashingStatus(137)).at(0), "Unhealthy",
                           "Liveness probe failed: connection refused");
         },
         "LivenessProbeFailed Deployment/web", "fails its liveness probe"},
        {"a crash also fails its probe",
         [](TestCluster& c) {
             c.apply(workload("web", "image: app:1, livenessProbe: {tcpSocket: {port: 80}}"));
             recordWarning(c, "pod/" + reportPods(c, "web", crashingStatus(1)).at(0), "Unhealthy",
                           "Liveness probe failed: connection refused");
         },
         "CrashLoopBackOff Deployment/web", "exits with code 1"},
        {"a startup probe",
         [](TestCluster& c) {
             c.apply(workload("web", "image: app:1, startupProbe: {tcpSocket: {port: 80}}"));
             reportPods(
                 c, "web",
                 unreadyStatus("Running", "state: {running: {startedAt: '" + formatTime(now() - 40) + "'}}"));
         },
         "StartupProbeFailed Deployment/web", "fails its startup probe"},
        {"an init container",
         [](TestCluster& c) {
             c.apply(workload("web", "image: app:1", "initContainers: [{name: migrate, image: 'app:1'}]"));
             reportPods(
                 c, "web",
                 "{phase: Pending, conditions: [{type: Ready, status: 'False'}], containerStatuses: [{name: app, state: {waiting: {reason: PodInitializing}}}], "
                 "initContainerStatuses: [{name: migrate, restartCount: 2, state: {terminated: {exitCode: 7}}}]}");
         },
         "InitContainerFailed Deployment/web", "its init container migrate exits with code 7"},
        {"a Job's Pod fails",
         [](TestCluster& c) {
             c.apply(
                 "{apiVersion: batch/v1, kind: Job, metadata: {name: web}, spec: {backoffLimit: 0, template: {metadata: {labels: {app: web}}, "
                 "spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}}}");
             reportPods(c, "web", unreadyStatus("Failed", "state: {terminated: {exitCode: 9}}"));
         },
         "ContainerFailed Job/web", "exited with code 9", "", "job/web"},
        {"a node is down",
         [](TestCluster& c) {
             c.apply("{apiVersion: v1, kind: Node, metadata: {name: lost}, spec: {unschedulable: true}}");
             c.patch("node/lost", "status: {conditions: [{type: Ready, status: Unknown}]}");
             c.apply(qs(workload("web")).replace("worker", "lost").toStdString());
             reportPods(c, "web", unreadyStatus("Running", "state: {running: {}}"));
         },
         "NodeNotReady Deployment/web", "the node lost"},
    };
}

std::vector<SeededFault> startFaults() {
    return {
        {"a selector fits no node",
         [](TestCluster& c) {
             breakByEdit(c, "nodeSelector: {pool: gpu}",
                         "{conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable}]}",
                         "kubectl-edit", workload("web", "image: app:1", "nodeSelector: {pool: general}"));
         },
         "Unschedulable Deployment/web", "fits no node: each lacks the label pool=gpu",
         "spec.template.spec.nodeSelector.pool general > gpu by kubectl-edit"},
        {"no node has room",
         [](TestCluster& c) {
             breakByEdit(
                 c, "containers: [{name: app, resources: {requests: {cpu: '99'}}}]",
                 "{conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/1 nodes are available: 1 Insufficient cpu.'}]}",
                 "kubectl-edit",
                 workload("web", "image: app:1, resources: {requests: {cpu: '1'}}",
                          "nodeSelector: {pool: general}"));
         },
         "Unschedulable Deployment/web", "none has room", kApp + "resources.requests.cpu 1 > 99 by kubectl-edit"},
        {"a renamed ConfigMap",
         [](TestCluster& c) {
             c.apply(configMap("a"));
             breakByEdit(c, "volumes: [{name: v, configMap: {name: b}}]", waitingStatus("ContainerCreating"),
                         "kubectl-edit",
                         workload("web", "image: app:1", "volumes: [{name: v, configMap: {name: a}}]"));
         },
         "MissingConfigMap Deployment/web", "needs the ConfigMap b",
         "spec.template.spec.volumes[name=v].configMap.name a > b by kubectl-edit"},
        {"a missing Secret, beside an optional ConfigMap",
         [](TestCluster& c) {
             c.apply(workload(
                 "web",
                 "image: app:1, envFrom: [{configMapRef: {name: extra, optional: true}}, {secretRef: {name: db}}]"));
             reportPods(c, "web", waitingStatus("CreateContainerConfigError"));
         },
         "MissingSecret Deployment/web", "needs the Secret db"},
        {"a ConfigMap's key",
         [](TestCluster& c) {
             c.apply(configMap("a") +
                     workload("web",
                              "image: app:1, env: [{name: X, valueFrom: {configMapKeyRef: {name: a, key: b}}}]"));
             reportPods(c, "web", waitingStatus("CreateContainerConfigError"));
         },
         "MissingKey Deployment/web", "the key b, which the ConfigMap a lacks"},
        {"a Secret's key",
         [](TestCluster& c) {
             c.apply(secretOf("db", "user: ann") +
                     workload("web",
                              "image: app:1, env: [{name: X, valueFrom: {secretKeyRef: {name: db, key: user}}}, "
                              "{name: Z, valueFrom: {secretKeyRef: {name: db, key: pass}}}]"));
             reportPods(
                 c, "web",
                 waitingStatus("CreateContainerConfigError", "couldn't find key pass in Secret " + c.ns + "/db"));
         },
         "MissingKey Deployment/web", "the key pass, which the Secret db lacks"},
        {"a ServiceAccount", [](TestCluster& c) { breakByEdit(c, "serviceAccountName: nobody", ""); },
         "MissingServiceAccount Deployment/web", "the ServiceAccount nobody",
         "spec.template.spec.serviceAccountName null > nobody by kubectl-edit"},
        {"a missing claim",
         [](TestCluster& c) {
             c.apply(workload(
                 "web", "image: app:1",
                 "nodeSelector: {pool: general}, volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]"));
         },
         "MissingClaim Deployment/web", "the PersistentVolumeClaim data"},
        {"an unbound claim",
         [](TestCluster& c) {
             c.apply(
                 claimOf("data", "", "storageClassName: fast") +
                 workload(
                     "web", "image: app:1",
                     "nodeSelector: {pool: general}, volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]"));
         },
         "UnboundClaim Deployment/web", "Its StorageClass fast does not exist."},
    };
}

std::vector<SeededFault> refusalFaults() {
    return {
        {"a quota",
         [](TestCluster& c) {
             c.apply(
                 "{apiVersion: v1, kind: ResourceQuota, metadata: {name: small}, spec: {hard: {requests.cpu: '2'}}}");
             eventually([&] { return c.get("quota/small")["status"].contains("used"); });
             breakByEdit(c, "containers: [{name: app, resources: {requests: {cpu: '4'}}}]", "", "kubectl-edit",
                         workload("web", "image: app:1, resources: {requests: {cpu: '1'}}"));
         },
         "QuotaExceeded Deployment/web", "the quota small", kApp + "resources.requests.cpu 1 > 4 by kubectl-edit"},
        {"Pod security",
         [](TestCluster& c) {
             c.patch("ns/" + c.ns, "metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}");
             breakByEdit(c, "hostPID: true", "");
         },
         "PodSecurity Deployment/web", "baseline", "spec.template.spec.hostPID null > true by kubectl-edit"},
        {"Pod security, which only an Event tells of",
         [](TestCluster& c) {
             // The server tracks no writers of an object of which nobody holds a field.
             c.apply("{apiVersion: v1, kind: Namespace, metadata: {name: " + c.ns + ", labels: {team: shop}}}");
             // What is written in the second of an object's creation is no edit.
             sleepFor(std::chrono::seconds(1), {});
             c.patch("ns/" + c.ns, "metadata: {labels: {pod-security.kubernetes.io/enforce: restricted}}",
                     "kubectl-label");
             c.apply(workload("web", "image: app:1", "", 1, "StatefulSet"));
         },
         "PodSecurity StatefulSet/web", "restricted",
         R"(metadata.labels["pod-security.kubernetes.io/enforce"] null > restricted by kubectl-label?)", "sts/web"},
        {"a LimitRange",
         [](TestCluster& c) {
             c.apply(
                 "{apiVersion: v1, kind: LimitRange, metadata: {name: cap}, spec: {limits: [{type: Container, max: {memory: 1Gi}}]}}");
             breakByEdit(c, "containers: [{name: app, resources: {limits: {memory: 9Gi}}}]", "", "kubectl-edit",
                         workload("web", "image: app:1, resources: {limits: {memory: 1Gi}}"));
         },
         "AdmissionDenied Deployment/web", "the server refuses them",
         kApp + "resources.limits.memory 1Gi > 9Gi by kubectl-edit"},
        {"a rollout runs out of time",
         [](TestCluster& c) {
             c.apply(workload("web"));
             c.patch("deploy/web", "spec: {progressDeadlineSeconds: 1}", "installer");
         },
         "RolloutStuck Deployment/web", "The rollout of web is stuck"},
    };
}

std::vector<SeededFault> ownerFaults() {
    return {
        {"a Service's selector",
         [](TestCluster& c) {
             c.kubectl("apply -f -", workload("web") + serviceOf("web", "web")).exits(0);
             reportPods(c, "web", readyStatus());
             c.patch("svc/web", "spec: {selector: {app: wbe}}", "kubectl-edit");
         },
         "SelectsNothing Service/web", "none has app=wbe", "spec.selector.app web > wbe by kubectl-edit",
         "svc/web"},
        {"a Service's Pods",
         [](TestCluster& c) {
             c.apply(workload("web") + serviceOf("web", "web"));
             reportPods(c, "web", crashingStatus(1));
         },
         "CrashLoopBackOff Deployment/web", "keeps crashing", "", "svc/web"},
        {"a webhook's Service", [](TestCluster& c) { c.apply(serviceOf("hook", "hook") + webhookOf(c, "check")); },
         "WebhookUnavailable ValidatingWebhookConfiguration/check", "That has no endpoints.", "",
         "validatingwebhookconfiguration/check"},
        {"a webhook keeps Pods from being made",
         [](TestCluster& c) {
             c.apply(webhookOf(c, "inject") + workload("web", "image: app:1", "", 1, "StatefulSet"));
             reportPods(c, "web", readyStatus());
             // The sandbox calls no webhook, so the controller's Event is made by hand. The Pod that is not ready
             // holds the third back.
             c.scale("sts/web", 3);
             reportPods(c, "web", "{conditions: [{type: Ready, status: 'False'}]}");
             recordWarning(
                 c, "sts/web", "FailedCreate",
                 R"(Internal error occurred: failed calling webhook "inject.test.example": no endpoints available)");
         },
         "WebhookUnavailable StatefulSet/web", "/hook. That does not exist.", "", "sts/web"},
        {"a finalizer",
         [](TestCluster& c) {
             c.apply(configMap("a"));
             c.patch("cm/a", "metadata: {finalizers: [backup.example/keep]}", "backup-controller");
             c.remove("cm/a");
         },
         "StuckFinalizer ConfigMap/a", "the finalizer backup.example/keep. backup-controller added that.", "",
         "cm/a", true},
        {"a claim in use is deleted",
         [](TestCluster& c) {
             c.bindClaim("data", "Retain");
             c.apply(
                 workload("web", "image: app:1", "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]"));
             reportPods(c, "web", readyStatus());
             c.remove("pvc/data");
         },
         "StuckFinalizer PersistentVolumeClaim/data", "once these are gone: Pod ", "", "pvc/data", true},
        {"a custom object's condition",
         [](TestCluster& c) {
             c.apply(widget());
             c.patch(
                 "widget/main",
                 "status: {conditions: [{type: Ready, status: 'False', reason: BackupFailed, message: The bucket is gone}]}");
         },
         "BackupFailed Widget/main", "reports: The bucket is gone.", "", "widget/main"},
        {"a Pod lies deeper than a condition",
         [](TestCluster& c) {
             c.apply(widget());
             c.patch("widget/main", "status: {conditions: [{type: Ready, status: 'False', reason: Failed}]}");
             c.apply(qs(workload("web"))
                         .replace("{name: web}", "{name: web, " + qs(c.controlledBy("widget/main")) + "}")
                         .toStdString());
             reportPods(c, "web", crashingStatus(1));
         },
         "CrashLoopBackOff Deployment/web", "keeps crashing", "", "widget/main"},
        {"an operator is paused", [](TestCluster& c) { seedPrometheus(c, "{paused: true}"); },
         "OperatorPaused Alertmanager/main", "is paused", "spec.paused null > true by kubectl-patch",
         "alertmanager/main"},
        {"an operator is behind", [](TestCluster& c) { seedPrometheus(c, "{replicas: 2}"); },
         "OperatorBehind Alertmanager/main", "has not seen its latest change", "", "alertmanager/main"},
        {"an operator is down",
         [](TestCluster& c) {
             seedPrometheus(c, "{replicas: 2}");
             c.apply(workload("prometheus-operator"));
             reportPods(c, "prometheus-operator", crashingStatus(137, "OOMKilled"));
         },
         "OperatorDown Deployment/prometheus-operator",
         "has no Pod that is ready. prometheus-operator runs out of memory", "", "alertmanager/main"},
    };
}

} // namespace

Strings breakByEdit(TestCluster& cluster, const std::string& podSpec, const std::string& status,
                    const std::string& manager, const std::string& original) {
    cluster.apply(original);
    reportPods(cluster, "web", readyStatus());
    eventually([&] { return field(cluster.get("deploy/web"), "status.availableReplicas") == 1; });
    cluster.patch("deploy/web", "spec: {template: {spec: {" + podSpec + "}}}", manager);
    return status.empty() ? Strings() : reportPods(cluster, "web", status);
}

const std::vector<SeededFault>& seededFaults() {
    static const std::vector<SeededFault> kFaults(
        std::from_range, std::views::join(std::array{podFaults(), probeAndExitFaults(), startFaults(),
                                                     refusalFaults(), ownerFaults(), lookalikeFaults()}));
    return kFaults;
}

} // namespace mainstay::test
