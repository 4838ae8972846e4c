format: 1
name: open-cluster-management
title: Open Cluster Management
groups: [policy.open-cluster-management.io]
controller: {names: [governance-policy-propagator, config-policy-controller]}
kinds:
  - names: [ConfigurationPolicy]
    health:
      - {when: {status.lastEvaluatedGeneration: {below: metadata.generation}}, is: progressing}
  - names: [OperatorPolicy]
    health:
      - when: {status.observedGeneration: {above: 0}, metadata.generation: {above: status.observedGeneration}}
        is: progressing
  - names: [Policy, ConfigurationPolicy, CertificatePolicy, OperatorPolicy]
    reports: true
    health:
      - {when: {status.compliant: NonCompliant}, is: degraded}
      - {when: {status.compliant: Pending}, is: progressing}
      - {when: {status.compliant: Compliant}, is: healthy}
