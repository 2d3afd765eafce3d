# fleet-hub on SQLite, with its secrets in two existing Secrets.
image: {registry: harbor.example.net/fleet}
site:
  banner: Production
  credentials: [{name: factory, user: admin, password: "file:/run/fleet/bmc-password"}]
