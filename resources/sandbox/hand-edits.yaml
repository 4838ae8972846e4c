# Patches that someone made to the sample mesh by hand. "manager" says with what.
manager: kubectl-edit
apiVersion: apps/v1
kind: Deployment
metadata: {name: istiod-stable, namespace: demo-mesh}
spec:
  template:
    spec:
      containers:
      - name: discovery
        env:
        - {name: PILOT_TRACE_SAMPLING, value: "100"}
        - {name: PILOT_DEBUG_PUSH, value: "true"}
        resources:
          requests: {memory: 2Gi}
---
manager: kubectl-edit
apiVersion: v1
kind: ConfigMap
metadata: {name: istio-stable, namespace: demo-mesh}
data:
  mesh: |
    accessLogFile: /dev/stdout
    defaultConfig:
      discoveryAddress: istiod-stable.demo-mesh.svc:15012
    outboundTrafficPolicy:
      mode: ALLOW_ANY
    rootNamespace: demo-mesh
    trustDomain: cluster.local
---
manager: kubectl-set
apiVersion: apps/v1
kind: Deployment
metadata: {name: istio-egressgateway, namespace: demo-mesh}
spec:
  template:
    spec:
      containers:
      - {name: istio-proxy, image: "registry.example/mesh/proxy:missing"}
---
manager: kubectl-edit
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: prometheus-metrics, namespace: demo-monitoring}
spec: {minReadySeconds: 1}
