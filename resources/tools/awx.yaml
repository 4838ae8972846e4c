format: 1
name: awx
title: AWX Resource Operator
groups: [tower.ansible.com]
controller: {names: [resource-operator-controller-manager]}
kinds:
  - names: [AnsibleJob]
    reports: true
    health:
      - {when: {status.ansibleJobResult.status: [failed, error, canceled]}, is: degraded}
      - {when: {status.ansibleJobResult.status: [new, pending, waiting, running]}, is: progressing}
      - {when: {status.ansibleJobResult.status: successful}, is: healthy}
