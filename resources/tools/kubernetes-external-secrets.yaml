format: 1
name: kubernetes-external-secrets
title: Kubernetes External Secrets
groups: [kubernetes-client.io]
controller: {names: [kubernetes-external-secrets]}
kinds:
  - names: [ExternalSecret]
    reports: true
    health:
      # The error's text follows the word in the same field.
      - {when: {status.status: "ERROR*"}, is: degraded, message: status.status}
