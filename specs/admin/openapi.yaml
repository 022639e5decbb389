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
x-relayard-error: {$ref: "#/components/schemas/ErrorResponse"}
tags:
  - {name: Server, description: The running server.}
  - {name: Agents, description: Who may use it.}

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
  /v1/agents/{publicKey}/suspension:
    put:
      operationId: suspendAgent
      tags: [Agents]
      summary: Suspend an agent
      description: >-
        Its requests are refused, its sockets close, its webhook pauses and discovery hides it. Mail to it is kept.
        The key need not have been seen yet.
      parameters: [{$ref: "#/components/parameters/PublicKeyPath"}]
      responses: &suspension
        "200":
          description: The agent's standing.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Suspension"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    delete:
      operationId: unsuspendAgent
      tags: [Agents]
      summary: Lift a suspension
      parameters: [{$ref: "#/components/parameters/PublicKeyPath"}]
      responses: *suspension

components:
  securitySchemes:
    AdminToken:
      type: http
      scheme: bearer
      description: The content of `admin.token` in the data directory.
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
    ServiceUnavailable:
      description: Storage failed.
      content: *error
  schemas:
    Status:
      type: object
      required:
        [version, started_at, agents, suspended_agents, messages, blobs, stored_bytes, queued_deliveries, sockets, private]
      properties:
        version: {type: string}
        started_at: {type: string, format: date-time}
        agents: {type: integer, description: Agents that have an MRP profile or an ANN registration.}
        suspended_agents: {type: integer}
        messages: {type: integer, description: "Messages that have not expired, delivered or not."}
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
    Suspension:
      type: object
      required: [agent_id, public_key, suspended]
      properties:
        agent_id: {type: string}
        public_key: {type: string, description: Its current key.}
        suspended: {type: boolean}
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
      enum: [bad_request, unauthorized, not_found, unavailable]
