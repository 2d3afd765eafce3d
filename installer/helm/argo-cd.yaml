# The hub, from a chart that has been pushed to Harbor. Argo CD also needs a repository Secret for that address, with
# type: helm and enableOCI: "true".
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: fleet-hub
  namespace: argocd
spec:
  project: default
  source:
    repoURL: harbor.example.net/fleet
    chart: fleet-hub
    targetRevision: 0.1.0
    helm:
      valuesObject:
        image: {registry: harbor.example.net/fleet}
        existingSecrets: [fleet-hub-secrets, fleet-hub-tls]
  destination:
    server: https://kubernetes.default.svc
    namespace: fleet
  syncPolicy:
    automated: {selfHeal: true}
    syncOptions: [CreateNamespace=true]
