format: 1
name: cert-manager
title: cert-manager
groups: [cert-manager.io, acme.cert-manager.io, certmanager.k8s.io]
controller: {names: [cert-manager]}
members:
  - owner: Certificate
    on: [Secret]
    annotations: {cert-manager.io/certificate-name: "{name}"}
kinds:
  - reports: true
  - names: [CertificateRequest]
    health:
      - {when: {"status.conditions[type=Denied].status": "True"}, is: degraded}
      - {when: {"status.conditions[type=InvalidRequest].status": "True"}, is: degraded}
  - names: [Order, Challenge]
    health:
      - {when: {status.state: [invalid, expired, errored]}, is: degraded, message: status.reason}
      # In ACME, "ready" means ready to be finalized.
      - {when: {status.state: [pending, processing, ready]}, is: progressing, message: status.reason}
      - {when: {status.state: valid}, is: healthy}
controlled:
  # Older releases write as plain "cainjector".
  - on: [MutatingWebhookConfiguration, ValidatingWebhookConfiguration]
    fields: ["webhooks[*].clientConfig.caBundle"]
    managers: [cert-manager-cainjector, cainjector]
  - on: [CustomResourceDefinition]
    fields: [spec.conversion.webhook.clientConfig.caBundle]
    managers: [cert-manager-cainjector, cainjector]
  - on: [APIService]
    fields: [spec.caBundle]
    managers: [cert-manager-cainjector, cainjector]
