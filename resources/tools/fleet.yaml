format: 1
name: fleet
title: Rancher Fleet
groups: [fleet.cattle.io]
controller: {names: [fleet-controller]}
members:
  - owner: Bundle
    version: v1alpha1
    on: [BundleDeployment]
    labels: {fleet.cattle.io/bundle-name: "{name}", fleet.cattle.io/bundle-namespace: "{namespace}"}
  - owner: GitRepo
    version: v1alpha1
    on: [Bundle]
    labels: {fleet.cattle.io/repo-name: "{name}"}
kinds:
  - names: [GitRepo, Bundle, Cluster]
    reports: true
    health:
      - {when: {status.summary.errApplied: {above: 0}}, is: degraded, message: "status.conditions[type=Ready].message"}
      - when:
          status.summary.waitApplied: {above: 0}
          status.summary.notReady: {below: 1}
          "status.conditions[type=Stalled].status": {not: "True"}
          spec.paused: {not: "true"}
        is: progressing
    outOfSync: {status.summary.modified: {above: 0}}
  - names: [Bundle]
    pause:
      - field: spec.paused
        value: true
        stops: sync
        note: Drift is no longer detected. A Bundle made from a GitRepo takes this field from it at the next sync.
  - names: [GitRepo, Cluster]
    pause:
      - field: spec.paused
        value: true
        stops: sync
        note: Git is still read, but changes are not deployed and drift is no longer detected.
  - names: [GitRepo]
    refresh:
      field: spec.forceSyncGeneration
      value: "{next}"
      note: This deploys the repository's contents again, even if they have not changed.
