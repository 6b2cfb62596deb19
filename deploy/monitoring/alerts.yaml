# Alert rules for Prometheus. alerts.test.yaml shows when each fires.
groups:
  - name: seatkeeper
    rules:
      - alert: SeatkeeperDown
        expr: up{job="seatkeeper"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The server does not answer. Start it, and run "seatkeeper doctor".

      - alert: SeatkeeperDatabaseStalled
        expr: seatkeeper_database_stalled == 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: Every table waits for the database. Look at the database and its disk.

      - alert: SeatkeeperTableSetAside
        expr: seatkeeper_tables_set_aside > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: The database refuses a step. Every page of the console names the table.

      - alert: SeatkeeperDiskNearlyFull
        expr: seatkeeper_disk_free_bytes < 500 * 1024 * 1024
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Less than 500 MB is free. Make room, or play will stop.

      - alert: SeatkeeperOverloaded
        expr: seatkeeper_overloaded == 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: New tables are turned away. Give the server more CPU, or add a node.

      - alert: SeatkeeperSlowMoves
        expr: histogram_quantile(0.99, rate(seatkeeper_step_seconds_bucket[5m])) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: One move in a hundred takes over 250 ms. Look at the disk and the CPU.

      - alert: SeatkeeperOutage
        expr: increase(seatkeeper_faults_total{cause="outage"}[10m]) > 0
        labels: { severity: warning }
        annotations:
          summary: Players lost their connections together. Look at the proxy and the uplink.

      - alert: SeatkeeperErrors
        expr: increase(seatkeeper_errors_total[10m]) > 0
        labels: { severity: warning }
        annotations:
          summary: A table or the store threw an error. The log has it.

      - alert: SeatkeeperBackupFailed
        expr: seatkeeper_backup_failed == 1
        labels: { severity: warning }
        annotations:
          summary: The latest backup failed. The console says why, under Health.

      - alert: SeatkeeperBackupOverdue
        expr: seatkeeper_backup_overdue == 1
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: Scheduled backups are not being made. The console says why, under Health.
