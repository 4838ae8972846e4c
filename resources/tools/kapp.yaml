format: 1
name: kapp
title: kapp
groups: [kapp.k14s.io]
deploys: true
members:
  # The label spreads to Pods and Endpoints, and the annotation to a workload's revisions.
  - owner: App
    notOn: [ReplicaSet, ControllerRevision]
    labels: {kapp.k14s.io/app: "{id}"}
    annotations: {kapp.k14s.io/identity: "*"}
kinds:
  - names: [App]
    desired: {annotation: kapp.k14s.io/original}
