# How it tracks and deletes its members is in core/tools/argocd.
format: 1
name: argocd
title: Argo CD
groups: [argoproj.io]
controller: {names: ["*argocd-application-controller"]}
deploys: true
kinds:
  - names: [Application]
    health:
      - {when: {status.health.status: [Degraded, Missing]}, is: degraded}
      - {when: {status.operationState.phase: [Failed, Error], status.sync.status: {not: Synced}}, is: degraded}
      - {when: {"status.conditions[*].type": "*Error"}, is: degraded}
      - {when: {status.health.status: Suspended}, is: suspended}
      - {when: {status.health.status: Progressing}, is: progressing}
      - {when: {status.health.status: Healthy}, is: healthy}
      - {when: {status: "*"}, is: unknown}
    outOfSync: {status.sync.status: OutOfSync}
    pause:
      - field: spec.syncPolicy.automated.enabled
        value: false
        stops: sync
        when: {spec.syncPolicy.automated: "*"}
      - annotation: argocd.argoproj.io/skip-reconcile
        value: "true"
        when: {spec.syncPolicy.automated: "*"}
        note: Its health and sync status stand still meanwhile. Argo CD before 2.7 ignores this.
    refresh:
      annotation: argocd.argoproj.io/refresh
      value: normal
      note: Argo CD compares it with its source again, and syncs only if that is automated.
    edits:
      - {when: {spec.ignoreDifferences: "*"}, declared: true, lasts: unknown}
      - when: {spec.syncPolicy.automated.selfHeal: true, spec.syncPolicy.automated.enabled: {not: false}}
        declared: true
        lasts: reverted
      - {declared: true, lasts: until-next-change}
      - {when: {"spec.syncPolicy.syncOptions[*]": Replace=true}, lasts: until-next-change}
      - {member: {'metadata.annotations["argocd.argoproj.io/sync-options"]': "*Replace=true*"}, lasts: until-next-change}
      - {declared: false, lasts: kept}
  - names: [ApplicationSet]
    reports: true
    refresh: {annotation: argocd.argoproj.io/application-set-refresh, value: "true"}
  - names: [AppProject]
    reports: false
