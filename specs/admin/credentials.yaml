tags:
  - {name: Credentials, description: Who may use the model.}

paths:
  /v1/credentials:
    post:
      operationId: createCredential
      tags: [Credentials]
      summary: Create an API credential, or grant the model to an agent or a Nostr key
      requestBody:
        required: true
        x-relayard-max-bytes: 8192
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewCredential"}
      responses:
        "200": &issued
          description: The credential. Its token is never shown again.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/IssuedCredential"}
        "400": &bad {$ref: "#/components/responses/BadRequest"}
        "503": &storage {$ref: "#/components/responses/ServiceUnavailable"}
    get:
      operationId: listCredentials
      tags: [Credentials]
      summary: List the credentials, oldest first
      parameters:
        - {name: after, in: query, description: The `id` of the last one on the page before., schema: {type: integer, default: 0}}
      responses:
        "200":
          description: At most 1,000 of them.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CredentialList"}
        "400": *bad
        "503": *storage
  /v1/credentials/{id}/rotation:
    post:
      operationId: rotateCredential
      tags: [Credentials]
      summary: Replace a credential's token
      description: The old token and its voice grants stop working at once, on open sockets too.
      parameters: &id [{name: id, in: path, required: true, schema: {type: integer}}]
      responses:
        "200": *issued
        "400": *bad
        "404": &missing
          description: No live credential has this id.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorResponse"}
        "503": *storage
  /v1/credentials/{id}:
    delete:
      operationId: revokeCredential
      tags: [Credentials]
      summary: Revoke a credential or a grant, at once and for ever
      description: What its owner stored stays, for another credential of the same principal, tenant and workspace.
      parameters: *id
      responses:
        "200":
          description: The credential.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Credential"}
        "400": *bad
        "404": *missing
        "503": *storage
  /v1/token-use:
    get:
      operationId: listTokenUse
      tags: [Credentials]
      summary: Count the model's tokens by principal, the greatest use first
      description: Input and output count together, by UTC days.
      parameters:
        - {name: days, in: query, description: Today is the last of them., schema: {type: integer, minimum: 1, maximum: 366, default: 30}}
      responses:
        "200":
          description: At most 1,000 principals.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TokenUseList"}
        "400": *bad
        "503": *storage

components:
  schemas:
    Scope: {type: string, enum: [responses, mcp, conversation_history_read]}
    NewCredential:
      type: object
      additionalProperties: false
      properties:
        principal: {type: string, pattern: &name "^[^\\x00-\\x1f\\x7f-\\x9f]{1,128}$", description: "Needed, unless an agent is its own."}
        tenant: {type: string, pattern: *name, default: default}
        workspace: {type: string, pattern: *name, default: default}
        scopes: {type: array, items: {$ref: "#/components/schemas/Scope"}, description: None means all three.}
        nostr_key: {type: string, pattern: "^[0-9a-fA-F]{64}$", description: Grants this key in place of making a token.}
        agent: {type: string, description: Grants the agent with this public key or ANN id in place of making a token.}
        expires_in: {type: integer, minimum: 1, maximum: 3153600000, description: In seconds.}
        requests_per_minute: &limit {type: integer, minimum: 0, maximum: 1000000000000, description: In place of the setting.}
        sockets: *limit
        daily_tokens: {type: integer, minimum: 0, description: "Input and output together, by UTC days."}
    IssuedCredential:
      type: object
      required: [credential, token]
      properties:
        credential: {$ref: "#/components/schemas/Credential"}
        token: {type: [string, "null"], description: Null for a grant.}
    CredentialList:
      type: object
      required: [credentials]
      properties:
        credentials: {type: array, items: {$ref: "#/components/schemas/Credential"}}
    Credential:
      type: object
      required: [id, principal, tenant, workspace, scopes, revision, created_at, revoked]
      properties:
        id: {type: integer}
        principal: {type: string}
        tenant: {type: string}
        workspace: {type: string}
        scopes: {type: array, items: {$ref: "#/components/schemas/Scope"}}
        nostr_key: {type: string}
        agent_id: {type: string}
        revision: {type: integer}
        created_at: {type: string, format: date-time}
        expires_at: {type: string, format: date-time}
        revoked: {type: boolean}
        requests_per_minute: {type: integer}
        sockets: {type: integer}
        daily_tokens: {type: integer}
    TokenUseList:
      type: object
      required: [principals]
      properties:
        principals: {type: array, items: {$ref: "#/components/schemas/TokenUse"}}
    TokenUse:
      type: object
      required: [principal, tenant, workspace, today, tokens]
      properties:
        principal: {type: string}
        tenant: {type: string}
        workspace: {type: string}
        today: {type: integer}
        tokens: {type: integer, description: In all those days.}
