openapi: 3.1.0
info:
  title: relayard admin API
  version: 0.1.0
  description: What an operator can see and change. It has its own listener and its own token.
  license: {name: MIT OR Apache-2.0, identifier: MIT OR Apache-2.0}
servers:
  - url: http://127.0.0.1:7701
security:
  - AdminToken: []
  - ConsoleSession: []
x-relayard-error: {$ref: "#/components/schemas/ErrorResponse"}
tags:
  - {name: Server, description: The running server.}

paths:
  /v1/status:
    get:
      operationId: getStatus
      tags: [Server]
      summary: See what the server holds
      responses:
        "200":
          description: Its version, start time and counts.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Status"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/openapi.json:
    get:
      operationId: getOpenAPISpec
      tags: [Server]
      summary: Fetch this document
      x-relayard-reads-request: true
      responses:
        "200":
          description: This document.
          content:
            application/json:
              schema: {type: object}
  /docs:
    get:
      operationId: getReference
      tags: [Server]
      summary: Browse this document
      security: []
      x-relayard-raw: true
      responses:
        "200": {description: The page., content: {text/html: &text {schema: {type: string}}}}
  /v1/health:
    get:
      operationId: getHealth
      tags: [Server]
      summary: Write to each store, and read from it
      responses:
        "200":
          description: Which of them work. The server's log has the cause of a failure.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Health"}
  /metrics:
    get:
      operationId: getMetrics
      tags: [Server]
      summary: Read this node's metrics
      description: It answers while storage fails too.
      security: [{AdminToken: []}, {ConsoleSession: []}, {MetricsToken: []}]
      responses:
        "200": {description: "They are in Prometheus's text format.", content: {text/plain: *text}}
  /v1/backup:
    post:
      operationId: createBackup
      tags: [Server]
      summary: Take a backup
      description: >-
        It holds the databases as they were at one moment, with the sealing key, and every blob that they name. Backups take
        turns. On PostgreSQL this is refused with a 400.
      security: [{AdminToken: []}]
      responses:
        "200":
          description: A tar archive, whose first entry lists the SHA-256 of each other one.
          headers:
            Content-Type: {schema: {type: string, const: application/x-tar}}
            Content-Length: {schema: {type: integer}}
          content: {application/x-tar: {schema: {type: string, format: binary}}}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}

components:
  securitySchemes:
    AdminToken:
      type: http
      scheme: bearer
      description: The content of `admin.token` in the data directory.
    ConsoleSession:
      type: http
      scheme: bearer
      description: What `openConsole` gives. It can neither take a backup nor make a link.
    MetricsToken:
      type: http
      scheme: bearer
      description: The content of `metrics.token` in the data directory. It reads the metrics, and nothing else.
  parameters:
    PublicKeyPath:
      name: publicKey
      in: path
      required: true
      description: The agent's Ed25519 public key in base64url, or its ANN id.
      schema: {type: string}
  responses:
    BadRequest:
      description: The request is malformed.
      content: &error
        application/json:
          schema: {$ref: "#/components/schemas/ErrorResponse"}
    Unauthorized:
      description: The token is missing or wrong.
      content: *error
    NotFound:
      description: Nothing has this name.
      content: *error
    Conflict:
      description: As things stand, this cannot be done.
      content: *error
    ServiceUnavailable:
      description: Storage failed.
      content: *error
  schemas:
    Status:
      type: object
      required:
        [version, started_at, agents, suspended_agents, messages, waiting_messages, blobs, stored_bytes, queued_deliveries,
         sockets, private]
      properties:
        version: {type: string}
        started_at: {type: string, format: date-time}
        agents: {type: integer, description: Agents that have an MRP profile or an ANN registration.}
        suspended_agents: {type: integer}
        messages: {type: integer, description: "Messages that have not expired, delivered or not."}
        waiting_messages: {type: integer, description: Those of them that are not delivered.}
        blobs: {type: integer}
        stored_bytes: {type: integer, description: What messages and blobs count against the total quota.}
        queued_deliveries: {type: integer, description: Messages that wait for a webhook.}
        sockets: {type: integer, description: Signed-in sockets.}
        private: {type: boolean, description: Whether only approved agents may act.}
        resident: {$ref: "#/components/schemas/Addresses"}
    Addresses:
      type: object
      description: An agent, as ANN and as MRP name it.
      required: [agent_id, public_key]
      properties:
        agent_id: {type: string}
        public_key: {type: string}
    Health:
      type: object
      required: [database, blobs]
      properties:
        database: {type: boolean}
        blobs: {type: boolean}
    ErrorResponse:
      type: object
      required: [error]
      properties:
        error: {$ref: "#/components/schemas/ErrorDetail"}
    ErrorDetail:
      type: object
      required: [code, message, request_id]
      properties:
        code: {$ref: "#/components/schemas/ErrorCode"}
        message: {type: string}
        request_id: {type: string}
    ErrorCode:
      type: string
      enum: [bad_request, unauthorized, not_found, conflict, unavailable]
