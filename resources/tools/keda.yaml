format: 1
name: keda
title: KEDA
groups: [keda.sh, "*.keda.sh"]
controller: {names: [keda-operator]}
kinds:
  - names: [ScaledObject, ScaledJob]
    reports: true
    health:
      - {when: {status.conditions: "*", "status.conditions[type=Ready]": null}, is: progressing}
  - names: [ScaledJob]
    pause:
      annotation: autoscaling.keda.sh/paused
      value: "true"
      stops: scaling
      confirmed: {"status.conditions[type=Paused].status": "True"}
  - names: [ScaledObject]
    scales: spec.scaleTargetRef
    uses: {reference: spec.scaleTargetRef, kind: [Deployment.apps, StatefulSet.apps, "*.*.*"], how: scales}
    health:
      # Ready stays True while the autoscaler gets no metrics.
      - when:
          "status.conditions[type=HPAActive].reason": "Failed*"
          "status.conditions[type=Ready].status": "True"
          "status.conditions[type=Paused].status": {not: "True"}
        is: degraded
    pause:
      - annotation: autoscaling.keda.sh/paused
        value: "true"
        stops: scaling
        note: KEDA deletes its autoscaler meanwhile, and the workload keeps the replicas that it has.
        confirmed: &paused {"status.conditions[type=Paused].status": "True"}
      - {annotation: autoscaling.keda.sh/paused-replicas, value: "0", anyValue: true, stops: scaling, confirmed: *paused}
    scale:
      annotation: autoscaling.keda.sh/paused-replicas
      note: KEDA sets the workload to this number, and scales it no more until it is resumed.
    edits:
      - {on: [HorizontalPodAutoscaler], fields: [spec], lasts: reverted}
      - {on: [HorizontalPodAutoscaler], fields: [metadata.labels, metadata.annotations], declared: true, lasts: reverted}
      - {on: [HorizontalPodAutoscaler], fields: [metadata.labels], lasts: until-next-change}
  - reports: false
controlled:
  - {fields: [spec.replicas], managers: [keda, keda-operator]}
