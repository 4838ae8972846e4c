format: 1
name: spark
title: Spark Operator
groups: [sparkoperator.k8s.io]
controller: {names: [spark-operator, spark-operator-controller]}
kinds:
  - names: [SparkApplication]
    reports: true
    health:
      - when: {status.applicationState.state: [FAILED, FAILING, SUBMISSION_FAILED]}
        is: degraded
        message: status.applicationState.errorMessage
      - {when: {status.applicationState.state: [SUBMITTED, PENDING_RERUN, INVALIDATING, SUCCEEDING]}, is: progressing}
      # Spark replaces executors that fail, so only the application's state counts.
      - {when: {status.applicationState.state: [RUNNING, COMPLETED]}, is: healthy}
