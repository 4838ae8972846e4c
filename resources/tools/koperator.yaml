format: 1
name: koperator
title: Koperator
groups: [kafka.banzaicloud.io]
controller: {names: [kafka-operator]}
kinds:
  - names: [KafkaCluster]
    reports: true
    health:
      - {when: {status.state: [ClusterReconciling, ClusterRollingUpgrading]}, is: progressing}
      - {when: {"status.brokersState[*].configurationState": ConfigOutOfSync}, is: degraded}
      - {when: {status.cruiseControlTopicStatus: CruiseControlTopicNotReady}, is: progressing}
      - {when: {status.state: ClusterRunning, "status.brokersState[*].configurationState": ConfigInSync}, is: healthy}
