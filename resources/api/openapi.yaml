openapi: 3.1.0
info:
  title: Fleet Console hub
  version: "1"
  description: >
    `x-role` is the least role that a route takes: anybody (no token), holder (any token), tenant, satellite, or
    viewer, auditor, technician, operator, lead and admin in rising order.
    `x-every-site` keeps out tokens that are limited to some sites.
    Routes and fields are added over time, and never renamed or removed.
security: [{token: []}]
paths:
  /healthz:
    get:
      summary: "Whether the hub can work"
      x-role: anybody
      security: []
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Health"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /metrics:
    get:
      summary: "Metrics for Prometheus"
      x-role: viewer
      x-every-site: true
      responses:
        "200": {description: OK, content: {text/plain: {}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/openapi.yaml:
    get:
      summary: "This file"
      x-role: anybody
      security: []
      responses:
        "200": {description: OK, content: {application/yaml: {}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/auth/device:
    post:
      summary: "Begin a single sign-on"
      x-role: anybody
      security: []
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/SignInStart"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/auth/token:
    post:
      summary: "Ask whether it is complete, and get its token"
      x-role: anybody
      security: []
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/SignInPoll"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/SignInState"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/me:
    get:
      summary: "What this token allows"
      x-role: holder
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Grant"}}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      summary: "End this token"
      x-role: holder
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Grant"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/tokens:
    get:
      summary: "List tokens"
      x-role: admin
      x-every-site: true
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/GrantPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      summary: "Make a token. It is shown only here"
      x-role: admin
      x-every-site: true
      parameters: [{$ref: "#/components/parameters/key"}]
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/GrantWish"}}}}
      responses:
        "201": {description: Made, content: {application/json: {schema: {$ref: "#/components/schemas/NewGrant"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/tokens/{id}:
    delete:
      summary: "Revoke a token, or all of a name"
      x-role: admin
      x-every-site: true
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Grant"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/services:
    get:
      summary: "List the hub's programs, and the systems that it uses"
      x-role: viewer
      x-every-site: true
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ServicePage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/satellites:
    get:
      summary: "List satellites"
      x-role: viewer
      x-every-site: true
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/SatellitePage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/satellites/{id}/take-over:
    post:
      summary: "Have the hub run the sites of a satellite that is lost"
      x-role: admin
      x-every-site: true
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/TakenOver"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/satellite/exchange:
    post:
      summary: "A satellite's events and answers, for its intents and questions; see docs/scaling.md"
      x-role: satellite
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: object}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/sites:
    get:
      summary: "List sites"
      x-role: viewer
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/SitePage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/sites/{id}/audit-pack:
    get:
      summary: "The site's whole journal, signed, in the format of docs/audit-formats.md"
      x-role: auditor
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: object, required: [pack], properties: {pack: {type: string}}}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/nodes:
    get:
      summary: "List devices"
      x-role: viewer
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}, {$ref: "#/components/parameters/filter"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/NodePage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/nodes/{id}:
    get:
      summary: "One device, by id, name or serial"
      x-role: viewer
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Node"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/incidents:
    get:
      summary: "List open incidents, or with state=all every one"
      x-role: viewer
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}, {$ref: "#/components/parameters/state"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/IncidentPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/actions:
    get:
      summary: "List actions, or with state=open those that have not ended"
      x-role: viewer
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}, {$ref: "#/components/parameters/state"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ActionPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      summary: "Queue an action for each node. A kind may need a higher role, and the guards decide later"
      x-role: technician
      parameters: [{$ref: "#/components/parameters/key"}]
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/ActionWish"}}}}
      responses:
        "202": {description: Queued, content: {application/json: {schema: {$ref: "#/components/schemas/ActionPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/actions/{id}:
    get:
      summary: "One action"
      x-role: viewer
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Action"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/actions/{id}/cancel:
    post:
      summary: "Queue its cancellation"
      x-role: technician
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/key"}]
      responses:
        "202": {description: Queued, content: {application/json: {schema: {$ref: "#/components/schemas/ActionPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/actions/{id}/approve:
    post:
      summary: "Queue its approval. As the second person, that takes a lead"
      x-role: operator
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/key"}]
      responses:
        "202": {description: Queued, content: {application/json: {schema: {$ref: "#/components/schemas/ActionPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/tenants:
    get:
      summary: "List tenants"
      x-role: viewer
      x-every-site: true
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/TenantPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/tenants/{id}:
    put:
      summary: "Queue a change to the tenant of this name, which is made if need be"
      x-role: lead
      x-every-site: true
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/TenantWish"}}}}
      responses:
        "202": {description: Queued, content: {application/json: {schema: {$ref: "#/components/schemas/ActionPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/clusters:
    get:
      summary: "List clusters. The action set-cluster changes them"
      x-role: viewer
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ClusterPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/maintenance:
    get:
      summary: "List windows. The action plan-maintenance makes one"
      x-role: viewer
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/MaintenancePage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/maintenance/{id}:
    delete:
      summary: "Queue the cancellation of a window"
      x-role: operator
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "202": {description: Queued, content: {application/json: {schema: {$ref: "#/components/schemas/ActionPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/tickets:
    get:
      summary: "List what has been opened in ticket systems"
      x-role: viewer
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/TicketPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/events:
    get:
      summary: "List every tenant's events and the provider's own"
      x-role: viewer
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/EventPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/events/stream:
    get:
      summary: "Follow them. Last-Event-ID or cursor resumes"
      x-role: viewer
      parameters: [{$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {text/event-stream: {}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/journal/verification:
    get:
      summary: "Verify the hub's journal"
      x-role: auditor
      x-every-site: true
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Verification"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/webhooks:
    get:
      summary: "List webhooks"
      x-role: admin
      x-every-site: true
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/WebhookPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      summary: "Add a webhook. Its secret is shown only here"
      x-role: admin
      x-every-site: true
      parameters: [{$ref: "#/components/parameters/key"}]
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/WebhookWish"}}}}
      responses:
        "201": {description: Made, content: {application/json: {schema: {$ref: "#/components/schemas/NewWebhook"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/webhooks/{id}:
    delete:
      summary: "Remove a webhook and its dead letters"
      x-role: admin
      x-every-site: true
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Webhook"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/dead-letters:
    get:
      summary: "List deliveries that were given up"
      x-role: admin
      x-every-site: true
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/DeadLetterPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/dead-letters/{id}/retry:
    post:
      summary: "Try one of them again"
      x-role: admin
      x-every-site: true
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/key"}]
      responses:
        "202": {description: Queued, content: {application/json: {schema: {$ref: "#/components/schemas/DeadLetter"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/sync/snapshot:
    get:
      summary: "For consoles. A header line, then records"
      x-role: viewer
      parameters: [{$ref: "#/components/parameters/site"}, {$ref: "#/components/parameters/history"}]
      responses:
        "200": {description: OK, content: {application/vnd.fleet.snapshot: {}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/sync/changes:
    get:
      summary: "For consoles. A header line, then an event a line. 410 if the cursor is of another journal"
      x-role: viewer
      parameters: [{$ref: "#/components/parameters/site"}, {$ref: "#/components/parameters/after"}, {$ref: "#/components/parameters/hash"}, {$ref: "#/components/parameters/wait"}]
      responses:
        "200": {description: OK, content: {application/x-ndjson: {}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/sync/actions:
    post:
      summary: "For consoles. What the token may not do is refused in the journal. 409 if the sender is out of step"
      x-role: viewer
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Push"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Accepted"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/sync/questions:
    post:
      summary: "For consoles. Telemetry, readings, running work and old history"
      x-role: viewer
      requestBody: {content: {application/json: {schema: {type: object}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: object}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/sync/files:
    get:
      summary: "For consoles. The settings, rules and plans in force"
      x-role: viewer
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Files"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/sync/settings:
    put:
      summary: "Replace site.yaml"
      x-role: admin
      x-every-site: true
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Text"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Files"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/sync/rules:
    put:
      summary: "Replace rules.yaml"
      x-role: lead
      x-every-site: true
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Text"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Files"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/sync/secrets:
    put:
      summary: "Give the hub BMC passwords. No route returns one"
      x-role: technician
      x-every-site: true
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Secrets"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Accepted"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/capacity:
    get:
      summary: "Count your nodes and GPUs"
      x-role: tenant
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Capacity"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/nodes:
    get:
      summary: "List the nodes in your custody"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/RadarNodePage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/nodes/{id}:
    get:
      summary: "One of them, by id or name"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/RadarNode"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/nodes/{id}/telemetry:
    get:
      summary: "One metric of it, since its delivery at the earliest"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/metric"}, {$ref: "#/components/parameters/last"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Telemetry"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/events:
    get:
      summary: "List your events, oldest first"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/EventPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/events/stream:
    get:
      summary: "Follow them. Last-Event-ID or cursor resumes"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {text/event-stream: {}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/incidents:
    get:
      summary: "List the faults of nodes while you had them"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/RadarIncidentPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/repairs:
    get:
      summary: "List those that need or had a repair"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/RadarIncidentPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/availability:
    get:
      summary: "Node-hours lost, and outages past your SLA"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/last"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Availability"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/maintenance:
    get:
      summary: "List windows of planned maintenance"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/MaintenancePage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/maintenance/{id}/approve:
    post:
      summary: "Allow work on the node in that window"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/key"}]
      responses:
        "202": {description: Queued, content: {application/json: {schema: {$ref: "#/components/schemas/Request"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/maintenance/{id}/decline:
    post:
      summary: "Decline it, or take an approval back"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/key"}]
      responses:
        "202": {description: Queued, content: {application/json: {schema: {$ref: "#/components/schemas/Request"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/requests:
    post:
      summary: "Report a fault, or ask for a repair"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/key"}]
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/RequestWish"}}}}
      responses:
        "202": {description: Queued, content: {application/json: {schema: {$ref: "#/components/schemas/Request"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/requests/{id}:
    get:
      summary: "What became of a request"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Request"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/webhooks:
    get:
      summary: "List webhooks"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/WebhookPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      summary: "Add a webhook. Its secret is shown only here"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/key"}]
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/WebhookWish"}}}}
      responses:
        "201": {description: Made, content: {application/json: {schema: {$ref: "#/components/schemas/NewWebhook"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/webhooks/{id}:
    delete:
      summary: "Remove a webhook and its dead letters"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Webhook"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/dead-letters:
    get:
      summary: "List deliveries that were given up"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/DeadLetterPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /radar/v1/dead-letters/{id}/retry:
    post:
      summary: "Try one of them again"
      x-role: tenant
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/key"}]
      responses:
        "202": {description: Queued, content: {application/json: {schema: {$ref: "#/components/schemas/DeadLetter"}}}}
        default: {$ref: "#/components/responses/Problem"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  responses:
    Problem: {description: Its cause and a remedy, content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}}
  parameters:
    id: {name: id, in: path, required: true, schema: {type: string}}
    key: {name: Idempotency-Key, in: header, description: A repeat within a day gets the first reply, schema: {type: string}}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
    cursor: {name: cursor, in: query, description: "The `next` of the page before", schema: {type: string}}
    filter: {name: filter, in: query, description: "As in the console's query bar", schema: {type: string}}
    state: {name: state, in: query, description: "Which to list", schema: {type: string}}
    site: {name: site, in: query, description: "A name; repeat it for more", schema: {type: string}}
    history: {name: history, in: query, description: "auto, whole or none", schema: {type: string}}
    after: {name: after, in: query, description: "A position in the journal", schema: {type: string}}
    hash: {name: hash, in: query, description: "That event's hash", schema: {type: string}}
    wait: {name: wait, in: query, description: "Milliseconds to wait for news, up to 30000", schema: {type: string}}
    metric: {name: metric, in: query, description: "gpu-temperature unless given", schema: {type: string}}
    last: {name: last, in: query, description: "A duration, such as 15m or 30d", schema: {type: string}}
  schemas:
    Problem:
      type: object
      required: [type, title, status, detail, remedy]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        detail: {type: string}
        remedy: {type: string}
    Health:
      type: object
      required: [status, version]
      properties:
        status: {type: string}
        version: {type: string}
    SignInStart:
      type: object
      required: [device_code, user_code, verification_uri, expires_in, interval]
      properties:
        device_code: {type: string}
        user_code: {type: string}
        verification_uri: {type: string}
        expires_in: {type: integer}
        interval: {type: integer}
    SignInPoll:
      type: object
      required: [device_code]
      properties:
        device_code: {type: string}
    SignInState:
      type: object
      required: [status]
      properties:
        status: {type: string, enum: [pending, slow-down, signed-in]}
        token: {type: string}
    Grant:
      type: object
      required: [id, name, role, tenant, sites, issued, expires, state]
      properties:
        id: {type: string}
        name: {type: string}
        role: {type: string, enum: [viewer, auditor, technician, operator, lead, admin, tenant, satellite]}
        tenant: {type: [string, "null"]}
        sites: {type: array, items: {type: string}}
        issued: {type: string, format: date-time}
        expires: {type: string, format: date-time}
        state: {type: string, enum: [live, expired, revoked]}
    NewGrant:
      type: object
      required: [id, name, role, tenant, sites, issued, expires, state, token]
      properties:
        id: {type: string}
        name: {type: string}
        role: {type: string, enum: [viewer, auditor, technician, operator, lead, admin, tenant, satellite]}
        tenant: {type: [string, "null"]}
        sites: {type: array, items: {type: string}}
        issued: {type: string, format: date-time}
        expires: {type: string, format: date-time}
        state: {type: string, enum: [live, expired, revoked]}
        token: {type: string}
    GrantWish:
      type: object
      required: [name, role]
      properties:
        name: {type: string}
        role: {type: string}
        tenant: {type: string}
        sites: {type: array, items: {type: string}}
        expires: {type: string}
    Site:
      type: object
      required: [id, name, breaker_tripped]
      properties:
        id: {type: string}
        name: {type: string}
        breaker_tripped: {type: boolean}
    Node:
      type: object
      required: [id, name, site, location, rack, position, face, serial, asset_tag, manufacturer, model, role, tenant, bmc_address, bmc_mac, host_address, lifecycle, health, custody, schedulable]
      properties:
        id: {type: string}
        name: {type: [string, "null"]}
        site: {type: [string, "null"]}
        location: {type: [string, "null"]}
        rack: {type: [string, "null"]}
        position: {type: [number, "null"]}
        face: {type: [string, "null"]}
        serial: {type: [string, "null"]}
        asset_tag: {type: [string, "null"]}
        manufacturer: {type: [string, "null"]}
        model: {type: [string, "null"]}
        role: {type: [string, "null"]}
        tenant: {type: [string, "null"]}
        bmc_address: {type: [string, "null"]}
        bmc_mac: {type: [string, "null"]}
        host_address: {type: [string, "null"]}
        lifecycle: {type: string, enum: [planned, discovered, enrolling, validating, burn-in, available, repair, retired]}
        health: {type: string, enum: [unknown, ok, degraded, failed]}
        custody: {type: string, enum: [provider, customer, reclaim, quarantine]}
        schedulable: {type: boolean}
    Incident:
      type: object
      required: [id, title, rule, about, severity, stage, node, nodes, part, parent, shared, gpus_lost, gpus_unseen, tenants, owner, acknowledged_by, assignee, escalated, snooze, next, next_at, opened, due, resolved, outcome]
      properties:
        id: {type: string}
        title: {type: string}
        rule: {type: string}
        about: {type: string}
        severity: {type: string, enum: [info, warning, critical]}
        stage: {type: string}
        node: {type: [string, "null"]}
        nodes: {type: array, items: {type: string}}
        part: {type: [string, "null"]}
        parent: {type: [string, "null"]}
        shared: {type: array, items: {type: string}}
        gpus_lost: {type: integer}
        gpus_unseen: {type: integer}
        tenants: {type: array, items: {type: string}}
        owner: {type: [string, "null"]}
        acknowledged_by: {type: [string, "null"]}
        assignee: {type: [string, "null"]}
        escalated: {type: [string, "null"], format: date-time}
        snooze: {type: [object, "null"]}
        next: {type: [string, "null"]}
        next_at: {type: [string, "null"], format: date-time}
        opened: {type: string, format: date-time}
        due: {type: [string, "null"], format: date-time}
        resolved: {type: [string, "null"], format: date-time}
        outcome: {type: [string, "null"]}
    Step:
      type: object
      required: [id, status, note, failures]
      properties:
        id: {type: string}
        status: {type: string}
        note: {type: [string, "null"]}
        failures: {type: integer}
    Action:
      type: object
      required: [id, kind, node, node_id, status, result, cause, remedy, guard, value, actor, reason, approved_by, created, expires, ended, steps]
      properties:
        id: {type: string}
        kind: {type: string}
        node: {type: [string, "null"]}
        node_id: {type: [string, "null"]}
        status: {type: string, enum: [queued, waiting, running, done, failed, refused, expired, cancelled]}
        cause: {type: [string, "null"]}
        remedy: {type: [string, "null"]}
        guard: {type: [string, "null"]}
        value: {type: [string, "null"]}
        actor: {type: string}
        reason: {type: [string, "null"]}
        approved_by: {type: [string, "null"]}
        result: {type: [string, "null"], description: What an action that is done has to say.}
        created: {type: string, format: date-time}
        expires: {type: string, format: date-time}
        ended: {type: [string, "null"], format: date-time}
        steps: {type: array, items: {$ref: "#/components/schemas/Step"}}
    ActionWish:
      type: object
      required: [kind, nodes]
      properties:
        kind: {type: string}
        nodes: {type: array, items: {type: string}}
        reason: {type: string}
        value: {type: string}
        expires: {type: string}
    Tenant:
      type: object
      required: [id, name, policy, sla, contact, servers, gpus]
      properties:
        id: {type: string}
        name: {type: string}
        policy: {type: string, enum: [ask, when-idle, drain]}
        sla: {type: string}
        contact: {type: [string, "null"]}
        servers: {type: integer}
        gpus: {type: integer}
    TenantWish:
      type: object
      properties:
        policy: {type: string, enum: [ask, when-idle, drain]}
        sla: {type: string}
        contact: {type: string}
    Cluster:
      type: object
      required: [name, servers, schedulable]
      properties:
        name: {type: string}
        servers: {type: integer}
        schedulable: {type: integer}
    Maintenance:
      type: object
      required: [id, node_id, node, site, model, tenant, from, to, reason, state]
      properties:
        id: {type: string}
        node_id: {type: string}
        node: {type: [string, "null"]}
        site: {type: [string, "null"]}
        model: {type: [string, "null"]}
        tenant: {type: string}
        from: {type: string, format: date-time}
        to: {type: string, format: date-time}
        reason: {type: string}
        state: {type: string, enum: [planned, approved, declined, cancelled]}
    Ticket:
      type: object
      required: [id, system, number, incident, node, title, state, problem]
      properties:
        id: {type: string}
        system: {type: string}
        number: {type: [string, "null"]}
        incident: {type: [string, "null"]}
        node: {type: [string, "null"]}
        title: {type: string}
        state: {type: string, enum: [opening, open, closed, closed-there]}
        problem: {type: [string, "null"]}
    Event:
      type: object
      required: [id, cursor, type, timestamp, data]
      properties:
        id: {type: string}
        cursor: {type: string}
        type: {type: string}
        timestamp: {type: string, format: date-time}
        data: {type: object}
    Verification:
      type: object
      required: [events, intact, problem]
      properties:
        events: {type: integer}
        intact: {type: boolean}
        problem: {type: [string, "null"]}
    Webhook:
      type: object
      required: [id, url, tenant, state, problem]
      properties:
        id: {type: string}
        url: {type: string}
        tenant: {type: [string, "null"]}
        state: {type: string, enum: [active, retrying, disabled]}
        problem: {type: [string, "null"]}
    NewWebhook:
      type: object
      required: [id, url, tenant, state, problem, secret]
      properties:
        id: {type: string}
        url: {type: string}
        tenant: {type: [string, "null"]}
        state: {type: string, enum: [active, retrying, disabled]}
        problem: {type: [string, "null"]}
        secret: {type: string}
    WebhookWish:
      type: object
      required: [url]
      properties:
        url: {type: string}
    DeadLetter:
      type: object
      required: [id, webhook, url, type, event, problem, time, retrying]
      properties:
        id: {type: string}
        webhook: {type: string}
        url: {type: string}
        type: {type: string}
        event: {$ref: "#/components/schemas/Event"}
        problem: {type: string}
        time: {type: string, format: date-time}
        retrying: {type: boolean}
    Count:
      type: object
      required: [nodes, gpus]
      properties:
        nodes: {type: integer}
        gpus: {type: integer}
    Capacity:
      type: object
      required: [delivered, healthy, in_use, in_repair, upcoming]
      properties:
        delivered: {$ref: "#/components/schemas/Count"}
        healthy: {$ref: "#/components/schemas/Count"}
        in_use: {oneOf: [{$ref: "#/components/schemas/Count"}, {type: "null"}]}
        in_repair: {$ref: "#/components/schemas/Count"}
        upcoming: {$ref: "#/components/schemas/Count"}
    RadarNode:
      type: object
      required: [node_id, node, site, model, serial, cluster, gpus, health, schedulable, in_repair, in_use, delivered, in_production]
      properties:
        node_id: {type: string}
        node: {type: [string, "null"]}
        site: {type: [string, "null"]}
        model: {type: [string, "null"]}
        serial: {type: [string, "null"]}
        cluster: {type: [string, "null"]}
        gpus: {type: [integer, "null"]}
        health: {type: string, enum: [unknown, ok, degraded, failed]}
        schedulable: {type: boolean}
        in_repair: {type: boolean}
        in_use: {type: [boolean, "null"]}
        delivered: {type: [string, "null"], format: date-time}
        in_production: {type: [string, "null"], format: date-time}
    Point:
      type: object
      required: [time, value]
      properties:
        time: {type: string, format: date-time}
        value: {type: [number, "null"]}
    Series:
      type: object
      required: [part, points]
      properties:
        part: {type: [string, "null"]}
        points: {type: array, items: {$ref: "#/components/schemas/Point"}}
    Telemetry:
      type: object
      required: [node_id, metric, unit, series]
      properties:
        node_id: {type: string}
        metric: {type: string}
        unit: {type: string}
        series: {type: array, items: {$ref: "#/components/schemas/Series"}}
    RadarIncident:
      type: object
      required: [id, ticket, node_id, node, site, model, title, category, severity, state, part, action, opened, updated, due, closed]
      properties:
        id: {type: string}
        ticket: {type: string}
        node_id: {type: string}
        node: {type: [string, "null"]}
        site: {type: [string, "null"]}
        model: {type: [string, "null"]}
        title: {type: string}
        category: {type: string}
        severity: {type: string, enum: [warning, critical]}
        state: {type: string, enum: [open, remediating, repair, resolved]}
        part: {type: [string, "null"]}
        action: {type: [string, "null"]}
        opened: {type: string, format: date-time}
        updated: {type: string, format: date-time}
        due: {type: [string, "null"], format: date-time}
        closed: {type: [string, "null"], format: date-time}
    Availability:
      type: object
      required: [from, to, node_hours, node_hours_lost, availability, sla_hours, outages, outages_past_sla]
      properties:
        from: {type: string, format: date-time}
        to: {type: string, format: date-time}
        node_hours: {type: number}
        node_hours_lost: {type: number}
        node_hours_unknown: {type: number, description: "Not known to be up or down. It is not counted as available."}
        report: {type: object, description: "Your rows of the provider's shift report: service and gpus."}
        availability: {type: [number, "null"]}
        sla_hours: {type: number}
        outages: {type: integer}
        outages_past_sla: {type: integer}
    RequestWish:
      type: object
      required: [kind, node, description]
      properties:
        kind: {type: string, enum: [fault, repair]}
        node: {type: string}
        description: {type: string}
    Request:
      type: object
      required: [id, kind, node_id, state, cause, incident]
      properties:
        id: {type: string}
        kind: {type: string, enum: [fault, repair, maintenance]}
        node_id: {type: string}
        state: {type: string, enum: [pending, accepted, refused]}
        cause: {type: [string, "null"]}
        incident: {type: [string, "null"]}
    Push:
      type: object
      required: [cursor, time]
      properties:
        era: {type: string}
        cursor: {type: object}
        time: {type: integer}
        intents: {type: array, items: {type: object}}
    Accepted:
      type: object
      required: [accepted]
      properties:
        accepted: {type: integer}
    Files:
      type: object
      required: [version, files]
      properties:
        version: {type: string}
        files: {type: object}
    Text:
      type: object
      required: [text]
      properties:
        text: {type: string}
    Secrets:
      type: object
      required: [secrets]
      properties:
        secrets: {type: object}
    Service:
      type: object
      required: [id, name, member, state, detail, problem, last_heard]
      properties:
        id: {type: string}
        name: {type: string}
        member: {type: string}
        state: {type: string, enum: [active, failing, silent]}
        detail: {type: string}
        problem: {type: [string, "null"]}
        last_heard: {type: string, format: date-time}
    Satellite:
      type: object
      required: [id, name, sites, state, last_heard, backlog, waiting, shares, version, problem]
      properties:
        id: {type: string}
        name: {type: string}
        sites: {type: array, items: {type: string}}
        state: {type: string, enum: [active, catching-up, failing, silent]}
        last_heard: {type: [string, "null"], format: date-time}
        backlog: {type: integer}
        waiting: {type: integer}
        shares: {type: array, items: {type: string, enum: [jobs, readings, charts, logs, test-output]}}
        version: {type: [string, "null"]}
        problem: {type: [string, "null"]}
    TakenOver:
      type: object
      required: [sites]
      properties:
        sites: {type: array, items: {type: string}}
    ServicePage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Service"}}
        next: {type: [string, "null"]}
    SatellitePage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Satellite"}}
        next: {type: [string, "null"]}
    GrantPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Grant"}}
        next: {type: [string, "null"]}
    SitePage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Site"}}
        next: {type: [string, "null"]}
    NodePage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Node"}}
        next: {type: [string, "null"]}
    IncidentPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Incident"}}
        next: {type: [string, "null"]}
    ActionPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Action"}}
        next: {type: [string, "null"]}
    TenantPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Tenant"}}
        next: {type: [string, "null"]}
    ClusterPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Cluster"}}
        next: {type: [string, "null"]}
    MaintenancePage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Maintenance"}}
        next: {type: [string, "null"]}
    TicketPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Ticket"}}
        next: {type: [string, "null"]}
    EventPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Event"}}
        next: {type: [string, "null"]}
    WebhookPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Webhook"}}
        next: {type: [string, "null"]}
    DeadLetterPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/DeadLetter"}}
        next: {type: [string, "null"]}
    RadarNodePage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/RadarNode"}}
        next: {type: [string, "null"]}
    RadarIncidentPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/RadarIncident"}}
        next: {type: [string, "null"]}
