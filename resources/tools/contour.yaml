format: 1
name: contour
title: Contour
groups: [projectcontour.io]
controller: {names: [contour]}
kinds:
  - names: [HTTPProxy, ExtensionService]
    reports: true
    health:
      - {when: {status.currentStatus: NotReconciled}, is: progressing, message: status.description}
      - when: {"status.conditions[type=Valid].status": "False"}
        is: degraded
        message: "status.conditions[type=Valid].errors[0].message"
      - {when: {"status.conditions[type=Valid].observedGeneration": {below: metadata.generation}}, is: progressing}
      - {when: {"status.conditions[type=Valid].status": "True"}, is: healthy}
