format: 1
name: zookeeper
title: ZooKeeper Operator
groups: [zookeeper.pravega.io]
controller: {names: [zookeeper-operator]}
kinds:
  - names: [ZookeeperCluster]
    reports: true
    health:
      - {when: {"status.conditions[type=Error].status": "True"}, is: degraded}
      - {when: {"status.conditions[type=Upgrading].status": "True"}, is: progressing}
      - {when: {status.readyReplicas: {below: spec.replicas}}, is: progressing}
