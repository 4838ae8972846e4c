format: 1
name: eck
title: Elastic Cloud on Kubernetes
groups: ["*.k8s.elastic.co"]
controller: {names: [elastic-operator]}
members:
  # These Secrets have no owner reference, so that copies of them are safe from garbage collection.
  - owner: Elasticsearch.elasticsearch.k8s.elastic.co
    on: [Secret]
    labels:
      eck.k8s.elastic.co/owner-kind: Elasticsearch
      eck.k8s.elastic.co/owner-name: "{name}"
      eck.k8s.elastic.co/owner-namespace: "{namespace}"
  - owner: Kibana.kibana.k8s.elastic.co
    on: [Secret]
    labels:
      eck.k8s.elastic.co/owner-kind: Kibana
      eck.k8s.elastic.co/owner-name: "{name}"
      eck.k8s.elastic.co/owner-namespace: "{namespace}"
  - owner: ApmServer.apm.k8s.elastic.co
    on: [Secret]
    labels:
      eck.k8s.elastic.co/owner-kind: ApmServer
      eck.k8s.elastic.co/owner-name: "{name}"
      eck.k8s.elastic.co/owner-namespace: "{namespace}"
  - owner: EnterpriseSearch.enterprisesearch.k8s.elastic.co
    on: [Secret]
    labels:
      eck.k8s.elastic.co/owner-kind: EnterpriseSearch
      eck.k8s.elastic.co/owner-name: "{name}"
      eck.k8s.elastic.co/owner-namespace: "{namespace}"
kinds:
  - names: [Elasticsearch, Kibana, ApmServer, EnterpriseSearch, Beat, Agent, Logstash, ElasticMapsServer]
    reports: true
    health:
      # An unmanaged object's status is no longer updated.
      - {when: {'metadata.annotations["eck.k8s.elastic.co/managed"]': "false"}, is: suspended}
      - {when: {status.phase: [Invalid, Stalled]}, is: degraded}
      - {when: {status.health: red}, is: degraded}
      - {when: {'metadata.annotations["eck.k8s.elastic.co/pause-orchestration"]': "true"}, is: suspended}
      - {when: {status.phase: [ApplyingChanges, MigratingData]}, is: progressing}
      - {when: {status.health: [yellow, unknown]}, is: progressing}
      - {when: {status: "*", status.health: null}, is: progressing}
      - when: {status.observedGeneration: {above: 0}, metadata.generation: {above: status.observedGeneration}}
        is: progressing
      - {when: {status.health: green}, is: healthy}
    pause:
      # First, because releases before 3.5 ignore the other.
      - annotation: eck.k8s.elastic.co/managed
        value: "false"
        note: >-
          Certificate rotation and health checks stop too. ECK 3.5 still honours this annotation, but deprecates it
          for eck.k8s.elastic.co/pause-orchestration.
      - annotation: eck.k8s.elastic.co/pause-orchestration
        value: "true"
        stops: rollout
        note: Needs ECK 3.5. Certificates, Services and users are still reconciled.
  - names: [Elasticsearch]
    restart:
      annotation: eck.k8s.elastic.co/restart-trigger
      value: "{now}"
      note: Nodes restart one at a time. Only recent releases of ECK know this annotation; older ones do nothing.
