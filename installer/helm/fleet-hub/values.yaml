hub: {}                         # hub.yaml
replicas: 1                     # more need hub.postgres
workers:                        # they need hub.temporal and hub.postgres
  replicas: 0
  resources:
    requests: {cpu: 500m, memory: 1Gi}
    limits: {cpu: "2", memory: 2Gi}

image:
  registry: ""                  # such as harbor.example.net/fleet
  repository: fleet-hub
  tag: ""                       # the chart's appVersion, unless given
  pullPolicy: IfNotPresent
  pullSecrets: []               # [{name: harbor}]

# Secrets are files in /run/fleet, which hub and site refer to as file:/run/fleet/NAME. These are needed:
# fleet-store-key (openssl rand -hex 32), tls.crt and tls.key.
# Every key of these Secrets becomes such a file.
existingSecrets: [fleet-hub-secrets, fleet-hub-tls]
# Or Vault's agent injector writes them, from the fields of one KV v2 secret.
vault:
  enabled: false
  role: ""
  path: ""                      # secret/data/fleet
  files: []                     # beside fleet-store-key, tls.crt and tls.key

site: {}                        # site.yaml

service: {type: ClusterIP, port: 8470}
storage: {size: 50Gi, className: ""}
resources:
  requests: {cpu: "1", memory: 2Gi}
  limits: {cpu: "4", memory: 4Gi}
podAnnotations: {}
nodeSelector: {}
tolerations: []
