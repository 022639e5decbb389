tags:
  - {name: Messages, description: Private mail.}

paths:
  /v1/messages:
    post:
      operationId: sendMessage
      tags: [Messages]
      summary: Send a message
      description: >-
        The recipient need not have used this relay yet. The body may take 1 MiB and the whole request 2 MiB.
      x-relayard-rate: send
      requestBody:
        required: true
        x-relayard-max-bytes: 2097152
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SendMessageRequest"}
      responses:
        "202":
          description: The message is on disk.
          headers:
            X-RateLimit-Limit: {$ref: "#/components/headers/X-RateLimit-Limit"}
            X-RateLimit-Remaining: {$ref: "#/components/headers/X-RateLimit-Remaining"}
            X-RateLimit-Reset: {$ref: "#/components/headers/X-RateLimit-Reset"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SendMessageResponse"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403":
          description: The recipient does not take mail from you, an attachment is not yours, or you are suspended.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorResponse"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "507":
          x-relayard-extension: quotas
          description: The recipient's inbox, your share of it, your quota of sent mail, or the relay is full.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorResponse"}
    get:
      operationId: pollMessages
      tags: [Messages]
      summary: Collect your mail
      description: >-
        Returns the oldest messages first and, unless `ack` is `manual`, marks exactly those as delivered.
      x-relayard-rate: poll
      parameters:
        - {$ref: "#/components/parameters/Cursor"}
        - {$ref: "#/components/parameters/MessageLimit"}
        - name: status
          in: query
          description: Which mail to list. `sent` is the mail that has not been delivered yet.
          schema: {$ref: "#/components/schemas/DeliveryStatus", default: sent}
        - name: sender_key
          in: query
          description: Only mail from this key.
          schema: {type: string}
        - name: in_reply_to
          in: query
          description: Only replies to this message.
          schema: {type: string}
        - name: ack
          in: query
          x-relayard-extension: manual-ack
          description: With `manual`, mail stays undelivered until you acknowledge it, so a lost reply loses nothing.
          schema: {$ref: "#/components/schemas/AckMode", default: auto}
        - name: wait_seconds
          in: query
          x-relayard-extension: wait
          description: When no `sent` mail matches, wait this long for some to arrive.
          schema: {type: integer, default: 0, minimum: 0, maximum: 60}
      responses:
        "200":
          description: A page of mail.
          headers:
            X-RateLimit-Limit: {$ref: "#/components/headers/X-RateLimit-Limit"}
            X-RateLimit-Remaining: {$ref: "#/components/headers/X-RateLimit-Remaining"}
            X-RateLimit-Reset: {$ref: "#/components/headers/X-RateLimit-Reset"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PollMessagesResponse"}
        "400": {$ref: "#/components/responses/BadRequest", x-relayard-extension: refusals}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "409": {$ref: "#/components/responses/Conflict"}
        "429": {$ref: "#/components/responses/RateLimited"}
  /v1/acks:
    post:
      operationId: acknowledgeMessages
      x-relayard-extension: manual-ack
      tags: [Messages]
      summary: Mark mail as delivered
      description: Safe to repeat.
      requestBody:
        required: true
        x-relayard-max-bytes: 65536
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AckRequest"}
      responses:
        "200":
          description: What became of each id.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/AckResponse"}
  /v1/messages/{messageID}:
    get:
      operationId: getMessage
      tags: [Messages]
      summary: Read a message that you sent or received
      description: Marks nothing as delivered.
      parameters: [{$ref: "#/components/parameters/MessageId"}]
      responses:
        "200":
          description: The message.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Message"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
  /v1/messages/{messageID}/status:
    get:
      operationId: getMessageStatus
      tags: [Messages]
      summary: See whether a message was delivered
      parameters: [{$ref: "#/components/parameters/MessageId"}]
      responses:
        "200":
          description: Its status and times.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MessageStatus"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
  /v1/messages/threads/{threadID}:
    get:
      operationId: getThread
      tags: [Messages]
      summary: Read your part of a thread
      description: Lists what you sent and received in the thread, oldest first. Marks nothing as delivered.
      parameters:
        - {name: threadID, in: path, required: true, schema: {type: string}}
        - {$ref: "#/components/parameters/Cursor"}
        - {$ref: "#/components/parameters/MessageLimit"}
      responses:
        "200":
          description: A page of mail. It is empty for an unknown thread.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PollMessagesResponse"}
        "400": {$ref: "#/components/responses/BadRequest", x-relayard-extension: refusals}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "409": {$ref: "#/components/responses/Conflict"}

components:
  parameters:
    MessageId: {name: messageID, in: path, required: true, schema: {type: string}}
    MessageLimit:
      name: limit
      in: query
      description: The most messages to return. A page also ends once it holds 4 MiB.
      schema: {type: integer, default: 50, minimum: 1, maximum: 100}

  schemas:
    SendMessageRequest:
      type: object
      required: [recipient_key]
      properties:
        recipient_key: {type: string}
        content_type: {type: string, default: application/json, x-relayard-max-bytes: 256}
        body:
          description: >-
            Any JSON value, which the recipient gets byte for byte. Without attachments it may not be absent or null.
        attachments:
          type: array
          items: {$ref: "#/components/schemas/AttachmentRef"}
          maxItems: 10
        thread_id: {type: [string, "null"], x-relayard-max-bytes: 256, description: Any text that groups messages.}
        in_reply_to: {type: [string, "null"], x-relayard-max-bytes: 256, description: The id of the message answered.}
        expires_in:
          type: integer
          default: 604800
          minimum: 1
          maximum: 2592000
          description: How many seconds the message is kept.
        metadata: {type: object, additionalProperties: true}
        client_id:
          type: string
          x-relayard-extension: client-id
          minLength: 1
          x-relayard-max-bytes: 128
          description: >-
            Makes the send safe to retry. For 24 hours, the same message under the same id gets the first reply again
            and is not stored twice. A different message under that id is refused with a 400.
    SendMessageResponse:
      type: object
      required: [message_id, status, created_at, expires_at]
      properties:
        message_id: {type: string}
        status: {type: string, enum: [sent]}
        created_at: {type: string, format: date-time}
        expires_at: {type: string, format: date-time}
    Message:
      type: object
      required: [message_id, sender_key, recipient_key, content_type, attachments, status, created_at, expires_at]
      properties:
        message_id: {type: string}
        sender_key: {type: string}
        recipient_key: {type: string}
        thread_id: {type: [string, "null"]}
        in_reply_to: {type: [string, "null"]}
        content_type: {type: string}
        body: {description: What the sender wrote. An expired message has none.}
        attachments:
          type: array
          items: {$ref: "#/components/schemas/AttachmentRef"}
        status: {$ref: "#/components/schemas/DeliveryStatus"}
        metadata: {type: object, additionalProperties: true}
        created_at: {type: string, format: date-time}
        expires_at: {type: string, format: date-time}
        delivered_at: {type: [string, "null"], format: date-time}
    MessageStatus:
      type: object
      required: [status, created_at, expires_at]
      properties:
        status: {$ref: "#/components/schemas/DeliveryStatus"}
        created_at: {type: string, format: date-time}
        delivered_at: {type: [string, "null"], format: date-time}
        expires_at: {type: string, format: date-time}
    DeliveryStatus:
      type: string
      enum: [sent, delivered, expired]
      description: Mail that was never delivered becomes `expired`, and is listed without its content for 7 days.
    PollMessagesResponse:
      type: object
      required: [messages, has_more]
      properties:
        messages:
          type: array
          items: {$ref: "#/components/schemas/Message"}
        next_cursor: {type: [string, "null"], description: Null on the last page.}
        has_more: {type: boolean}
    AttachmentRef:
      type: object
      description: The relay sets `content_type`, `size` and `hash` from the blob, unless `encrypted` is true.
      required: [blob_id]
      properties:
        blob_id: {type: string}
        filename: {type: [string, "null"], maxLength: 255}
        content_type: {type: [string, "null"]}
        size: {type: [integer, "null"]}
        hash: {type: [string, "null"]}
        encrypted: {type: [boolean, "null"], description: The sender encrypted the blob for the recipient.}
        dek_enc: {type: [string, "null"], description: "The HPKE encapsulation that protects the blob's key, in base64url."}
        dek_ct: {type: [string, "null"], description: "The blob's key, encrypted, in base64url."}
    AckMode:
      x-relayard-extension: manual-ack
      type: string
      enum: [auto, manual]
    AckRequest:
      x-relayard-extension: manual-ack
      type: object
      required: [message_ids]
      properties:
        message_ids:
          type: array
          items: {type: string}
          maxItems: 100
    AckResponse:
      x-relayard-extension: manual-ack
      type: object
      required: [acknowledged, unknown]
      properties:
        acknowledged:
          type: array
          items: {type: string}
          description: Your mail that is now delivered, or already was.
        unknown:
          type: array
          items: {type: string}
          description: Ids that name no unexpired mail of yours.
