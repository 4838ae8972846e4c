format: 1
name: envoy-gateway
title: Envoy Gateway
groups: [gateway.envoyproxy.io]
controller: {names: [envoy-gateway]}
members:
  - owner: Gateway.gateway.networking.k8s.io
    labels:
      app.kubernetes.io/managed-by: envoy-gateway
      gateway.envoyproxy.io/owning-gateway-name: "{name}"
      gateway.envoyproxy.io/owning-gateway-namespace: "{namespace}"
  # Merged gateways share one proxy.
  - owner: GatewayClass.gateway.networking.k8s.io
    labels:
      app.kubernetes.io/managed-by: envoy-gateway
      gateway.envoyproxy.io/owning-gatewayclass: "{name}"
kinds:
  - names: [EnvoyProxy, HTTPRouteFilter]
    reports: false
