format: 1
name: sealed-secrets
title: Sealed Secrets
controller: {names: [sealed-secrets, sealed-secrets-controller]}
kinds:
  - names: [SealedSecret.bitnami.com]
    reports: true
