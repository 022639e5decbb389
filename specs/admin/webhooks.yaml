tags:
  - {name: Webhooks, description: "Each webhook's last 50 attempts. They go when it does."}

paths:
  /v1/webhook-attempts:
    get:
      operationId: listWebhookAttempts
      tags: [Webhooks]
      summary: List attempts, newest first
      parameters:
        - {name: agent, in: query, description: The recipient's public key or ANN id., schema: {type: string}}
        - {name: failed, in: query, description: Lists only the failures., schema: {type: boolean, default: false}}
        - {name: before, in: query, description: The `id` of the last one on the page before., schema: {type: integer}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
      responses:
        "200":
          description: A page of attempts.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/WebhookAttemptList"}
        "400": &bad {$ref: "#/components/responses/BadRequest"}
        "404": &missing {$ref: "#/components/responses/NotFound"}
        "503": &storage {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/webhook-attempts/{id}/retry:
    post:
      operationId: retryWebhookAttempt
      tags: [Webhooks]
      summary: Try an attempt's message again, now
      description: This works after the server has given up too, and enables a webhook that failures had disabled.
      parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
      responses:
        "200":
          description: That attempt. Its message is queued.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/WebhookAttempt"}
        "400": *bad
        "404": *missing
        "409": {$ref: "#/components/responses/Conflict"}
        "503": *storage

components:
  schemas:
    WebhookAttemptList:
      type: object
      required: [attempts]
      properties:
        attempts: {type: array, items: {$ref: "#/components/schemas/WebhookAttempt"}}
    WebhookAttempt:
      type: object
      required: [id, at, agent_id, message_id, number, failure, waiting, next_at]
      properties:
        id: {type: integer}
        at: {type: string, format: date-time, description: When it ended.}
        agent_id: {type: string}
        message_id: {type: string}
        number: {type: integer, description: "Among the attempts at this message, from 1."}
        failure: {type: [string, "null"], description: Why it failed. Null if it delivered the message.}
        waiting: {type: boolean, description: "Whether the message still waits, and so can be tried again."}
        next_at: {type: [string, "null"], format: date-time, description: "When the message's next attempt is due, if one is."}
