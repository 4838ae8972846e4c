format: 1
name: prometheus-operator
title: Prometheus Operator
groups: [monitoring.coreos.com]
controller: {names: ["*prometheus-operator", "*kube-prometheus*-operator"]}
kinds:
  - names: [Prometheus, PrometheusAgent, Alertmanager, ThanosRuler]
    reports: true
    pause: {field: spec.paused, value: true, confirmed: {status.paused: true}}
    restart: {field: 'spec.podMetadata.annotations["kubectl.kubernetes.io/restartedAt"]', value: "{now}"}
    scale: {field: spec.replicas}
    edits:
      # It writes a StatefulSet only when the hash of its own input changes.
      - {on: [StatefulSet], fields: ['metadata.annotations["prometheus-operator-input-hash"]'], lasts: reverted}
      - {on: [StatefulSet], fields: [spec], lasts: until-next-change}
  - reports: false
