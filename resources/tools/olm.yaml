format: 1
name: olm
title: Operator Lifecycle Manager
groups: [operators.coreos.com]
controller: {names: [olm-operator, catalog-operator]}
members:
  - owner: ClusterServiceVersion
    version: v1alpha1
    labels: {olm.owner: "{name}", olm.owner.namespace: "{namespace}", olm.owner.kind: ClusterServiceVersion}
  - owner: OperatorGroup
    labels: {olm.owner: "{name}", olm.owner.namespace: "{namespace}", olm.owner.kind: OperatorGroup}
  # OLM puts this label on the user's Subscription as well.
  - owner: Operator
    notOn: [Subscription]
    labels: {"operators.coreos.com/{name}": "*"}
kinds:
  - names: [ClusterServiceVersion]
    reports: true
    health:
      - {when: {status.phase: [Pending, InstallReady, Installing, Replacing, Deleting]}, is: progressing,
         message: status.message}
  - names: [Subscription]
    reports: true
    health:
      - {when: {"status.conditions[type=ResolutionFailed].status": "True"}, is: degraded}
      - {when: {"status.conditions[type=InstallPlanFailed].status": "True"}, is: degraded}
      - {when: {"status.conditions[type=BundleUnpackFailed].status": "True"}, is: degraded}
      - {when: {"status.conditions[type=CatalogSourcesUnhealthy].status": "True"}, is: degraded}
      - {when: {status.state: UpgradeFailed}, is: degraded}
      # With manual approval, a waiting upgrade is a resting state.
      - when: {"status.conditions[type=InstallPlanPending].reason": RequiresApproval, status.installedCSV: "*"}
        is: healthy
      - {when: {status.state: AtLatestKnown, status.installedCSV: "*"}, is: healthy}
      - {when: {status.state: [UpgradeAvailable, UpgradePending]}, is: progressing}
      - {when: {status.installedCSV: null}, is: progressing}
  - names: [InstallPlan]
    reports: true
    health:
      - {when: {status.phase: RequiresApproval}, is: suspended}
  - names: [CatalogSource]
    health:
      - {when: {status.connectionState.lastObservedState: TRANSIENT_FAILURE}, is: degraded}
      - {when: {status.connectionState.lastObservedState: CONNECTING}, is: progressing}
