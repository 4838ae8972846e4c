format: 1
name: argo-rollouts
title: Argo Rollouts
controller: {names: [argo-rollouts]}
kinds:
  - names: [Rollout.argoproj.io]
    reports: true
    health:
      - {when: {status.phase: Degraded}, is: degraded, message: status.message}
      - {when: {"status.conditions[type=InvalidSpec].status": "True"}, is: degraded}
      - {when: {"status.conditions[type=Progressing].reason": [ProgressDeadlineExceeded, RolloutAborted]}, is: degraded}
      - {when: {status.phase: Paused}, is: suspended, message: status.message}
      - {when: {"status.pauseConditions[*].reason": "*"}, is: suspended}
      - {when: {spec.paused: "true"}, is: suspended}
      - {when: {status.phase: Progressing}, is: progressing, message: status.message}
      # Both generations are numbers written as text.
      - when:
          status.workloadObservedGeneration: {below: 'metadata.annotations["rollout.argoproj.io/workload-generation"]'}
          spec.workloadRef: "*"
        is: progressing
      - {when: {status.observedGeneration: {below: metadata.generation}, status.phase: Healthy}, is: progressing}
      - {when: {status.phase: Healthy}, is: healthy}
      # Releases before 1.0 have no phase.
      - {when: {status.updatedReplicas: {below: spec.replicas}}, is: progressing}
      - {when: {status.availableReplicas: {below: status.updatedReplicas}}, is: progressing}
      - {when: {status.replicas: {above: status.updatedReplicas}}, is: progressing}
    pause:
      - field: spec.paused
        value: true
        stops: rollout
        note: The update halts at its current step. The controller keeps managing the ReplicaSets and the traffic.
    restart: {field: spec.restartAt, value: "{now}"}
  - names: [AnalysisRun.argoproj.io, Experiment.argoproj.io]
    reports: true
    health:
      - {when: {status.phase: [Failed, Error]}, is: degraded, message: status.message}
      - {when: {status.phase: [Pending, Running]}, is: progressing}
      - {when: {status.phase: Inconclusive}, is: unknown, message: status.message}
      - {when: {status.phase: Successful}, is: healthy}
  - names: [AnalysisTemplate.argoproj.io, ClusterAnalysisTemplate.argoproj.io]
    reports: false
controlled:
  # rollout/service.go and rollout/trafficrouting/istio. It names no manager, so its binary's name counts.
  - on: [Service]
    fields:
      - 'spec.selector["rollouts-pod-template-hash"]'
      - 'metadata.annotations["argo-rollouts.argoproj.io/managed-by-rollouts"]'
    managers: [rollouts-controller]
  - on: [VirtualService.networking.istio.io]
    fields: ["spec.http[*].route[*].weight", "spec.tls[*].route[*].weight", "spec.tcp[*].route[*].weight"]
    managers: [rollouts-controller]
  - on: [DestinationRule.networking.istio.io]
    fields:
      - 'spec.subsets[*].labels["rollouts-pod-template-hash"]'
      - 'metadata.annotations["argo-rollouts.argoproj.io/managed-by-rollouts"]'
    managers: [rollouts-controller]
