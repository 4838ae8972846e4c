format: 1
name: operator-sdk
title: Operator SDK
members:
  # operator-lib's handler/enqueue_annotation.go. A cluster-scoped owner has no namespace, with or without the slash.
  - annotations:
      operator-sdk/primary-resource: "/{name}"
      operator-sdk/primary-resource-type: "{kind}.{group}"
  - annotations:
      operator-sdk/primary-resource: "{namespace}/{name}"
      operator-sdk/primary-resource-type: "{kind}.{group}"
  - annotations:
      operator-sdk/primary-resource: "{name}"
      operator-sdk/primary-resource-type: "{kind}.{group}"
kinds:
  - names: ["*.*"]
    desired: {field: status.deployedRelease.manifest}
