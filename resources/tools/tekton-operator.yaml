format: 1
name: tekton-operator
title: Tekton Operator
groups: [operator.tekton.dev]
controller: {names: [tekton-operator, openshift-pipelines-operator]}
kinds:
  - reports: true
  - names: [TektonInstallerSet]
    desired: {field: spec.manifests}
    edits:
      # tektoninstallerset/install.go compares a workload's live spec, but for other kinds only a stored hash.
      - {on: [Deployment], fields: [spec], lasts: reverted}
      - {on: [Deployment, StatefulSet], lasts: unknown}
      - {declared: true, lasts: until-next-change}
