format: 1
name: kiali
title: Kiali Operator
groups: [kiali.io]
controller: {names: [kiali-operator]}
kinds:
  - reports: true
    health:
      # An Ansible operator: Running stays True between runs, with the reason Successful.
      - {when: {"status.conditions[type=Failure].status": "True"}, is: degraded}
      - {when: {"status.conditions[type=Running].reason": Running}, is: progressing}
      - {when: {"status.conditions[type=Successful].status": "True"}, is: healthy}
