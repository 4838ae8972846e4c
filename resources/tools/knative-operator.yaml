format: 1
name: knative-operator
title: Knative Operator
groups: [operator.knative.dev]
controller: {names: [knative-operator]}
kinds:
  - names: [KnativeServing, KnativeEventing]
    reports: true
    health:
      # knativeserving_lifecycle.go: a failure has the reason Error, and a wait has one of the other two.
      - {when: {"status.conditions[*].reason": Error}, is: degraded}
      - {when: {"status.conditions[type=Ready].reason": [NotReady, Installing]}, is: progressing}
