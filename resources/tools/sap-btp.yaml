format: 1
name: sap-btp
title: SAP BTP Service Operator
groups: [services.cloud.sap.com]
controller: {names: [sap-btp-operator, sap-btp-operator-controller-manager]}
kinds:
  - names: [ServiceInstance, ServiceBinding]
    reports: true
    health:
      # Ready stays True during an update; Succeeded is about the last operation.
      - {when: {"status.conditions[type=Succeeded].reason": "*InProgress"}, is: progressing}
