#include "tests/core/diagnose/faults.h"

namespace mainstay::test {

std::vector<SeededFault> lookalikeFaults() {
    const std::string image = "spec.template.spec.containers[name=app].image app:1 > app:2 by kubectl-edit";
    return {
        {"an image and a variable",
         [](TestCluster& c) {
             breakByEdit(c, "containers: [{name: app, image: 'app:2', env: [{name: A, value: b}]}]",
                         crashingStatus(1));
         },
         "CrashLoopBackOff Deployment/web", "More has changed: env", image + "?"},
        {"the network fails a new image",
         [](TestCluster& c) {
             const Strings pods =
                 breakByEdit(c, "containers: [{name: app, image: 'app:2'}]", waitingStatus("ContainerCreating"));
             recordWarning(c, "pod/" + pods.at(0), "FailedCreatePodSandBox", "failed to assign an IP address");
         },
         "CannotStart Deployment/web", "possibly", image + "?"},
        {"a fix is on its way",
         [](TestCluster& c) {
             c.kubectl("apply -f -", workload("web", "image: app:typo")).exits(0);
             reportPods(c, "web", waitingStatus("ImagePullBackOff"));
             c.patch("deploy/web", "spec: {template: {spec: {containers: [{name: app, image: 'app:1'}]}}}",
                     "kubectl-set");
             reportPods(c, "web", waitingStatus("ContainerCreating"));
         },
         "ImagePullBackOff Deployment/web", "cannot pull app:typo"},
        {"a panic after one failed probe",
         [](TestCluster& c) {
             c.apply(workload("web", "image: app:1, livenessProbe: {tcpSocket: {port: 80}}"));
             const std::string end =
                 "exitCode: 2, startedAt: '" + formatTime(now() - 3) + "', finishedAt: '" + formatTime(now()) + "'";
             const Strings pods =
                 reportPods(c, "web", unreadyStatus("Running", "state: {terminated: {" + end + "}}"));
             recordWarning(c, "pod/" + pods.at(0), "Unhealthy", "Liveness probe failed: connection refused");
         },
         "CrashLoopBackOff Deployment/web", "exits with code 2"},
        {"a crash after evictions",
         [](TestCluster& c) {
             c.apply(workload("web"));
             for (int round = 0; round < 2; ++round)
                 reportPods(c, "web",
                            "{phase: Failed, reason: Evicted, conditions: [{type: Ready, status: 'False'}]}");
             reportPods(c, "web", crashingStatus(1));
         },
         "CrashLoopBackOff Deployment/web", "keeps crashing"},
        {"a failed Job's sidecar is stopped",
         [](TestCluster& c) {
             c.apply(
                 "{apiVersion: batch/v1, kind: Job, metadata: {name: web}, spec: {backoffLimit: 0, template: {metadata: {labels: {app: web}}, "
                 "spec: {restartPolicy: Never, initContainers: [{name: proxy, image: proxy, restartPolicy: Always}], "
                 "containers: [{name: app, image: app}]}}}}");
             reportPods(
                 c, "web",
                 "{phase: Failed, conditions: [{type: Ready, status: 'False'}], containerStatuses: [{name: app, state: {terminated: {exitCode: 9}}}], "
                 "initContainerStatuses: [{name: proxy, state: {terminated: {exitCode: 143}}}]}");
         },
         "ContainerFailed Job/web", "exited with code 9", "", "job/web"},
        {"a custom object was never edited",
         [](TestCluster& c) {
             c.kubectl("apply -f -",
                       "{apiVersion: test.example/v1, kind: Widget, metadata: {name: main}, spec: {size: 1}}")
                 .exits(0);
             c.patch("widget/main", "metadata: {labels: {seen: once}}", "widget-operator");
             c.patch("widget/main", "status: {conditions: [{type: Ready, status: 'False', reason: BackupFailed}]}");
         },
         "BackupFailed Widget/main", "reports", "", "widget/main"},
        {"only a condition is behind",
         [](TestCluster& c) {
             c.apply("{apiVersion: test.example/v1, kind: Widget, metadata: {name: main}, spec: {size: 1}}");
             c.patch("widget/main",
                     "status: {conditions: [{type: Available, status: 'True', observedGeneration: 1}]}");
             c.patch("widget/main", "spec: {size: 2}");
         },
         "OperatorBehind Widget/main", "has not seen its latest change", "", "widget/main"},
    };
}

} // namespace mainstay::test
