format: 1
name: rook
title: Rook
groups: [ceph.rook.io]
controller: {names: [rook-ceph-operator]}
kinds:
  - names: [CephCluster, CephBlockPool, CephFilesystem, CephObjectStore, CephObjectStoreUser]
    reports: true
    health:
      - {when: {status.phase: [Failure, ReconcileFailed]}, is: degraded, message: status.message}
  - names: [CephCluster]
    health:
      - {when: {status.ceph.health: [HEALTH_ERR, HEALTH_WARN]}, is: degraded}
      - {when: {'metadata.labels["ceph.rook.io/do-not-reconcile"]': "*"}, is: suspended}
      - {when: {status.phase: [Progressing, Connecting]}, is: progressing, message: status.message}
      # The phase outranks a Progressing condition that was left True.
      - {when: {status.phase: [Ready, Connected], status.ceph.health: HEALTH_OK}, is: healthy}
    pause:
      # pkg/operator/ceph/cluster/controller.go
      - label: ceph.rook.io/do-not-reconcile
        value: "true"
        anyValue: true
        note: >-
          Only recent releases of Rook honour this label on a CephCluster; they answer with a ReconcileSkipped event.
          Pools, file systems and object stores have controllers of their own.
