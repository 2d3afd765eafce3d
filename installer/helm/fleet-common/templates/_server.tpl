{{/* Takes the root and the number of replicas. */}}
{{- define "fleet.server" -}}
{{- $replicas := last . }}
{{- with first . -}}
apiVersion: v1
kind: ServiceAccount
metadata: {{- include "fleet.metadata" . | nindent 2 }}
---
apiVersion: v1
kind: ConfigMap
metadata: {{- include "fleet.metadata" . | nindent 2 }}
data:
  hub.yaml: {{ include "fleet.hubYaml" . | quote }}
  {{- with .Values.site }}
  site.yaml: {{ toYaml . | quote }}
  {{- end }}
  # Consoles change site.yaml too, so it is written only when the chart's own has changed.
  settings.sh: |
    set -eu
    mkdir -p "$FLEET_STORE"
    cd "$FLEET_STORE"
    cat /etc/fleet/hub.yaml >hub.yaml
    if [ -f /etc/fleet/site.yaml ] && ! cmp -s /etc/fleet/site.yaml ../site.given; then
      cat /etc/fleet/site.yaml >site.yaml
      cat /etc/fleet/site.yaml >../site.given
    fi
---
apiVersion: v1
kind: Service
metadata: {{- include "fleet.metadata" . | nindent 2 }}
spec:
  type: {{ .Values.service.type }}
  selector: {{- include "fleet.selector" (list . "server") | nindent 4 }}
  ports: [{name: https, port: {{ .Values.service.port }}, targetPort: https}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {{- include "fleet.metadata" . | nindent 2 }}
spec:
  replicas: {{ $replicas }}
  serviceName: {{ include "fleet.name" . }}
  podManagementPolicy: Parallel
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
  selector:
    matchLabels: {{- include "fleet.selector" (list . "server") | nindent 6 }}
  template: {{- include "fleet.pod" (list . "server") | nindent 4 }}
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: store}
      spec:
        accessModes: [ReadWriteOnce]
        {{- with .Values.storage.className }}
        storageClassName: {{ . | quote }}
        {{- end }}
        resources: {requests: {storage: {{ .Values.storage.size | quote }}}}
{{- end }}
{{- end }}
