format: 1
name: applyset
title: ApplySet
deploys: true
members:
  - owner: ApplySet.applyset.kubernetes.io
    labels: {applyset.kubernetes.io/part-of: "{id}"}
    id: {label: applyset.kubernetes.io/id}
    notOn: [Endpoints.]
kinds:
  - names: [ApplySet.applyset.kubernetes.io]
    edits:
      - {declared: true, lasts: until-next-change}
      - {declared: false, lasts: kept}
