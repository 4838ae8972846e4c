format: 1
name: kapp-controller
title: kapp-controller
groups: [kappctrl.k14s.io, packaging.carvel.dev]
controller: {names: [kapp-controller]}
kinds:
  - names: [App, PackageInstall, PackageRepository]
    reports: true
    health:
      - {when: {"status.conditions[type=ReconcileFailed].status": "True"}, is: degraded,
         message: status.usefulErrorMessage}
      - {when: {"status.conditions[type=DeleteFailed].status": "True"}, is: degraded,
         message: status.usefulErrorMessage}
  - names: [App]
    pause:
      # pkg/app/app_reconcile.go
      - field: spec.paused
        value: true
        confirmed: {status.friendlyDescription: Canceled/paused}
        stops: sync
        note: Deleting the App still deletes what it deployed. A PackageInstall that owns the App can undo the pause.
