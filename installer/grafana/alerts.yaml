# Prometheus's rules for the hub itself. They work on /metrics, scraped as the job fleet-hub, or on its remote write.
groups:
  - name: fleet-hub
    rules:
      - alert: FleetEngineDown
        expr: absent(fleet_engine_leader{job="fleet-hub"} == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No hub runs the engine, so nothing is remediated. See the hubs' logs and their store.
      - alert: FleetSatelliteSilent
        expr: max by (satellite) (fleet_satellite_up) == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The satellite {{ $labels.satellite }} is not in step. Check its network, its token and its log.
      - alert: FleetServiceFailing
        expr: max by (job, service) (fleet_service_up) == 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: '{{ $labels.service }} does not work. "fleetctl hub services" says why.'
      - alert: FleetBreakerTripped
        expr: max by (job) (fleet_tripped_breakers) > 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: A site's circuit breaker has tripped, and its remediation waits for a lead.
      - alert: FleetAutomationPaused
        expr: max by (job) (fleet_automation_paused) == 1
        for: 4h
        labels: {severity: warning}
        annotations:
          summary: Automation has been off for four hours. Resume it if that is no longer meant.
      - alert: FleetHubErrors
        expr: >-
          sum by (job) (rate(fleet_http_replies_total{code=~"5.."}[5m]))
          / sum by (job) (rate(fleet_http_replies_total[5m])) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 5% of the hub's replies are errors. See its log.
      - alert: FleetWebhooksGivenUp
        expr: max by (job) (delta(fleet_dead_letters[1h])) > 0
        labels: {severity: warning}
        annotations:
          summary: Webhook deliveries were given up. See "fleetctl hub webhook dead-letters".
