format: 1
name: prometheus-operator
title: Prometheus Operator
groups: [monitoring.coreos.com]
controller: {names: ["*prometheus-operator", "*kube-prometheus*-operator"]}
kinds:
  - names: [Prometheus, PrometheusAgent, Alertmanager, ThanosRuler]
    reports: true
    pause: {field: spec.paused, value: true, confirmed: {status.paused: true}}
    refresh: {annotation: mainstay.internal/refreshedAt, value: "{now}"}
    # With kubectl's own key, the value that the StatefulSet already has would win.
    restart: {field: 'spec.podMetadata.annotations["mainstay.internal/restartedAt"]', value: "{now}"}
    scale: {field: spec.replicas}
    edits:
      - {on: [StatefulSet], fields: ['spec.template.metadata.annotations["kubectl.kubernetes.io/restartedAt"]'], lasts: kept}
      # It skips a StatefulSet whose hash matches. That covers the live spec but for this field, and no metadata.
      - {on: [StatefulSet], fields: [spec.revisionHistoryLimit], lasts: until-next-change}
      - on: [StatefulSet]
        fields: [spec, 'metadata.annotations["prometheus-operator-input-hash"]', 'metadata.labels["managed-by"]']
        lasts: reverted
      # Any Secret or ConfigMap in the namespace starts a pass, which writes the Service too.
      - {on: [Service], fields: [spec], lasts: reverted}
      # With no selector, the configuration is the user's.
      - on: [Secret]
        when: {kind: "Prometheus*", spec.serviceMonitorSelector: null, spec.podMonitorSelector: null,
               spec.probeSelector: null, spec.scrapeConfigSelector: null}
        lasts: unknown
      - {on: [Secret, ConfigMap], fields: [data], lasts: reverted}
      - {on: [Secret], fields: [metadata.labels, metadata.annotations], declared: true, lasts: reverted}
      - {on: [StatefulSet, Service], fields: [metadata.labels, metadata.annotations], declared: true, lasts: until-next-change}
  - reports: false
