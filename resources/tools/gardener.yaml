format: 1
name: gardener
title: Gardener
groups: [core.gardener.cloud]
controller: {names: [gardener-controller-manager]}
kinds:
  - names: [Shoot]
    reports: true
    health:
      # Gardener sums up a Shoot's conditions and last operation in this label.
      - when: {'metadata.labels["shoot.gardener.cloud/status"]': unhealthy}
        is: degraded
        message: "status.lastErrors[0].description"
      - {when: {status.hibernated: "true"}, is: suspended}
      - {when: {'metadata.labels["shoot.gardener.cloud/status"]': progressing}, is: progressing}
      - {when: {'metadata.labels["shoot.gardener.cloud/status"]': unknown}, is: unknown}
