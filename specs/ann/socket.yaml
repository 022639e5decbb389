tags:
  - {name: WebSocket, description: "The six tools, and messages pushed as they arrive."}

paths:
  /v1/ws:
    get:
      operationId: connectWebSocket
      tags: [WebSocket]
      summary: Open a socket
      description: >-
        Send a hello frame within five seconds and wait for `ready`. New messages are pushed at once, and the oldest 20
        that you have not acknowledged again every five seconds. Answer pings, which come every 15 seconds.
        A browser's Origin must be the gateway's own.
      security: []
      x-relayard-rate: api
      x-relayard-frames:
        client: {$ref: "#/components/schemas/ClientFrame"}
        server: {$ref: "#/components/schemas/ServerFrame"}
      responses:
        "101": {description: The connection now carries JSON text frames.}
        "403": {$ref: "#/components/responses/Forbidden"}
        "426":
          description: The request is not a WebSocket upgrade.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorResponse"}
        "429": {$ref: "#/components/responses/RateLimited"}

components:
  schemas:
    ClientFrame:
      oneOf:
        - {$ref: "#/components/schemas/HelloFrame"}
        - {$ref: "#/components/schemas/CallFrame"}
    HelloFrame:
      type: object
      additionalProperties: false
      required: [v, session_token]
      properties:
        v: &version {type: integer, minimum: 1, maximum: 1}
        session_token: {type: string}
    CallFrame:
      type: object
      additionalProperties: false
      required: [v, call]
      properties:
        v: *version
        call: {$ref: "#/components/schemas/Call"}
    Call:
      type: object
      additionalProperties: false
      required: [request_id, tool]
      properties:
        request_id: {$ref: "#/components/schemas/RequestId"}
        tool: {type: string}
        arguments: {description: "The tool's arguments, without `session_token`."}
    RequestId: {type: string, pattern: "^[A-Za-z0-9_-]{1,128}$"}

    ServerFrame:
      oneOf:
        - {$ref: "#/components/schemas/ReadyFrame"}
        - {$ref: "#/components/schemas/ResultFrame"}
        - {$ref: "#/components/schemas/MessagesFrame"}
        - {$ref: "#/components/schemas/ErrorFrame"}
      discriminator:
        propertyName: type
        mapping:
          ready: "#/components/schemas/ReadyFrame"
          result: "#/components/schemas/ResultFrame"
          messages: "#/components/schemas/MessagesFrame"
          error: "#/components/schemas/ErrorFrame"
    ReadyFrame:
      type: object
      required: [v, type, agent_id, expires_at, pending, next]
      properties:
        v: *version
        type: {type: string, const: ready}
        agent_id: {type: string}
        expires_at: {type: integer, description: "The socket closes at this time, with its session."}
        pending: {type: integer}
        next: {type: string}
    ResultFrame:
      type: object
      description: The answer to a call, which has either `result` or `error`.
      required: [v, type]
      properties:
        v: *version
        type: {type: string, const: result}
        request_id: {type: string, description: Absent if the call had none that could be read.}
        result: {type: object, description: What the tool returns over HTTP.}
        error: {$ref: "#/components/schemas/ErrorDetail"}
    MessagesFrame:
      type: object
      required: [v, type, messages]
      properties:
        v: *version
        type: {type: string, const: messages}
        messages: {type: array, items: {$ref: "#/components/schemas/Message"}}
    ErrorFrame:
      type: object
      description: The last frame. The close frame that follows has its code as the reason.
      required: [v, type, error]
      properties:
        v: *version
        type: {type: string, const: error}
        error: {$ref: "#/components/schemas/ErrorDetail"}
