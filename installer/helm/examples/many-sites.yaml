# fleet-hub on the company's own systems, with its secrets in Vault.
image: {registry: harbor.example.net/fleet, pullSecrets: [{name: harbor}]}
replicas: 3
workers: {replicas: 2}
service: {type: LoadBalancer}
vault: {enabled: true, role: fleet-hub, path: secret/data/fleet-hub, files: [postgres-password, nats-token]}
hub:
  postgres: {url: "postgresql://fleet@db.example.net/fleet?sslmode=require", password: "file:/run/fleet/postgres-password"}
  temporal: {address: "temporal-frontend.temporal:7233"}
  nats: {url: "tls://nats.example.net:4222", secret: "file:/run/fleet/nats-token", replicas: 3}
  grafana:
    tenant: fleet
    allow_http: true
    metrics_write_url: http://mimir-gateway.mimir/api/v1/push
    metrics_query_url: http://mimir-gateway.mimir/prometheus
    loki_url: http://loki-gateway.loki
    tempo_url: http://tempo-distributor.tempo:4318
