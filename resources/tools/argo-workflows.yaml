format: 1
name: argo-workflows
title: Argo Workflows
controller: {names: [workflow-controller, argo-workflows-workflow-controller]}
kinds:
  - names: [Workflow.argoproj.io]
    reports: true
    health:
      - {when: {status.phase: [Failed, Error]}, is: degraded, message: status.message}
      - {when: {status.phase: [Pending, Running], spec.suspend: {not: "true"}}, is: progressing}
  - names: [CronWorkflow.argoproj.io]
    reports: false
    health:
      - {when: {"status.conditions[type=SpecError].status": "True"}, is: degraded}
      - {when: {"status.conditions[type=SubmissionError].status": "True"}, is: degraded}
      - {when: {"status.conditions[type=SpecError].status": "False"}, is: healthy}
  - names: [WorkflowTemplate.argoproj.io, ClusterWorkflowTemplate.argoproj.io]
    reports: false
