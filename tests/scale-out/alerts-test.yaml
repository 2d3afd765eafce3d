rule_files: [../../installer/grafana/alerts.yaml]
tests:
  - interval: 1m
    input_series:
      - {series: 'fleet_engine_leader{job="fleet-hub",instance="a"}', values: 1x5 0x20}
      - {series: 'fleet_engine_leader{job="fleet-hub",instance="b"}', values: 0x5 1x5 0x15}
      - {series: 'fleet_satellite_up{job="fleet-hub",satellite="east"}', values: 1 0 0 1 0x20}
    alert_rule_test:
      - {eval_time: 10m, alertname: FleetEngineDown}
      - eval_time: 16m
        alertname: FleetEngineDown
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: No hub runs the engine, so nothing is remediated. See the hubs' logs and their store.
      - {eval_time: 7m, alertname: FleetSatelliteSilent}
      - eval_time: 10m
        alertname: FleetSatelliteSilent
        exp_alerts:
          - exp_labels: {severity: warning, satellite: east}
            exp_annotations:
              summary: The satellite east is not in step. Check its network, its token and its log.
