format: 1
name: cloudnative-pg
title: CloudNativePG
groups: [postgresql.cnpg.io]
controller: {names: [cloudnative-pg, cnpg-controller-manager]}
kinds:
  - names: [Cluster]
    reports: true
    health:
      # Either annotation freezes the phase.
      - {when: {'metadata.annotations["cnpg.io/reconciliationLoop"]': disabled}, is: suspended}
      - {when: {'status.conditions[type=cnpg.io/hibernation].status': "True"}, is: suspended}
      # The phases are in api/v1/cluster_types.go.
      - when:
          status.phase: [Failing over, "Cluster cannot *", "Cluster is unrecoverable*", "Cluster has incomplete*",
                         "Unable to *", "Invalid *"]
        is: degraded
        message: status.phaseReason
      - {when: {"status.conditions[type=ContinuousArchiving].status": "False"}, is: degraded}
      - {when: {status.phase: Waiting for user action}, is: suspended, message: status.phaseReason}
      - when:
          status.phase: ["* in progress", Setting up primary, Creating a new replica, "Upgrading *",
                         Cluster upgrade delayed, "Primary instance is being *", "Waiting for the instances*",
                         Applying configuration, "Promoting *"]
        is: progressing
        message: status.phaseReason
    pause:
      - annotation: cnpg.io/reconciliationLoop
        value: disabled
        note: This also stops failover and self-healing. A primary that fails during the pause is not replaced.
    refresh:
      annotation: cnpg.io/reloadedAt
      value: "{now}"
    restart:
      annotation: kubectl.kubernetes.io/restartedAt
      value: "{now}"
      note: Every instance restarts, the primary last, which drops its connections and may cause a switchover.
  - names: [Backup]
    reports: true
    health:
      - {when: {status.phase: [failed, walArchivingFailing, "invalid *"]}, is: degraded, message: status.error}
      - {when: {status.phase: [pending, started, running, finalizing]}, is: progressing}
