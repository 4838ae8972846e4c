# A Prometheus as its operator would leave it. No operator runs here, so a pause is never confirmed.
# `manager` is the field manager, and `owner` the object that is to control it.
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: demo-monitoring}}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: prometheuses.monitoring.coreos.com}
  spec:
    group: monitoring.coreos.com
    scope: Namespaced
    names: {kind: Prometheus, plural: prometheuses, shortNames: [prom]}
    versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      additionalPrinterColumns:
      - {name: Version, type: string, jsonPath: .spec.version}
      - {name: Desired, type: integer, jsonPath: .spec.replicas}
      - {name: Ready, type: integer, jsonPath: .status.availableReplicas}
      - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: prometheus-operator
    namespace: demo-monitoring
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: monitoring, meta.helm.sh/release-namespace: demo-monitoring}
  spec:
    selector: {matchLabels: {app: prometheus-operator}}
    template:
      metadata: {labels: {app: prometheus-operator}}
      spec:
        nodeSelector: {pool: general}
        containers: [{name: operator, image: "registry.example/monitoring/operator:v0.87.1"}]
- apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: metrics, namespace: demo-monitoring}
  spec: {version: v3.7.3, replicas: 2, resources: {requests: {memory: 400Mi}}}
  status:
    availableReplicas: 2
    conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "True"}]
- manager: PrometheusOperator
  owner: prometheus/metrics
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: prometheus-metrics, namespace: demo-monitoring, annotations: {prometheus-operator-input-hash: "1"}}
  spec:
    replicas: 2
    serviceName: prometheus-operated
    podManagementPolicy: Parallel
    selector: {matchLabels: {prometheus: metrics}}
    template:
      metadata: {labels: {prometheus: metrics}}
      spec:
        nodeSelector: {pool: general}
        containers:
        - {name: prometheus, image: "registry.example/monitoring/prometheus:v3.7.3", resources: {requests: {memory: 400Mi}}}
- manager: PrometheusOperator
  owner: prometheus/metrics
  apiVersion: v1
  kind: Service
  metadata: {name: prometheus-operated, namespace: demo-monitoring}
  spec: {clusterIP: None, selector: {prometheus: metrics}, ports: [{name: web, port: 9090}]}
