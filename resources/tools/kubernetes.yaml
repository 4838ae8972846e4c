format: 1
name: kubernetes
title: Kubernetes
kinds:
  - names: [Deployment.apps]
    pause: {field: spec.paused, value: true, stops: rollout}
  - names: [CronJob.batch]
    pause: {field: spec.suspend, value: true}
  - names: [Deployment.apps, StatefulSet.apps, DaemonSet.apps]
    restart: {field: 'spec.template.metadata.annotations["kubectl.kubernetes.io/restartedAt"]', value: "{now}"}
  - names: [Deployment.apps, StatefulSet.apps, ReplicaSet.apps, ReplicationController.]
    scale: {field: spec.replicas}
  - names: [HorizontalPodAutoscaler.autoscaling]
    scales: spec.scaleTargetRef
    uses:
      - {reference: spec.scaleTargetRef, how: scales,
         kind: [Deployment.apps, StatefulSet.apps, ReplicaSet.apps, ReplicationController., "*.*.*"]}
  - names: [Route.route.openshift.io]
    uses: {reference: spec.to, kind: Service., how: backend}
  - names: [Service.]
    uses: {selector: spec.selector, kind: Pod., how: selects}
  - names: [PodDisruptionBudget.policy]
    uses: {selector: spec.selector, kind: Pod., how: protects}
  - names: [Ingress.networking.k8s.io]
    uses:
      - {name: spec.defaultBackend.service.name, kind: Service., how: backend}
      - {name: "spec.rules[*].http.paths[*].backend.service.name", kind: Service., how: backend}
      - {name: "spec.tls[*].secretName", kind: Secret., how: tls}
  - names: [RoleBinding.rbac.authorization.k8s.io, ClusterRoleBinding.rbac.authorization.k8s.io]
    uses:
      - {reference: roleRef, kind: [Role.rbac.authorization.k8s.io, ClusterRole.rbac.authorization.k8s.io], how: role}
      - {reference: "subjects[*]", kind: ServiceAccount., anyNamespace: true, how: subject}
  - names: ["*WebhookConfiguration.admissionregistration.k8s.io"]
    uses: {reference: "webhooks[*].clientConfig.service", kind: Service., anyNamespace: true, how: webhook}
  - names: [APIService.apiregistration.k8s.io]
    uses: {reference: spec.service, kind: Service., anyNamespace: true, how: webhook}
  - names: [PersistentVolumeClaim.]
    uses:
      - {name: spec.volumeName, kind: PersistentVolume., how: volume}
  - names: [ServiceAccount.]
    uses: {name: "imagePullSecrets[*].name", kind: Secret., how: pull-secret}
controlled:
  # A source that was saved with kubectl get has these as they were then.
  - fields:
      - metadata.annotations["deployment.kubernetes.io/revision"]
      - metadata.annotations["deployment.kubernetes.io/desired-replicas"]
      - metadata.annotations["deployment.kubernetes.io/max-replicas"]
      - metadata.annotations["endpoints.kubernetes.io/last-change-trigger-time"]
      - metadata.annotations["volume.kubernetes.io/selected-node"]
    managers: [kube-controller-manager, kube-scheduler, k3s]
  # The server counts this up under the name of whoever changes the template.
  - on: [DaemonSet.apps]
    fields: 'metadata.annotations["deprecated.daemonset.template.generation"]'
    managers: "*"
