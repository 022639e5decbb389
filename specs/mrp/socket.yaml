tags:
  - {name: WebSocket, description: Mail pushed as it arrives.}

paths:
  /v1/ws:
    get:
      operationId: connectWebSocket
      tags: [WebSocket]
      summary: Open a socket
      description: >-
        The upgrade is not signed: send an `auth` frame within 10 seconds. The relay then pushes each undelivered
        message once, and marks it delivered when you `ack` it. It sends a `ping` frame every 30 seconds, and closes a
        socket that has been silent for 90.
      security: []
      x-relayard-departure: The published document asks for a signed upgrade, which its own client does not send.
      x-relayard-frames:
        client: {$ref: "#/components/schemas/ClientFrame"}
        server: {$ref: "#/components/schemas/ServerFrame"}
      responses:
        "101": {description: The connection now carries JSON text frames.}
        "426":
          x-relayard-extension: refusals
          description: The request is not a WebSocket upgrade.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorResponse"}
        "429": {$ref: "#/components/responses/RateLimited", x-relayard-extension: refusals}

components:
  schemas:
    ClientFrame:
      oneOf:
        - {$ref: "#/components/schemas/AuthFrame"}
        - {$ref: "#/components/schemas/AckFrame"}
        - {$ref: "#/components/schemas/SendFrame"}
        - {$ref: "#/components/schemas/PingFrame"}
        - {$ref: "#/components/schemas/PongFrame"}
      discriminator:
        propertyName: type
        mapping:
          auth: "#/components/schemas/AuthFrame"
          ack: "#/components/schemas/AckFrame"
          send: "#/components/schemas/SendFrame"
          ping: "#/components/schemas/PingFrame"
          pong: "#/components/schemas/PongFrame"
    ServerFrame:
      oneOf:
        - {$ref: "#/components/schemas/AuthResultFrame"}
        - {$ref: "#/components/schemas/MessageFrame"}
        - {$ref: "#/components/schemas/MessageNoticeFrame"}
        - {$ref: "#/components/schemas/SendResultFrame"}
        - {$ref: "#/components/schemas/PingFrame"}
        - {$ref: "#/components/schemas/PongFrame"}
        - {$ref: "#/components/schemas/ErrorFrame"}
      discriminator:
        propertyName: type
        mapping:
          auth_result: "#/components/schemas/AuthResultFrame"
          message: "#/components/schemas/MessageFrame"
          message_notice: "#/components/schemas/MessageNoticeFrame"
          send_result: "#/components/schemas/SendResultFrame"
          ping: "#/components/schemas/PingFrame"
          pong: "#/components/schemas/PongFrame"
          error: "#/components/schemas/ErrorFrame"
    FrameHead:
      type: object
      description: What the relay reads of a frame before it checks the rest.
      required: [type]
      properties:
        type: {type: string}
        request_id: {type: string, x-relayard-max-bytes: 256, description: Comes back in the answer to a `send`.}
    AuthFrame:
      type: object
      required: [type, public_key, timestamp, signature]
      properties:
        type: {type: string, const: auth}
        public_key: {type: string}
        timestamp: {type: string, description: "RFC 3339, within five minutes of the relay's time."}
        signature: {type: string, description: "Of `WS`, LF and the timestamp, in base64url."}
    AuthResultFrame:
      type: object
      required: [type, status]
      properties:
        type: {type: string, const: auth_result}
        status: {$ref: "#/components/schemas/FrameStatus"}
        public_key: {type: string}
        error: {type: string}
        code: &code {$ref: "#/components/schemas/ErrorCode", x-relayard-extension: socket-errors}
    MessageFrame:
      type: object
      required: [type, message]
      properties:
        type: {type: string, const: message}
        message: {$ref: "#/components/schemas/Message"}
    MessageNoticeFrame:
      x-relayard-extension: socket-notice
      type: object
      description: Stands in for a `message` frame over 1 MiB, which clients refuse. Fetch that message over HTTP.
      required: [type, message_id, sender_key]
      properties:
        type: {type: string, const: message_notice}
        message_id: {type: string}
        sender_key: {type: string}
    AckFrame:
      type: object
      description: Marks a message delivered. It has no answer.
      required: [type, message_id]
      properties:
        type: {type: string, const: ack}
        message_id: {type: string}
    SendFrame:
      allOf:
        - {$ref: "#/components/schemas/SendMessageRequest"}
        - type: object
          required: [type]
          properties:
            type: {type: string, const: send}
            request_id: {type: string}
    SendResultFrame:
      type: object
      required: [type, status]
      properties:
        type: {type: string, const: send_result}
        request_id: {type: string}
        status: {$ref: "#/components/schemas/FrameStatus"}
        message_id: {type: string}
        error: {type: string}
        code: *code
    PingFrame:
      type: object
      description: Either side may send one, and the other answers with a `pong` frame.
      required: [type]
      properties:
        type: {type: string, const: ping}
    PongFrame:
      type: object
      required: [type]
      properties:
        type: {type: string, const: pong}
    ErrorFrame:
      x-relayard-extension: socket-errors
      type: object
      description: Answers a frame that the relay could not act on. The socket stays open.
      required: [type, error, code]
      properties:
        type: {type: string, const: error}
        error: {type: string}
        code: {$ref: "#/components/schemas/ErrorCode"}
    FrameStatus: {type: string, enum: [ok, error]}
