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
