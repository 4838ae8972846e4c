format: 1
name: strimzi
title: Strimzi
groups: [kafka.strimzi.io, core.strimzi.io]
controller: {names: [strimzi-cluster-operator, "strimzi-cluster-operator-v*"]}
members:
  # People put strimzi.io/cluster on topics, users and their own CA Secrets, so it is no mark by itself.
  - owner: Kafka
    on: [PersistentVolumeClaim, Secret]
    labels: {strimzi.io/cluster: "{name}", strimzi.io/kind: Kafka, strimzi.io/name: "*"}
kinds:
  - names: [Kafka, KafkaConnect, KafkaConnector, KafkaMirrorMaker2, KafkaBridge, KafkaTopic, KafkaUser]
    reports: true
    pause:
      - annotation: strimzi.io/pause-reconciliation
        value: "true"
        confirmed: {"status.conditions[type=ReconciliationPaused].status": "True"}
        note: What is running keeps running, but no change is applied and no certificate is renewed.
  - names: [KafkaConnector]
    restart: {annotation: strimzi.io/restart, value: "true"}
  - names: [StrimziPodSet]
    reports: true
    health:
      - {when: {status.readyPods: {below: status.pods}}, is: progressing}
      - {when: {status.currentPods: {below: status.pods}}, is: progressing}
    restart:
      annotation: strimzi.io/manual-rolling-update
      value: "true"
      note: The Pods roll at the operator's next pass, by default within two minutes, unless their cluster is paused.
