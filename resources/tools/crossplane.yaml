format: 1
name: crossplane
title: Crossplane
groups: ["*.crossplane.io"]
categories: [crossplane, managed, composite, claim]
controller: {names: [crossplane]}
members:
  - {category: claim, listedIn: spec.resourceRef}
kinds:
  - names: [Composition, CompositionRevision, EnvironmentConfig, DeploymentRuntimeConfig, ControllerConfig, ImageConfig,
            StoreConfig, Lock, ProviderConfig, ClusterProviderConfig, ProviderConfigUsage, ClusterProviderConfigUsage]
    reports: false
  - names: [Provider.pkg.crossplane.io, Configuration.pkg.crossplane.io, Function.pkg.crossplane.io,
            "*Revision.pkg.crossplane.io"]
    health:
      - {when: {'metadata.annotations["crossplane.io/paused"]': "true"}, is: suspended}
      - {when: {"status.conditions[type=Healthy].reason": UnhealthyPackageRevision}, is: degraded}
      # Despite its name, this reason is set when the package cannot be fetched or unpacked.
      - {when: {"status.conditions[type=Installed].reason": UnpackingPackage}, is: degraded}
    pause:
      - annotation: crossplane.io/paused
        value: "true"
        confirmed: {"status.conditions[type=Synced].reason": ReconcilePaused}
        note: This holds the package's installation only. Its Pods keep reconciling their resources.
  - reports: true
    health:
      - {when: {"status.conditions[type=Synced].reason": ReconcilePaused}, is: suspended}
      # Ready keeps its last value while calls to the external API fail.
      - {when: {"status.conditions[type=Synced].reason": ReconcileError}, is: degraded}
      - when:
          "status.conditions[type=Synced].status": "True"
          "status.conditions[type=Ready].status": null
          spec.forProvider: "*"
        is: progressing
    pause:
      - annotation: crossplane.io/paused
        value: "true"
        # Claims, composites and managed resources report Synced. Compositions and configs cannot be paused.
        when: {"status.conditions[type=Synced].status": "*"}
        confirmed: {"status.conditions[type=Synced].reason": ReconcilePaused}
        note: Only this object pauses, and what it composes keeps reconciling. Its deletion waits until it is resumed.
    refresh:
      annotation: crossplane.io/reconcile-requested-at
      value: "{now}"
      note: Only composites and managed resources acknowledge this, and only in recent releases.
