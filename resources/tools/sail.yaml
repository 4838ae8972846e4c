format: 1
name: sail
title: Sail Operator
groups: [sailoperator.io]
controller: {names: [sail-operator, sailoperator, servicemesh-operator3]}
kinds:
  - reports: true
    health:
      - {when: {"status.conditions[type=Reconciled].status": "False"}, is: degraded}
      - {when: {"status.conditions[type=DependenciesHealthy].status": "False"}, is: degraded}
  - names: [Istio]
    edits:
      # pkg/revision: each pass overwrites these two.
      - {on: [IstioRevision], fields: [spec.version, spec.values], lasts: reverted}
  - names: [IstioRevision, IstioCNI, ZTunnel]
    edits:
      - {member: {'metadata.annotations["sailoperator.io/ignore"]': "true"}, declared: true, lasts: until-next-change}
      # pkg/watches: a watched change upgrades the chart again. ServiceAccounts' updates are not watched.
      - {on: [ServiceAccount], declared: true, lasts: until-next-change}
      - on: [Deployment, DaemonSet, Service, HorizontalPodAutoscaler, PodDisruptionBudget, NetworkPolicy, ResourceQuota,
             Role, RoleBinding, ClusterRole, ClusterRoleBinding]
        declared: true
        lasts: reverted
  - names: [IstioRevision, IstioCNI]
    edits:
      - {on: [ConfigMap], declared: true, lasts: reverted}
