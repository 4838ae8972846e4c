format: 1
name: external-secrets
title: External Secrets Operator
groups: [external-secrets.io]
controller: {names: [external-secrets]}
members:
  - owner: ExternalSecret
    labels: {reconcile.external-secrets.io/created-by: "{id}"}
    id: {sha3-224: "{namespace}/{name}"}
kinds:
  - reports: true
  - names: [ExternalSecret]
    refresh:
      annotation: force-sync
      value: "{now}"
      note: This has no effect if refreshPolicy is CreatedOnce, or if it is Periodic and refreshInterval is 0.
    edits:
      # externalsecret_controller.go watches the Secret, and syncs when its data no longer fits the stored hash.
      - {on: [Secret], fields: [data], when: {spec.target.creationPolicy: Owner}, lasts: reverted}
      - {on: [Secret], fields: [data], when: {spec.target.creationPolicy: null}, lasts: reverted}
  - names: [ClusterExternalSecret]
    health:
      - when: {"status.failedNamespaces[*].namespace": "*"}
        is: degraded
        message: "status.failedNamespaces[0].reason"
    refresh: {annotation: external-secrets.io/force-sync, value: "{now}"}
