format: 1
name: argo-events
title: Argo Events
controller: {names: [argo-events-controller-manager]}
kinds:
  - names: [EventBus.argoproj.io, EventSource.argoproj.io, Sensor.argoproj.io]
    reports: true
    health:
      # Each of their conditions is True when all is well.
      - {when: {"status.conditions[*].status": "False"}, is: degraded}
      - {when: {"status.conditions[*].status": Unknown}, is: progressing}
      - {when: {"status.conditions[type=Deployed].status": "True"}, is: healthy}
