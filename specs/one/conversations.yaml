tags:
  - {name: Conversations, description: "What one principal, tenant and workspace said. It takes the scopes `mcp` and `conversation_history_read`."}

paths:
  /v1/conversations:
    get:
      operationId: listSarahConversations
      tags: [Conversations]
      summary: List or search your conversations
      description: The most recent come first, or with `query` the best 100 matches. Archived ones are left out.
      security: &credential [{oneApiCredential: []}]
      parameters:
        - name: query
          in: query
          required: false
          description: Plain text in any script. Nothing in it is syntax.
          schema: {type: string, maxLength: 512, x-relayard-max-bytes: 512}
        - &cursor {name: cursor, in: query, required: false, schema: {$ref: "#/components/schemas/ConversationCursor"}}
        - {name: limit, in: query, required: false, schema: {type: integer, minimum: 1, maximum: 10, default: 10}}
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ConversationListEnvelope"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /v1/conversations/{conversation_id}/messages:
    get:
      operationId: listSarahConversationMessages
      tags: [Conversations]
      summary: Read a conversation, oldest first
      security: *credential
      parameters:
        - &id {name: conversation_id, in: path, required: true, schema: &name {type: string, pattern: "^conversation_[a-z0-9_-]+$"}}
        - *cursor
        - {name: limit, in: query, required: false, schema: {type: integer, minimum: 1, maximum: 50, default: 50}}
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ConversationMessageListEnvelope"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /v1/conversations/{conversation_id}/archive:
    post:
      operationId: archiveConversation
      tags: [Conversations]
      summary: Leave a conversation out of lists and searches
      description: It can still be read, and a further turn brings it back. This takes the scope `responses` too.
      x-relayard-extension: conversation-lifecycle
      security: *credential
      parameters: [*id]
      responses:
        "200":
          description: It is archived.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ConversationState"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /v1/conversations/{conversation_id}:
    delete:
      operationId: deleteConversation
      tags: [Conversations]
      summary: Delete a conversation, with its responses, index entries and vectors
      description: This takes the scope `responses` too.
      x-relayard-extension: conversation-lifecycle
      security: *credential
      parameters: [*id]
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

components:
  schemas:
    ConversationCursor: {type: string, minLength: 1, maxLength: 4096, description: It works only for the owner and the list that gave it.}
    ConversationModality: {type: string, enum: [typed, voice]}
    Speaker: {type: string, enum: [user, assistant]}
    Lifecycle: {type: string, enum: [active, archived]}
    ConversationListEnvelope:
      type: object
      additionalProperties: false
      required: [object, data, hasMore, nextCursor]
      properties:
        object: {type: string, const: conversation.list}
        data: {type: array, maxItems: 10, items: {$ref: "#/components/schemas/ConversationSummary"}}
        hasMore: {type: boolean}
        nextCursor: &next {oneOf: [{$ref: "#/components/schemas/ConversationCursor"}, {type: "null"}]}
    ConversationSummary:
      type: object
      additionalProperties: false
      required: [conversationId, title, lastActivityAt, modalities, excerpts]
      properties:
        conversationId: *name
        title: {type: string, description: The start of the first thing that was said.}
        lastActivityAt: &time {type: string, format: date-time}
        modalities: {type: array, maxItems: 2, uniqueItems: true, items: {$ref: "#/components/schemas/ConversationModality"}}
        excerpts: {type: array, maxItems: 3, items: {$ref: "#/components/schemas/ConversationExcerpt"}}
    ConversationExcerpt:
      type: object
      additionalProperties: false
      required: [sourceReference, role, text, occurredAt, modality, matchKind, lexicalRank, truncated]
      properties:
        sourceReference: {type: string}
        role: {$ref: "#/components/schemas/Speaker"}
        text: {type: string, maxLength: 512}
        occurredAt: *time
        modality: {$ref: "#/components/schemas/ConversationModality"}
        matchKind: {type: string, enum: [phrase, lexical, semantic, recent]}
        lexicalRank: {type: number, description: "The share of the query's words that it holds, rare ones weighing more."}
        semanticSimilarity: {type: number, minimum: -1, maximum: 1}
        truncated: {type: boolean}
    ConversationMessageListEnvelope:
      type: object
      additionalProperties: false
      required: [object, conversationId, lifecycle, retentionState, data, hasMore, nextCursor]
      properties:
        object: {type: string, const: conversation.message.list}
        conversationId: *name
        lifecycle: {$ref: "#/components/schemas/Lifecycle"}
        retentionState: {type: string, const: retained}
        data: {type: array, maxItems: 50, items: {$ref: "#/components/schemas/ConversationMessage"}}
        hasMore: {type: boolean}
        nextCursor: *next
    ConversationMessage:
      type: object
      additionalProperties: false
      required: [sourceReference, role, text, occurredAt, modality, truncated]
      properties:
        sourceReference: {type: string}
        role: {$ref: "#/components/schemas/Speaker"}
        text: {type: string, maxLength: 4096}
        occurredAt: *time
        modality: {$ref: "#/components/schemas/ConversationModality"}
        truncated: {type: boolean}
    ConversationState:
      type: object
      required: [conversationId, lifecycle]
      properties:
        conversationId: *name
        lifecycle: {$ref: "#/components/schemas/Lifecycle"}
