# What the sandbox holds besides the sample mesh: nodes, the IstioOperator, a Helm-installed shop, and loose objects.
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: demo-mesh}}
- {apiVersion: v1, kind: Namespace, metadata: {name: demo-shop, labels: {istio.io/rev: stable}}}
- apiVersion: v1
  kind: Node
  metadata: {name: general-1, labels: {pool: general, topology.kubernetes.io/zone: north, kubernetes.io/os: linux}}
  status: &ready {conditions: [{type: Ready, status: "True", reason: KubeletReady}]}
- apiVersion: v1
  kind: Node
  metadata: {name: general-2, labels: {pool: general, topology.kubernetes.io/zone: south, kubernetes.io/os: linux}}
  status: *ready
- apiVersion: v1
  kind: Node
  metadata: {name: general-3, labels: {pool: general, topology.kubernetes.io/zone: south, kubernetes.io/os: linux}}
  spec: {unschedulable: true}
  status: *ready
- apiVersion: v1
  kind: Node
  metadata: {name: system-1, labels: {pool: system, topology.kubernetes.io/zone: north, kubernetes.io/os: linux}}
  spec: {taints: [{key: dedicated, value: system, effect: NoSchedule}]}
  status: *ready
- apiVersion: v1
  kind: Node
  metadata: {name: gpu-1, labels: {pool: gpu, topology.kubernetes.io/zone: south, kubernetes.io/os: linux}}
  spec: {taints: [{key: accelerator, effect: NoExecute}]}
  status: *ready
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: istiooperators.install.istio.io}
  spec:
    group: install.istio.io
    scope: Namespaced
    names: {kind: IstioOperator, plural: istiooperators, shortNames: [iop, io]}
    versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: gateway-error-pages, namespace: demo-mesh, labels: {team: edge}}
  data: {503.html: "<h1>Back in a moment</h1>\n"}
- apiVersion: v1
  kind: Secret
  metadata: {name: payment-api, namespace: demo-shop}
  stringData: {token: not-a-real-token}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: storefront
    namespace: demo-shop
    labels: &chart {app.kubernetes.io/managed-by: Helm}
    annotations: &release {meta.helm.sh/release-name: shop, meta.helm.sh/release-namespace: demo-shop}
  spec:
    replicas: 3
    selector: {matchLabels: {app: storefront}}
    template:
      metadata: {labels: {app: storefront}, annotations: {istio.io/rev: stable}}
      spec:
        nodeSelector: {pool: general}
        containers:
        - {name: web, image: "registry.example/shop/storefront:4.2"}
        - {name: istio-proxy, image: "registry.example/mesh/proxy:1.23.6"}
- apiVersion: v1
  kind: Service
  metadata: {name: storefront, namespace: demo-shop, labels: *chart, annotations: *release}
  spec: {selector: {app: storefront}, ports: [{name: http, port: 80, targetPort: 8080}]}
- apiVersion: install.istio.io/v1alpha1
  kind: IstioOperator
  metadata: {name: demo, namespace: demo-mesh}
  spec:
    profile: default
    revision: stable
    tag: 1.23.6
    meshConfig: {accessLogFile: /dev/stdout}
    components:
      pilot:
        k8s:
          hpaSpec: {minReplicas: 2, maxReplicas: 4}
          nodeSelector: {pool: general}
          resources: {requests: {cpu: 500m, memory: 1Gi}}
      ingressGateways:
      - {name: istio-ingressgateway, enabled: true}
      egressGateways:
      - {name: istio-egressgateway, enabled: true}
  status:
    status: HEALTHY
    componentStatus: {Base: {status: HEALTHY}, Pilot: {status: HEALTHY}, IngressGateways: {status: HEALTHY}, EgressGateways: {status: HEALTHY}}
