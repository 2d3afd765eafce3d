apiVersion: v2
name: fleet-hub
description: Fleet Console's hub
type: application
version: 0.1.0
appVersion: "0.1.0"
kubeVersion: ">=1.27.0-0"
dependencies:
  - {name: fleet-common, version: 0.1.0}
