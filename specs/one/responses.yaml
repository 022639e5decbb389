tags:
  - {name: Responses, description: Answers from the model.}

paths:
  /v1/responses:
    post:
      operationId: createOmegaResponse
      tags: [Responses]
      summary: Create a response
      description: >-
        With `stream`, the reply is a stream of events that ends with `data: [DONE]`. Hanging up cancels the model's work.
        In a form, a value that is an object or an array is written as JSON.
      x-relayard-departure: &departure An API credential works here too.
      x-relayard-reads-request: true
      requestBody:
        required: true
        x-relayard-max-bytes: 524288
        content:
          application/json: &create
            schema: {$ref: "#/components/schemas/CreateRequest"}
          application/x-www-form-urlencoded: *create
      responses:
        "200":
          description: The response, or its events.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Response"}
            text/event-stream:
              schema: {$ref: "#/components/schemas/StreamEvent"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/ModelFailed"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      operationId: connectWebSocket
      tags: [Responses]
      summary: Create responses on a socket
      description: >-
        Each message is a request with `type: response.create`, and is answered by its events, or by one error. Turns run
        in order, and the latest can be continued even if it was not stored. A socket lasts 60 minutes.
      x-relayard-extension: websocket
      x-relayard-frames:
        client: {$ref: "#/components/schemas/SocketTurn"}
        server: {anyOf: [{$ref: "#/components/schemas/StreamEvent"}, {$ref: "#/components/schemas/SocketError"}]}
      responses:
        "101": {description: The connection now carries JSON text frames.}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "426":
          description: The request is not a WebSocket upgrade.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorEnvelope"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /v1/responses/compact:
    post:
      operationId: compactOmegaResponse
      tags: [Responses]
      summary: Summarise a context
      description: Begin a new request's `input` with the `output`. Only the same owner can use it. Nothing is stored.
      x-relayard-departure: *departure
      requestBody:
        required: true
        x-relayard-max-bytes: 524288
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CompactRequest"}
      responses:
        "200":
          description: The context, sealed.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CompactResponse"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/ModelFailed"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /v1/responses/{response_id}:
    get:
      operationId: getResponse
      tags: [Responses]
      summary: Read a stored response
      x-relayard-extension: stored-responses
      parameters: &id [{name: response_id, in: path, required: true, schema: {type: string}}]
      responses:
        "200":
          description: The response.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Response"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      operationId: deleteResponse
      tags: [Responses]
      summary: Delete a stored response
      description: Later turns can then no longer be continued. A conversation's responses go only with the conversation.
      x-relayard-extension: stored-responses
      parameters: *id
      responses:
        "200":
          description: It is gone.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Deletion"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /v1/models:
    get:
      operationId: listModels
      tags: [Responses]
      summary: List the one model
      x-relayard-extension: models
      responses:
        "200":
          description: "`omega-agent`."
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ModelList"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /v1/sarah/responses:
    post:
      operationId: createSarahResponse
      tags: [Responses]
      summary: Take a turn in a durable conversation
      description: >-
        Without `previous_response_id` it starts one. What the user said is stored before the model is called, so a
        failure has `X-Conversation-Id` too. `store: false` is refused.
      security: [{oneApiCredential: []}]
      x-relayard-reads-request: true
      requestBody:
        required: true
        x-relayard-max-bytes: 524288
        content: {application/json: *create}
      responses:
        "200":
          description: The response, or its events.
          headers:
            X-Conversation-Id: {x-relayard-extension: conversation-header, schema: {type: string}}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Response"}
            text/event-stream:
              schema: {$ref: "#/components/schemas/StreamEvent"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden", x-relayard-extension: refusals}
        "413": {$ref: "#/components/responses/TooLarge", x-relayard-extension: refusals}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/ModelFailed", x-relayard-extension: refusals}
        "503": {$ref: "#/components/responses/Unavailable"}
