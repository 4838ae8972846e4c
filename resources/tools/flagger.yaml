format: 1
name: flagger
title: Flagger
groups: [flagger.app]
controller: {names: [flagger]}
kinds:
  - names: [Canary]
    reports: true
    health:
      - {when: {status.phase: Failed}, is: degraded, message: "status.conditions[type=Promoted].message"}
      - {when: {spec.suspend: "true"}, is: suspended}
      - when: {status.phase: [Initializing, Waiting, Progressing, WaitingPromotion, Promoting, Finalising]}
        is: progressing
        message: "status.conditions[type=Promoted].message"
      - {when: {status.phase: [Initialized, Succeeded]}, is: healthy}
