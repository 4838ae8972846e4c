format: 1
name: grafana-org-operator
title: Grafana Organization Operator
groups: [grafana-org-operator.kubitus-project.gitlab.io]
controller: {names: [grafana-org-operator]}
kinds:
  - reports: true
