# Name every node of a cluster as a target. The token's file holds the server's METRICS_TOKEN.
global:
  scrape_interval: 15s

rule_files: [alerts.yaml]

scrape_configs:
  - job_name: seatkeeper
    authorization: { credentials_file: metrics-token }
    static_configs:
      - targets: ["127.0.0.1:3000"]
