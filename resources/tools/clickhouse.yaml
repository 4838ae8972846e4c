format: 1
name: clickhouse
title: Altinity ClickHouse Operator
groups: [clickhouse.altinity.com, clickhouse-keeper.altinity.com]
controller: {names: [clickhouse-operator, altinity-clickhouse-operator]}
kinds:
  - names: [ClickHouseInstallation, ClickHouseKeeperInstallation]
    reports: true
    health:
      - {when: {status.status: Aborted}, is: degraded, message: status.error}
      - {when: {status.status: InProgress}, is: progressing}
