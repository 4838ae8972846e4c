# The desired state of the sandbox's sample mesh. It has the shape of an Istio install, but runs nothing.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: mesh-reader
  namespace: demo-mesh
  labels: {operator.istio.io/component: Base}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: demo-mesh-reader
  labels: {operator.istio.io/component: Base}
rules:
- apiGroups: [""]
  resources: [pods, services]
  verbs: [get, list, watch]
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: istiod-stable
  namespace: demo-mesh
  labels: {operator.istio.io/component: Pilot}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: istio-stable
  namespace: demo-mesh
  labels: {operator.istio.io/component: Pilot}
data:
  mesh: |
    accessLogFile: /dev/stdout
    defaultConfig:
      discoveryAddress: istiod-stable.demo-mesh.svc:15012
    outboundTrafficPolicy:
      mode: REGISTRY_ONLY
    rootNamespace: demo-mesh
    trustDomain: cluster.local
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: istiod-stable
  namespace: demo-mesh
  labels: {app: istiod, operator.istio.io/component: Pilot}
spec:
  selector:
    matchLabels: {app: istiod}
  template:
    metadata:
      labels: {app: istiod, istio.io/rev: stable, operator.istio.io/component: Pilot}
    spec:
      serviceAccountName: istiod-stable
      nodeSelector: {pool: general}
      containers:
      - name: discovery
        image: registry.example/mesh/pilot:1.23.6
        env:
        - {name: REVISION, value: stable}
        - {name: PILOT_TRACE_SAMPLING, value: "1"}
        ports:
        - {name: xds, containerPort: 15012}
        resources:
          requests: {cpu: 500m, memory: 1Gi}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: istiod-stable
  namespace: demo-mesh
  labels: {operator.istio.io/component: Pilot}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: istiod-stable}
  minReplicas: 2
  maxReplicas: 4
---
apiVersion: v1
kind: Service
metadata:
  name: istiod-stable
  namespace: demo-mesh
  labels: {app: istiod, operator.istio.io/component: Pilot}
spec:
  selector: {app: istiod}
  ports:
  - {name: xds, port: 15012}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: istio-ingressgateway
  namespace: demo-mesh
  labels: {operator.istio.io/component: IngressGateways}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: istio-ingressgateway
  namespace: demo-mesh
  labels: {app: istio-ingressgateway, operator.istio.io/component: IngressGateways}
spec:
  replicas: 1
  selector:
    matchLabels: {app: istio-ingressgateway}
  template:
    metadata:
      labels: {app: istio-ingressgateway}
    spec:
      serviceAccountName: istio-ingressgateway
      containers:
      - name: istio-proxy
        image: registry.example/mesh/proxy:1.23.6
        args: [proxy, router]
        resources:
          requests: {cpu: 100m, memory: 128Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: istio-ingressgateway
  namespace: demo-mesh
  labels: {app: istio-ingressgateway, operator.istio.io/component: IngressGateways}
spec:
  type: LoadBalancer
  selector: {app: istio-ingressgateway}
  ports:
  - {name: http, port: 80, targetPort: 8080}
  - {name: https, port: 443, targetPort: 8443}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: istio-egressgateway
  namespace: demo-mesh
  labels: {operator.istio.io/component: EgressGateways}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: istio-egressgateway
  namespace: demo-mesh
  labels: {app: istio-egressgateway, operator.istio.io/component: EgressGateways}
spec:
  replicas: 1
  selector:
    matchLabels: {app: istio-egressgateway}
  template:
    metadata:
      labels: {app: istio-egressgateway}
    spec:
      serviceAccountName: istio-egressgateway
      containers:
      - name: istio-proxy
        image: registry.example/mesh/proxy:1.23.6
        args: [proxy, router]
        resources:
          requests: {cpu: 100m, memory: 128Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: istio-egressgateway
  namespace: demo-mesh
  labels: {app: istio-egressgateway, operator.istio.io/component: EgressGateways}
spec:
  type: ClusterIP
  selector: {app: istio-egressgateway}
  ports:
  - {name: https, port: 443, targetPort: 8443}
