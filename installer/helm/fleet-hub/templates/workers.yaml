{{- if gt (int .Values.workers.replicas) 0 }}
{{- if not (and (dig "temporal" "address" "" .Values.hub) (dig "postgres" "url" "" .Values.hub)) }}
{{- fail "Workers need hub.temporal.address and hub.postgres.url." }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "fleet.name" . }}-worker
  labels: {{- include "fleet.selector" (list . "worker") | nindent 4 }}
spec:
  replicas: {{ .Values.workers.replicas }}
  selector:
    matchLabels: {{- include "fleet.selector" (list . "worker") | nindent 6 }}
  template: {{- include "fleet.pod" (list . "worker") | nindent 4 }}
{{- end }}
