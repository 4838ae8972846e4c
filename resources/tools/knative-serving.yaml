format: 1
name: knative-serving
title: Knative Serving
groups: [serving.knative.dev]
kinds:
  - reports: true
