format: 1
name: istio
title: Istio
groups: ["*.istio.io"]
controller: {names: [istiod, "istiod-*", istio-operator]}
kinds:
  - reports: false
  - names: [IstioOperator]
    health:
      - {when: {status.status: ERROR}, is: degraded}
      - {when: {status.status: [RECONCILING, UPDATING]}, is: progressing}
      # It claims HEALTHY over hand edits and failing Pods, so its members speak for it.
      - {when: {status: "*"}, is: unknown}
    pause:
      annotation: install.istio.io/ignoreReconcile
      value: "true"
      # istioctl marks the copy that it saves, so that no operator takes it up.
      when: {metadata.name: {not: [installed-state, "installed-state-*"]}}
  - names: [VirtualService]
    uses: {host: "spec.*[*].route[*].destination.host", how: backend}
  - names: [DestinationRule]
    uses: {host: spec.host, how: backend}
