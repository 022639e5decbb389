tags:
  - {name: Webhooks, description: Mail delivered to your own HTTPS endpoint.}

paths:
  /v1/agents/{publicKey}/webhook:
    put:
      operationId: registerWebhook
      tags: [Webhooks]
      summary: Set your webhook
      description: >-
        Mail that arrives from now on is posted to it as a `WebhookDelivery`, and any 2xx marks that mail delivered.
        Setting it again enables a webhook that failures had disabled.
      parameters: [{$ref: "#/components/parameters/PublicKeyPath"}]
      requestBody:
        required: true
        x-relayard-max-bytes: 16384
        content:
          application/json:
            schema: {$ref: "#/components/schemas/WebhookRegistration"}
      responses:
        "200":
          description: The webhook.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/WebhookConfig"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
    get:
      operationId: getWebhook
      tags: [Webhooks]
      summary: Read your webhook
      parameters: [{$ref: "#/components/parameters/PublicKeyPath"}]
      responses:
        "200":
          description: The webhook, without its secret.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/WebhookConfig"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
    delete:
      operationId: deleteWebhook
      tags: [Webhooks]
      summary: Remove your webhook
      parameters: [{$ref: "#/components/parameters/PublicKeyPath"}]
      responses:
        "204": {description: The webhook is gone. Mail that it had not delivered can be polled.}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}

components:
  schemas:
    WebhookRegistration:
      type: object
      required: [url, secret]
      properties:
        url: {type: string, format: uri, x-relayard-max-bytes: 2048, description: An HTTPS URL at a public address.}
        secret: {type: string, description: "32 bytes in base64url: the HMAC-SHA256 key that signs each delivery."}
    WebhookConfig:
      type: object
      required: [url, enabled, consecutive_failures, created_at]
      properties:
        url: {type: string}
        enabled: {type: boolean}
        consecutive_failures: {type: integer, description: Messages in a row whose every attempt failed.}
        created_at: {type: string, format: date-time}
    WebhookDelivery:
      type: object
      description: What the relay posts to a webhook.
      required: [delivery_id, message]
      properties:
        delivery_id: {type: string, description: The same on every attempt at one message.}
        message: {$ref: "#/components/schemas/Message"}
