format: 1
name: gloo
title: Gloo Edge
groups: [gloo.solo.io, gateway.solo.io]
controller: {names: [gloo]}
kinds:
  - names: [Gateway, VirtualService, RouteTable, Proxy, Upstream, UpstreamGroup]
    reports: true
  # A state is a word or its number, and newer releases keep one for each namespace that Gloo runs in.
  - health:
      - {when: {status.state: [Rejected, Warning, "2", "3"]}, is: degraded, message: status.reason}
      - when: {"status.statuses[*].state": [Rejected, Warning, "2", "3"]}
        is: degraded
        message: "status.statuses[*].reason"
      - {when: {status.state: [Pending, "0"]}, is: progressing}
      - {when: {"status.statuses[*].state": [Pending, "0"]}, is: progressing}
      - {when: {status.state: [Accepted, "1"]}, is: healthy}
      - {when: {"status.statuses[*].state": [Accepted, "1"]}, is: healthy}
