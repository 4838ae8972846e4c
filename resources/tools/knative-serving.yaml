format: 1
name: knative-serving
title: Knative Serving
groups: [serving.knative.dev]
kinds:
  # Scaled to zero, these rest at Ready=False or Unknown. Their Revision tells whether it has failed.
  - names: [PodAutoscaler.autoscaling.internal.knative.dev, ServerlessService.networking.internal.knative.dev]
    health:
      - {when: {"status.conditions[type=Ready].reason": [NoTraffic, NoHealthyBackends]}, is: unknown}
  - reports: true
