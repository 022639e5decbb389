tags:
  - {name: Gateway, description: Conversations and the model as MCP tools.}
  - {name: Service, description: Voice grants and the documents.}

paths:
  /mcp:
    post: &gateway
      operationId: callMcpGateway
      tags: [Gateway]
      summary: Call the MCP gateway
      description: >-
        It is stateless, and speaks revisions 2025-03-26 to 2026-07-28. `tools/list` gives exactly the tools that the
        caller may run. A reply to a revision with a handshake has `mcp-session-id`, whose value means nothing.
      security: [{mcpBearer: []}]
      x-relayard-raw: true
      x-relayard-cors: true
      requestBody:
        required: true
        x-relayard-max-bytes: 524288
        content:
          application/json:
            schema: {description: A JSON-RPC message.}
      responses:
        "200":
          description: The JSON-RPC answer.
          content: &rpc
            application/json:
              schema: {$ref: "#/components/schemas/RpcReply"}
        "202": {description: The message needs no answer.}
        "400": {description: The message or its headers are malformed., content: *rpc, x-relayard-extension: refusals}
        "401": {description: The token is missing or no longer valid., content: *rpc}
        "403": {description: "The caller lacks the scope `mcp`, or its Origin is not allowed.", content: *rpc, x-relayard-extension: refusals}
        "413": {description: The body is over 524288 bytes., content: *rpc, x-relayard-extension: refusals}
        "429": {description: The credential has used its minute's requests., content: *rpc, x-relayard-extension: refusals}
        "503": {description: Storage failed., content: *rpc}
  /api/mcp:
    post: {<<: *gateway, operationId: callApiMcpGateway}
  /.well-known/oauth-protected-resource:
    get: &resource
      operationId: getMcpProtectedResourceMetadata
      tags: [Service]
      summary: The gateway's metadata (RFC 9728)
      security: []
      x-relayard-departure: A client reads it in order to learn how to sign in.
      x-relayard-cors: true
      x-relayard-reads-request: true
      responses:
        "200":
          description: The document.
          content: &object {application/json: {schema: {type: object}}}
  /v1/voice-grants:
    post:
      operationId: createVoiceGrant
      tags: [Service]
      summary: Delegate a short-lived token for the MCP gateway
      description: >-
        It has your scopes and shares your limits, and what it appends is recorded as voice. It can neither archive nor
        delete, and it ends when your credential is rotated or revoked.
      x-relayard-extension: voice-grants
      security: [{oneApiCredential: []}]
      requestBody:
        x-relayard-max-bytes: 1024
        content:
          application/json:
            schema: {$ref: "#/components/schemas/VoiceGrantRequest"}
      responses:
        "200":
          description: The grant.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/VoiceGrant"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /v1/openapi.json:
    get:
      operationId: getOpenAPISpec
      tags: [Service]
      summary: Fetch this document
      x-relayard-extension: document
      security: []
      x-relayard-reads-request: true
      responses:
        "200": {description: This document., content: *object}
  /docs:
    get:
      operationId: getReference
      tags: [Service]
      summary: Browse this document
      x-relayard-extension: reference
      x-relayard-raw: true
      security: []
      responses:
        "200": {description: The page., content: {text/html: {schema: {type: string}}}}
  # The published document's default server ends in /v1, so clients look for these there too.
  /v1/mcp:
    post: {<<: *gateway, operationId: callVersionedMcpGateway, x-relayard-extension: versioned-paths}
  /v1/api/mcp:
    post: {<<: *gateway, operationId: callVersionedApiMcpGateway, x-relayard-extension: versioned-paths}
  /v1/.well-known/oauth-protected-resource:
    get: {<<: *resource, operationId: getVersionedResourceMetadata, x-relayard-extension: versioned-paths}

components:
  schemas:
    RpcReply:
      description: A JSON-RPC 2.0 response, or an array of them.
    VoiceGrantRequest:
      type: object
      additionalProperties: false
      properties:
        expires_in: {type: integer, minimum: 1, maximum: 3600, default: 300, description: In seconds.}
    VoiceGrant:
      type: object
      required: [token, expires_at]
      properties:
        token: {type: string}
        expires_at: {type: string, format: date-time}

    # The gateway's tools. Each schema's description is its tool's.
    SearchConversationsInput:
      type: object
      description: Find your conversations by words or meaning, or without a query list the most recent.
      additionalProperties: false
      properties:
        query: {type: string, maxLength: 512, x-relayard-max-bytes: 512, description: Plain text.}
        cursor: &cursor {type: string, description: The nextCursor of the page before.}
        limit: {type: integer, minimum: 1, maximum: 10, default: 10}
    ReadConversationInput:
      type: object
      description: Read a conversation's messages, oldest first.
      additionalProperties: false
      required: [conversation_id]
      properties:
        conversation_id: {type: string}
        cursor: *cursor
        limit: {type: integer, minimum: 1, maximum: 50, default: 50}
    AppendInput:
      type: object
      description: Record one message in a conversation, without calling the model.
      additionalProperties: false
      required: [role, text]
      properties:
        conversation_id: {type: string, description: Leave it out to start a conversation.}
        role: {type: string, enum: [user, assistant]}
        text: {type: string, minLength: 1}
    ArchiveInput:
      type: object
      description: Leave a conversation out of lists and searches. It can still be read.
      additionalProperties: false
      required: [conversation_id]
      properties:
        conversation_id: {type: string}
    DeleteInput:
      type: object
      description: Delete a conversation for ever.
      additionalProperties: false
      required: [conversation_id]
      properties:
        conversation_id: {type: string}
    AskInput:
      type: object
      description: Ask the model one question. Nothing is stored.
      additionalProperties: false
      required: [prompt]
      properties:
        prompt: {type: string, minLength: 1}
        instructions: {type: string}
        max_output_tokens: {type: integer, minimum: 16}
    Appended:
      type: object
      required: [conversationId]
      properties:
        conversationId: {type: string}
    Answer:
      type: object
      required: [text, truncated, usage]
      properties:
        text: {type: string}
        truncated: {type: boolean}
        usage: {$ref: "#/components/schemas/Usage"}
