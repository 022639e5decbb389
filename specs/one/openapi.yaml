openapi: 3.1.0
info:
  title: OpenAgents One, as relayard serves it
  version: "2026-04-24"
  description: >-
    Open Responses 2026-04-24 over the operator's models, durable conversations, and an MCP gateway. The one model is
    `omega-agent`. Whatever relayard adds is marked `x-relayard-extension`, and `x-relayard-when-strict` is a further
    rule that holds under `--strict`.
  license: {name: MIT OR Apache-2.0, identifier: MIT OR Apache-2.0}
servers:
  - url: http://127.0.0.1:7700/one
security:
  - oneApiCredential: []
  - nostrHttpAuth: []
  - openAgentsAccessToken: []
x-relayard-error: {$ref: "#/components/schemas/ErrorEnvelope"}
# The `type` of each error code whose type is not `invalid_request`.
x-relayard-error-types:
  {conversation_not_found: not_found, response_not_found: not_found, not_found: not_found, model_error: model_error,
   rate_limit_exceeded: too_many_requests, token_budget_exceeded: too_many_requests, model_busy: server_error,
   model_not_configured: server_error, storage_full: server_error, storage_unavailable: server_error}

components:
  securitySchemes:
    oneApiCredential:
      type: http
      scheme: bearer
      bearerFormat: one_mcp_v1
      description: >-
        What `relayard credential create` prints, or the ANN session token of an agent that has a grant. It belongs to
        one principal, tenant and workspace.
    nostrHttpAuth:
      type: http
      scheme: Nostr
      description: A NIP-98 event in base64, over the URL, the method and the body's hash, by a key that has a grant.
    openAgentsAccessToken:
      type: http
      scheme: bearer
      bearerFormat: OpenAuth access token
      description: From the issuer that the operator has named.
    mcpBearer:
      type: http
      scheme: bearer
      bearerFormat: OpenAuth or one_mcp_v1 credential
      description: A credential, an OpenAuth access token or a voice grant.

  responses:
    BadRequest:
      description: The request is refused. `param` is the path of the field at fault.
      content: &error
        application/json:
          schema: {$ref: "#/components/schemas/ErrorEnvelope"}
    Unauthorized:
      description: The credential is missing, wrong, expired, replaced or revoked.
      headers:
        WWW-Authenticate: {schema: {type: string}}
      content: *error
    Forbidden:
      description: The caller lacks a scope, or its Nostr key or agent has no grant.
      content: *error
    NotFound:
      description: It does not exist, has expired, or is another owner's. The answer is the same for each.
      content: *error
    TooLarge:
      description: The body is over this operation's limit.
      content: *error
    RateLimited:
      description: The credential has used its minute's requests, its sockets or its day's tokens.
      headers:
        Retry-After: {schema: {type: integer, minimum: 1}}
        x-ratelimit-limit: &count {schema: {type: integer, minimum: 0}}
        x-ratelimit-remaining: *count
        x-ratelimit-reset: *count
      content: *error
    ModelFailed:
      description: The model failed, stalled or did not do what the request requires.
      content: *error
    Unavailable:
      description: No model is set, every model is busy, or storage failed.
      content: *error

  schemas:
    ErrorEnvelope:
      type: object
      required: [error]
      properties:
        error: {$ref: "#/components/schemas/ErrorDetail"}
    ErrorDetail:
      type: object
      required: [type, code, message, param]
      properties:
        type: {type: string, description: "`invalid_request`, `not_found`, `too_many_requests`, `server_error` or `model_error`."}
        code: {type: string}
        message: {type: string}
        param: {oneOf: [{type: string}, {type: "null"}]}
