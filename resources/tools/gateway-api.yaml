format: 1
name: gateway-api
title: Gateway API
groups: [gateway.networking.k8s.io]
members:
  # People also put the name label on their own objects, so Istio's must be there too.
  - owner: Gateway
    labels: {gateway.networking.k8s.io/gateway-name: "{name}", gateway.istio.io/managed: "*"}
kinds:
  - names: [GatewayClass, Gateway, "*Route"]
    reports: true
  - names: [ReferenceGrant]
    reports: false
  - names: ["*Policy"]
    health:
      - {when: {"status.ancestors[*]": "*", "status.ancestors[*].conditions[*]": null}, is: progressing}
  - names: [Gateway]
    health:
      - {when: {"status.conditions[type=Accepted].status": "False"}, is: degraded}
      - {when: {"status.listeners[*].conditions[type=Accepted].status": "False"}, is: degraded}
      - {when: {"status.listeners[*].conditions[type=ResolvedRefs].status": "False"}, is: degraded}
      - {when: {"status.listeners[*].conditions[type=Conflicted].status": "True"}, is: degraded}
      - {when: {"status.conditions[type=Programmed].reason": [Pending, AddressNotAssigned]}, is: progressing}
  - names: ["*Route"]
    health:
      - {when: {"status.parents[*].conditions[type=PartiallyInvalid].status": "True"}, is: degraded}
    uses:
      - {reference: "spec.rules[*].backendRefs[*]", kind: Service., anyNamespace: true, how: backend}
      - {reference: "spec.parentRefs[*]", kind: [Gateway.gateway.networking.k8s.io, Service.], anyNamespace: true, how: parent}
  - names: [Gateway]
    uses:
      - {reference: "spec.listeners[*].tls.certificateRefs[*]", kind: Secret., anyNamespace: true, how: tls}
      - {name: spec.gatewayClassName, kind: GatewayClass.gateway.networking.k8s.io, how: class}
