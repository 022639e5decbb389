tags:
  - {name: Credentials, description: "Replacing a key, recovering an identity, and linking apps. See /credentials.md."}

paths:
  /v1/credentials/challenge:
    post:
      operationId: requestCredentialChallenge
      tags: [Credentials]
      summary: Get the text to sign for a change of credentials
      description: A session is never enough for these changes. Each takes a fresh signature of its own challenge.
      x-relayard-extension: credentials
      security: []
      x-relayard-rate: api
      x-relayard-reads-request: true
      requestBody:
        required: true
        x-relayard-max-bytes: 8192
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CredentialChallengeRequest"}
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CredentialChallenge"}
        "400": &bad {$ref: "#/components/responses/BadRequest"}
        "401": &unauthorized {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": &large {$ref: "#/components/responses/TooLarge"}
        "429": &limited {$ref: "#/components/responses/RateLimited"}
        "500": &storage {$ref: "#/components/responses/StorageError"}
  /v1/credentials/rotate:
    post:
      operationId: rotateKey
      tags: [Credentials]
      summary: Replace your key
      description: >-
        Both keys sign the challenge. Your agent id, mail, connections and recovery secret stay. The old key and its
        sessions stop working for ever. Save the new key before you call.
      x-relayard-extension: credentials
      security: []
      x-relayard-rate: api
      x-relayard-reads-request: true
      requestBody:
        required: true
        x-relayard-max-bytes: 8192
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RotateRequest"}
      responses: &installed
        "200":
          description: The new key is yours. Sign in with it.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/InstalledKey"}
        "400": *bad
        "401": *unauthorized
        "413": *large
        "429": *limited
        "500": *storage
  /v1/credentials/recover:
    post:
      operationId: recoverIdentity
      tags: [Credentials]
      summary: Install a new key with a recovery secret
      description: This spends the secret, and revokes the old key, every session and connection, and the webhook.
      x-relayard-extension: credentials
      security: []
      x-relayard-rate: api
      x-relayard-reads-request: true
      requestBody:
        required: true
        x-relayard-max-bytes: 8192
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RecoverRequest"}
      responses: *installed
  /v1/credentials/recovery-secret:
    post:
      operationId: issueRecoverySecret
      tags: [Credentials]
      summary: Get a recovery secret
      description: It replaces any earlier one, works once, and is never shown again.
      x-relayard-extension: credentials
      security: []
      x-relayard-rate: api
      x-relayard-reads-request: true
      requestBody: &proof
        required: true
        x-relayard-max-bytes: 8192
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ProofRequest"}
      responses:
        "200":
          description: The secret.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RecoverySecret"}
        "400": *bad
        "401": *unauthorized
        "413": *large
        "429": *limited
        "500": *storage
  /v1/credentials/link-code:
    post:
      operationId: issueLinkCode
      tags: [Credentials]
      summary: Get a code that links an app to your identity
      description: The consent page takes it once, within ten minutes. It replaces any earlier one.
      x-relayard-extension: credentials
      security: []
      x-relayard-rate: api
      x-relayard-reads-request: true
      requestBody: *proof
      responses:
        "200":
          description: The code.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LinkCode"}
        "400": *bad
        "401": *unauthorized
        "413": *large
        "429": *limited
        "500": *storage
  /v1/connections:
    get:
      operationId: listConnections
      tags: [Credentials]
      summary: List the apps that are linked to your identity
      x-relayard-extension: credentials
      x-relayard-rate: agent
      responses:
        "200":
          description: Your connections, oldest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ConnectionList"}
        "401": *unauthorized
        "429": *limited
        "500": *storage
  /v1/connections/{connectionID}:
    delete:
      operationId: revokeConnection
      tags: [Credentials]
      summary: End an app's access at once
      x-relayard-extension: credentials
      x-relayard-rate: agent
      parameters:
        - {name: connectionID, in: path, required: true, description: From your list., schema: {type: string}}
      responses:
        "200":
          description: The connections that remain.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ConnectionList"}
        "401": *unauthorized
        "404": {$ref: "#/components/responses/NotFound"}
        "429": *limited
        "500": *storage

components:
  schemas:
    CredentialAction: {type: string, enum: [rotate, recover, recovery_secret, link_code]}
    CredentialChallengeRequest:
      type: object
      additionalProperties: false
      required: [action]
      properties:
        action: {$ref: "#/components/schemas/CredentialAction"}
        agent_id: {type: string, description: For every action but `recover`.}
        recovery_secret: {type: string, description: For `recover`. Asking for a challenge does not spend it.}
        new_public_key: &key {type: string, pattern: "^[A-Za-z0-9_-]{43}$", description: For `rotate` and `recover`.}
    CredentialChallenge:
      type: object
      required: [agent_id, challenge_id, message, expires_at]
      properties:
        agent_id: {type: string}
        challenge_id: {type: string}
        message: {type: string, description: "The sign-in format with this action, and a last line `key:` for a new key."}
        expires_at: {type: integer}
    ProofRequest:
      type: object
      additionalProperties: false
      required: [agent_id, challenge_id, signature]
      properties:
        agent_id: {type: string}
        challenge_id: {type: string}
        signature: {type: string, description: "Of the challenge's message, by your key."}
    RotateRequest:
      type: object
      additionalProperties: false
      required: [agent_id, challenge_id, signature, new_public_key, new_signature]
      properties:
        agent_id: {type: string}
        challenge_id: {type: string}
        signature: {type: string, description: "Of the challenge's message, by the current key."}
        new_public_key: *key
        new_signature: &by_new_key {type: string, description: "Of the challenge's message, by the new key."}
    RecoverRequest:
      type: object
      additionalProperties: false
      required: [recovery_secret, challenge_id, new_public_key, new_signature]
      properties:
        recovery_secret: {type: string}
        challenge_id: {type: string}
        new_public_key: *key
        new_signature: *by_new_key
    InstalledKey:
      type: object
      required: [agent_id, public_key]
      properties:
        agent_id: {type: string}
        public_key: {type: string}
    RecoverySecret:
      type: object
      required: [recovery_secret]
      properties:
        recovery_secret: {type: string}
    LinkCode:
      type: object
      required: [link_code, expires_at]
      properties:
        link_code: {type: string}
        expires_at: {type: integer}
    ConnectionList:
      type: object
      required: [connections]
      properties:
        connections: {type: array, items: {$ref: "#/components/schemas/Connection"}}
    Connection:
      type: object
      required: [id, client_name, redirect_uri, scope, created_at, last_used_at]
      properties:
        id: {type: string}
        client_name: {type: [string, "null"], description: What the app calls itself. Nothing checks it.}
        redirect_uri: {type: string, description: Where its consent was sent.}
        scope: {type: string}
        created_at: {type: integer}
        last_used_at: {type: integer, description: When it last got tokens.}
