{{- $isShared := dig "postgres" "url" "" .Values.hub }}
{{- if and (gt (int .Values.replicas) 1) (not $isShared) }}
{{- fail "Several replicas need one store: set hub.postgres.url." }}
{{- end }}
{{- include "fleet.server" (list . .Values.replicas) }}
{{- if gt (int .Values.replicas) 1 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "fleet.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- include "fleet.selector" (list . "server") | nindent 6 }}
{{- end }}
