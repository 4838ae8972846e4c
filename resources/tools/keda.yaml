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
    pause:
      - annotation: autoscaling.keda.sh/paused
        value: "true"
        stops: scaling
        confirmed: &paused {"status.conditions[type=Paused].status": "True"}
      - {annotation: autoscaling.keda.sh/paused-replicas, value: "0", anyValue: true, stops: scaling, confirmed: *paused}
    scale:
      annotation: autoscaling.keda.sh/paused-replicas
      note: KEDA holds the workload at this number, and scales it no more until it is resumed.
    edits:
      - {on: [HorizontalPodAutoscaler], fields: [spec.minReplicas, spec.maxReplicas, spec.scaleTargetRef], lasts: reverted}
  - reports: false
controlled:
  - {fields: [spec.replicas], managers: [keda, keda-operator]}
