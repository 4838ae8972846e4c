format: 1
name: olm-v1
title: Operator Lifecycle Manager v1
groups: [olm.operatorframework.io]
controller: {names: [operator-controller, operator-controller-controller-manager]}
members:
  - owner: ClusterExtension
    labels: {olm.operatorframework.io/owner-kind: ClusterExtension, olm.operatorframework.io/owner-name: "{name}"}
kinds:
  - names: [ClusterExtension, ClusterCatalog]
    reports: true
    health:
      # Progressing stays True at rest and during retries; its reason tells them apart.
      - {when: {"status.conditions[type=Progressing].reason": [Blocked, Retrying]}, is: degraded}
      - when:
          "status.conditions[type=Installed].status": "True"
          "status.conditions[type=Progressing].reason": Succeeded
          "status.conditions[type=Progressing].observedGeneration": {not: {below: metadata.generation}}
          "status.conditions[type=Available].status": {not: "False"}
        is: healthy
      - when:
          "status.conditions[type=Serving].status": "True"
          "status.conditions[type=Progressing].reason": Succeeded
          "status.conditions[type=Progressing].observedGeneration": {not: {below: metadata.generation}}
        is: healthy
