format: 1
name: aks
title: Azure Kubernetes Service
controlled:
  # It keeps every webhook away from its own namespaces.
  - on: [MutatingWebhookConfiguration, ValidatingWebhookConfiguration]
    fields: ["webhooks[*].namespaceSelector"]
    managers: [admissionsenforcer]
