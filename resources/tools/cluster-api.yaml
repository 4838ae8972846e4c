format: 1
name: cluster-api
title: Cluster API
groups: [cluster.x-k8s.io, "*.cluster.x-k8s.io"]
controller: {names: [capi-controller-manager]}
kinds:
  - health:
      - {when: {status.failureMessage: "*"}, is: degraded, message: status.failureMessage}
      - {when: {"status.conditions[type=Ready].severity": Error}, is: degraded}
  - names: [Cluster]
    reports: true
    health:
      - {when: {spec.paused: "true"}, is: suspended}
      - {when: {status.phase: [Pending, Provisioning]}, is: progressing}
    pause:
      # util/paused/paused.go
      - field: spec.paused
        value: true
        confirmed: {"status.conditions[type=Paused].status": "True"}
        note: >-
          All of the cluster's objects pause, so failed machines are not replaced and nothing scales.
          Only the v1beta2 API confirms the pause.
      - {annotation: cluster.x-k8s.io/paused, value: "true", anyValue: true}
  - names: [Machine, MachineSet, MachineDeployment, MachinePool, MachineHealthCheck, KubeadmControlPlane]
    reports: true
    pause:
      - annotation: cluster.x-k8s.io/paused
        value: "true"
        anyValue: true
        confirmed: {"status.conditions[type=Paused].status": "True"}
        note: Only this object pauses, and those below it keep reconciling. Only the v1beta2 API confirms the pause.
  - names: [Machine]
    health:
      # A provisioned machine has yet to join as a node.
      - {when: {status.phase: [Pending, Provisioning, Provisioned]}, is: progressing}
  - names: [MachineHealthCheck]
    health:
      - {when: {status.currentHealthy: {below: status.expectedMachines}}, is: degraded}
      - {when: {"status.conditions[type=RemediationAllowed].status": "True"}, is: healthy}
  - names: [AWSManagedControlPlane]
    reports: true
    health:
      - {when: {"status.conditions[type=EKSControlPlaneUpdating].status": "True"}, is: progressing}
  - names: [ClusterResourceSet]
    reports: true
    health:
      - {when: {"status.conditions[type=ResourcesApplied].status": "False"}, is: degraded}
