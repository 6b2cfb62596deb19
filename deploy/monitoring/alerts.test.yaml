# promtool test rules alerts.test.yaml
# Each alert is asked about twice: when it must be quiet, and when it must fire. A value is one minute.
rule_files: [alerts.yaml]

tests:
  - interval: 1m
    input_series:
      - series: up{job="seatkeeper"}
        values: 1 1 1 1 1 0x30
    alert_rule_test:
      - { alertname: SeatkeeperDown, eval_time: 6m, exp_alerts: [] }
      - alertname: SeatkeeperDown
        eval_time: 8m
        exp_alerts:
          - exp_labels: { job: seatkeeper, severity: critical }
            exp_annotations:
              summary: The server does not answer. Start it, and run "seatkeeper doctor".

  - interval: 1m
    input_series:
      - series: seatkeeper_database_stalled{job="seatkeeper"}
        values: 0 1 0 0 0 1x30
    alert_rule_test:
      - { alertname: SeatkeeperDatabaseStalled, eval_time: 2m, exp_alerts: [] }
      - alertname: SeatkeeperDatabaseStalled
        eval_time: 7m
        exp_alerts:
          - exp_labels: { job: seatkeeper, severity: critical }
            exp_annotations:
              summary: Every table waits for the database. Look at the database and its disk.

  - interval: 1m
    input_series:
      - series: seatkeeper_tables_set_aside{job="seatkeeper"}
        values: 0x4 1x30
    alert_rule_test:
      - { alertname: SeatkeeperTableSetAside, eval_time: 4m, exp_alerts: [] }
      - alertname: SeatkeeperTableSetAside
        eval_time: 7m
        exp_alerts:
          - exp_labels: { job: seatkeeper, severity: critical }
            exp_annotations:
              summary: The database refuses a step. Every page of the console names the table.

  - interval: 1m
    input_series:
      - series: seatkeeper_disk_free_bytes{job="seatkeeper"}
        values: 600000000x4 400000000x30
    alert_rule_test:
      - { alertname: SeatkeeperDiskNearlyFull, eval_time: 9m, exp_alerts: [] }
      - alertname: SeatkeeperDiskNearlyFull
        eval_time: 11m
        exp_alerts:
          - exp_labels: { job: seatkeeper, severity: critical }
            exp_annotations:
              summary: Less than 500 MB is free. Make room, or play will stop.

  - interval: 1m
    input_series:
      - series: seatkeeper_overloaded{job="seatkeeper"}
        values: 1 1 1 0 0 1x30
    alert_rule_test:
      - { alertname: SeatkeeperOverloaded, eval_time: 9m, exp_alerts: [] }
      - alertname: SeatkeeperOverloaded
        eval_time: 11m
        exp_alerts:
          - exp_labels: { job: seatkeeper, severity: warning }
            exp_annotations:
              summary: New tables are turned away. Give the server more CPU, or add a node.

  - interval: 1m
    input_series:
      - series: seatkeeper_step_seconds_bucket{job="seatkeeper", le="0.25"}
        values: 0+100x10 1090+90x30
      - series: seatkeeper_step_seconds_bucket{job="seatkeeper", le="1"}
        values: 0+100x41
      - series: seatkeeper_step_seconds_bucket{job="seatkeeper", le="+Inf"}
        values: 0+100x41
    alert_rule_test:
      - { alertname: SeatkeeperSlowMoves, eval_time: 12m, exp_alerts: [] }
      - alertname: SeatkeeperSlowMoves
        eval_time: 25m
        exp_alerts:
          - exp_labels: { job: seatkeeper, severity: warning }
            exp_annotations:
              summary: One move in a hundred takes over 250 ms. Look at the disk and the CPU.

  - interval: 1m
    input_series:
      - series: seatkeeper_faults_total{job="seatkeeper", cause="outage"}
        values: 0x4 1x30
    alert_rule_test:
      - { alertname: SeatkeeperOutage, eval_time: 20m, exp_alerts: [] }
      - alertname: SeatkeeperOutage
        eval_time: 6m
        exp_alerts:
          - exp_labels: { job: seatkeeper, severity: warning, cause: outage }
            exp_annotations:
              summary: Players lost their connections together. Look at the proxy and the uplink.

  - interval: 1m
    input_series:
      - series: seatkeeper_errors_total{job="seatkeeper"}
        values: 0x4 1x30
    alert_rule_test:
      - { alertname: SeatkeeperErrors, eval_time: 20m, exp_alerts: [] }
      - alertname: SeatkeeperErrors
        eval_time: 6m
        exp_alerts:
          - exp_labels: { job: seatkeeper, severity: warning }
            exp_annotations:
              summary: A table or the store threw an error. The log has it.

  - interval: 1m
    input_series:
      - series: seatkeeper_backup_failed{job="seatkeeper"}
        values: 0x4 1x5 0x20
    alert_rule_test:
      - { alertname: SeatkeeperBackupFailed, eval_time: 15m, exp_alerts: [] }
      - alertname: SeatkeeperBackupFailed
        eval_time: 6m
        exp_alerts:
          - exp_labels: { job: seatkeeper, severity: warning }
            exp_annotations:
              summary: The latest backup failed. The console says why, under Health.

  - interval: 1m
    input_series:
      - series: seatkeeper_backup_overdue{job="seatkeeper"}
        values: 0x4 1x90
    alert_rule_test:
      - { alertname: SeatkeeperBackupOverdue, eval_time: 30m, exp_alerts: [] }
      - alertname: SeatkeeperBackupOverdue
        eval_time: 70m
        exp_alerts:
          - exp_labels: { job: seatkeeper, severity: warning }
            exp_annotations:
              summary: Scheduled backups are not being made. The console says why, under Health.
