tags:
  - {name: Health, description: Probes and this document. None needs a signature.}

paths:
  /v1/health:
    get:
      operationId: getHealth
      tags: [Health]
      summary: Check that the relay works
      description: Reads and writes the database and the blob store. The relay is `degraded` when only blobs fail.
      security: []
      responses:
        "200":
          description: Mail works.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Health"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/health/live:
    get:
      operationId: getLive
      tags: [Health]
      summary: Check that the process runs
      security: []
      responses:
        "200":
          description: The process runs. Storage was not checked.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Available"}
  /v1/health/ready:
    get:
      operationId: getReady
      tags: [Health]
      summary: Check that the relay should be sent traffic
      security: []
      responses:
        "200":
          description: All storage works.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Available"}
        "503":
          description: Some storage fails, or the relay is stopping.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Unavailable"}
  /v1/health/details:
    get:
      operationId: getHealthDetails
      tags: [Health]
      summary: Check and time each kind of storage
      security: []
      responses:
        "200":
          description: Mail works.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/HealthDetails"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/openapi.json:
    get:
      operationId: getOpenAPISpec
      tags: [Health]
      summary: Fetch this document
      x-relayard-reads-request: true
      security: []
      responses:
        "200":
          description: This document, with the relay's base URL and, under `x-relayard-limits`, its limits.
          content:
            application/json:
              schema: {type: object}
  /docs:
    get:
      operationId: getReference
      tags: [Health]
      summary: Browse this document
      x-relayard-extension: reference
      x-relayard-raw: true
      security: []
      responses:
        "200": {description: The page., content: {text/html: {schema: {type: string}}}}

components:
  schemas:
    Health:
      type: object
      required: [status, version, timestamp]
      properties:
        status: {$ref: "#/components/schemas/HealthStatus"}
        version: {type: string}
        timestamp: {type: string, format: date-time}
    HealthDetails:
      type: object
      required: [status, version, timestamp, components]
      properties:
        status: {$ref: "#/components/schemas/HealthStatus"}
        version: {type: string}
        timestamp: {type: string, format: date-time}
        components:
          type: object
          additionalProperties: {$ref: "#/components/schemas/ComponentHealth"}
    HealthStatus: {type: string, enum: [ok, degraded]}
    ComponentHealth:
      type: object
      required: [status, latency_ms]
      properties:
        status: {type: string, enum: [ok, down]}
        latency_ms: {type: integer}
    Available:
      type: object
      required: [status]
      properties:
        status: {type: string, enum: [ok]}
    Unavailable:
      type: object
      required: [status]
      properties:
        status: {type: string, enum: [unavailable]}
