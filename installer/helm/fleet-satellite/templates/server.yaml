{{- $_ := required "Set hub.satellite.hub to the hub's address." .Values.hub.satellite.hub }}
{{- include "fleet.server" (list . 1) }}
