format: 1
name: confluent
title: Confluent for Kubernetes
groups: [platform.confluent.io]
controller: {names: [confluent-operator]}
kinds:
  - names: [Kafka, KRaftController, Zookeeper, Connect, ControlCenter, SchemaRegistry, KsqlDB, KafkaRestProxy]
    reports: true
    health:
      - {when: {status.phase: PROVISIONING}, is: progressing}
  - names: [Connector]
    reports: true
    health:
      - {when: {status.state: ERROR}, is: degraded}
      - {when: {status.connectorState: FAILED}, is: degraded}
      - {when: {status.failedTasksCount: {above: 0}}, is: degraded}
      - {when: {status.connectorState: PAUSED}, is: suspended}
      - {when: {status.connectorState: RUNNING}, is: healthy}
