# What it deletes with an owner is in core/tools/flux.
format: 1
name: flux
title: Flux
groups: ["*.toolkit.fluxcd.io"]
controller: {names: [kustomize-controller, helm-controller, source-controller]}
deploys: true
members:
  - owner: HelmRelease.helm.toolkit.fluxcd.io
    version: v2
    labels: {helm.toolkit.fluxcd.io/name: "{name}", helm.toolkit.fluxcd.io/namespace: "{namespace}"}
    notOn: [Endpoints.]
  - owner: Kustomization.kustomize.toolkit.fluxcd.io
    labels: {kustomize.toolkit.fluxcd.io/name: "{name}", kustomize.toolkit.fluxcd.io/namespace: "{namespace}"}
    notOn: [Endpoints.]
kinds:
  - names: [Alert, Provider, HelmRepository]
    reports: false
  - pause: {field: spec.suspend, value: true}
    refresh: {annotation: reconcile.fluxcd.io/requestedAt, value: "{now}"}
  - names: [Kustomization]
    edits:
      - {declared: true, lasts: reverted}
      # It removes what kubectl has added, but not what another manager has.
      - {declared: false, lasts: kept}
  - names: [HelmRelease]
    edits:
      - {when: {spec.driftDetection.ignore: "*"}, declared: true, lasts: unknown}
      - {when: {spec.driftDetection.mode: enabled}, declared: true, lasts: reverted}
      - {declared: true, lasts: until-next-change}
      - {when: {spec.upgrade.force: true}, lasts: until-next-change}
      - {declared: false, lasts: kept}
