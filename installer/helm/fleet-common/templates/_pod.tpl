{{- define "fleet.name" -}}
{{ contains .Chart.Name .Release.Name | ternary .Release.Name (printf "%s-%s" .Release.Name .Chart.Name) | trunc 44 | trimSuffix "-" }}
{{- end }}

{{/* Takes the root and a component. */}}
{{- define "fleet.selector" -}}
app.kubernetes.io/name: {{ (first .).Chart.Name }}
app.kubernetes.io/instance: {{ (first .).Release.Name }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "fleet.metadata" -}}
name: {{ include "fleet.name" . }}
labels: {{- include "fleet.selector" (list . "server") | nindent 2 }}
{{- end }}

{{- define "fleet.hubYaml" -}}
{{ merge (deepCopy .Values.hub) (dict "tls_certificate" "/run/fleet/tls.crt" "tls_key" "/run/fleet/tls.key") | toYaml }}
{{- end }}

{{- define "fleet.container" -}}
image: {{ printf "%s:%s" (list .Values.image.registry .Values.image.repository | compact | join "/") (.Values.image.tag | default .Chart.AppVersion) | quote }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
securityContext:
  runAsUser: 10001
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
env:
  - {name: FLEET_STORE, value: /var/lib/fleet/store}
  - {name: CREDENTIALS_DIRECTORY, value: /run/fleet}
volumeMounts:
  - {name: store, mountPath: /var/lib/fleet}
  - {name: settings, mountPath: /etc/fleet, readOnly: true}
  - {name: tmp, mountPath: /tmp}
  {{- if not .Values.vault.enabled }}
  - {name: secrets, mountPath: /run/fleet, readOnly: true}
  {{- end }}
{{- end }}

{{/* Takes the root and a component: server or worker. */}}
{{- define "fleet.pod" -}}
{{- $component := last . }}
{{- with first . -}}
metadata:
  labels: {{- include "fleet.selector" (list . $component) | nindent 4 }}
  annotations:
    checksum/settings: {{ print (include "fleet.hubYaml" .) (toYaml .Values.site) | sha256sum }}
    {{- if .Values.vault.enabled }}
    {{- $path := required "Set vault.path to the KV v2 secret that holds the files." .Values.vault.path }}
    vault.hashicorp.com/agent-inject: "true"
    vault.hashicorp.com/agent-run-as-same-user: "true"
    vault.hashicorp.com/role: {{ required "Set vault.role." .Values.vault.role | quote }}
    vault.hashicorp.com/secret-volume-path: /run/fleet
    {{- range $file := concat (list "fleet-store-key" "tls.crt" "tls.key") .Values.vault.files | uniq }}
    vault.hashicorp.com/agent-inject-secret-{{ $file }}: {{ $path | quote }}
    vault.hashicorp.com/agent-inject-template-{{ $file }}: {{ printf "{{- with secret %q }}{{ index .Data.data %q }}{{ end }}" $path $file | quote }}
    {{- end }}
    {{- end }}
    {{- with .Values.podAnnotations }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  serviceAccountName: {{ include "fleet.name" . }}
  automountServiceAccountToken: {{ .Values.vault.enabled }}
  terminationGracePeriodSeconds: 90
  securityContext:
    runAsNonRoot: true
    runAsUser: 10001
    runAsGroup: 10001
    fsGroup: 10001
    fsGroupChangePolicy: OnRootMismatch
    seccompProfile: {type: RuntimeDefault}
  imagePullSecrets: {{ toJson .Values.image.pullSecrets }}
  nodeSelector: {{ toJson .Values.nodeSelector }}
  tolerations: {{ toJson .Values.tolerations }}
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
      labelSelector:
        matchLabels: {{- include "fleet.selector" (list . $component) | nindent 10 }}
  initContainers:
    - name: settings
      {{- include "fleet.container" . | nindent 6 }}
      command: [sh, /etc/fleet/settings.sh]
      resources:
        requests: {cpu: 10m, memory: 16Mi}
        limits: {cpu: 100m, memory: 32Mi}
  containers:
    - name: {{ $component }}
      {{- include "fleet.container" . | nindent 6 }}
      {{- if eq $component "worker" }}
      args: [worker]
      resources: {{ toJson .Values.workers.resources }}
      {{- else }}
      args: [--listen, "0.0.0.0:8470"{{ if eq .Chart.Name "fleet-satellite" }}, --satellite{{ end }}]
      resources: {{ toJson .Values.resources }}
      ports: [{name: https, containerPort: 8470}]
      # A restart mends neither a store that is away nor settings that are wrong, so only readiness asks about those.
      startupProbe: {tcpSocket: {port: https}, periodSeconds: 5, failureThreshold: 60}
      livenessProbe: {tcpSocket: {port: https}, periodSeconds: 10, failureThreshold: 6}
      readinessProbe: {httpGet: {path: /healthz, port: https, scheme: HTTPS}, periodSeconds: 5, timeoutSeconds: 3}
      {{- end }}
  volumes:
    - {name: settings, configMap: {name: {{ include "fleet.name" . }}}}
    - {name: tmp, emptyDir: {}}
    {{- if not .Values.vault.enabled }}
    - name: secrets
      projected:
        defaultMode: 0440
        sources:
          {{- range .Values.existingSecrets | default nil | required "Name existingSecrets, or enable vault." }}
          - secret: {name: {{ . | quote }}}
          {{- end }}
    {{- end }}
    {{- if eq $component "worker" }}
    - {name: store, emptyDir: {}}
    {{- end }}
{{- end }}
{{- end }}
