format: 1
name: volume-snapshots
title: Volume snapshots
groups: [snapshot.storage.k8s.io]
controller: {names: [snapshot-controller, csi-snapshot-controller]}
kinds:
  - names: [VolumeSnapshot, VolumeSnapshotContent]
    reports: true
    health:
      - {when: {status.readyToUse: "true"}, is: healthy}
      - {when: {status.error: "*"}, is: degraded, message: status.error.message}
      - {when: {status.readyToUse: {not: "true"}}, is: progressing}
