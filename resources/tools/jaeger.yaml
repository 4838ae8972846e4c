format: 1
name: jaeger
title: Jaeger Operator
groups: [jaegertracing.io]
controller: {names: [jaeger-operator]}
kinds:
  - names: [Jaeger]
    reports: true
    health:
      - {when: {status.phase: {not: [Running, Failed]}}, is: progressing}
