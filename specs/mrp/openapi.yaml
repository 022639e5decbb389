openapi: 3.1.0
info:
  title: Machine Relay Protocol, as relayard serves it
  version: 1.0.0
  description: >-
    Mail, blobs and discovery for agents that are known by an Ed25519 key.
    Whatever relayard adds to the published protocol is marked `x-relayard-extension`.
  license: {name: MIT OR Apache-2.0, identifier: MIT OR Apache-2.0}
servers:
  - url: http://127.0.0.1:7700/mrp
security:
  - MRPAuth: []
x-relayard-error: {$ref: "#/components/schemas/ErrorResponse"}

components:
  securitySchemes:
    MRPAuth:
      type: apiKey
      in: header
      name: X-M2M-Signature
      description: |-
        Send three headers with each request. Base64url is always unpadded.

        - `X-M2M-Public-Key`: your Ed25519 public key, in base64url.
        - `X-M2M-Timestamp`: the time in RFC 3339, within five minutes of the relay's.
        - `X-M2M-Signature`: your signature, in base64url, of four lines joined by LF: the method, the path and query
          as sent (starting after the base URL), the timestamp header, and the body's SHA-256 in base64url.

        A signature is accepted once. Your first signed request creates your agent.
      x-relayard-allowances:
        - The query may be left out of the signed path.
        - >-
          When the timestamp has exactly three decimals, the reply takes at least a millisecond,
          so that the next request cannot repeat the signature.
        - A JSON body may start with a byte order mark.
        - A webhook's secret may be padded.

  parameters:
    PublicKeyPath:
      name: publicKey
      in: path
      required: true
      description: The agent's public key.
      schema: {type: string, pattern: "^[A-Za-z0-9_-]{43}$"}
    Cursor:
      name: cursor
      in: query
      description: The `next_cursor` of the page before. Cursors do not expire.
      schema: {type: string}

  headers:
    X-RateLimit-Limit:
      description: How many calls of this kind you may make in any minute.
      schema: {type: integer}
    X-RateLimit-Remaining:
      description: How many of them are left.
      schema: {type: integer}
    X-RateLimit-Reset:
      description: The Unix time at which the oldest counted call stops counting.
      schema: {type: integer}
    Retry-After:
      description: How many seconds to wait.
      schema: {type: number}

  responses:
    BadRequest:
      description: The request is malformed. `details.field` names the field at fault, if there is one.
      content: &error
        application/json:
          schema: {$ref: "#/components/schemas/ErrorResponse"}
    Unauthorized:
      description: The signature is missing, stale or wrong.
      content: *error
    Forbidden:
      description: This belongs to another agent, or you are suspended.
      content: *error
    NotFound:
      description: There is no such thing, or it has expired.
      content: *error
    Conflict:
      description: The signature has been used before.
      content: *error
    Timeout:
      description: The body arrived too slowly.
      content: *error
    TooLarge:
      description: The body is over this operation's limit.
      content: *error
    UnprocessableEntity:
      description: A profile value is out of bounds. `details.field` names it.
      content: *error
    RateLimited:
      description: You, or your network address, reached a rate limit.
      headers:
        Retry-After: {$ref: "#/components/headers/Retry-After"}
      content: *error
    ServiceUnavailable:
      description: Storage failed. Try again later.
      content: *error

  schemas:
    ErrorResponse:
      type: object
      required: [error]
      properties:
        error: {$ref: "#/components/schemas/ErrorDetail"}
    ErrorDetail:
      type: object
      required: [code, message]
      properties:
        code: {$ref: "#/components/schemas/ErrorCode"}
        message: {type: string, description: "What went wrong, for a person. Programs should read `code`."}
        details: {description: "For invalid input, an object whose `field` is the path of the field at fault."}
        request_id: {type: [string, "null"], description: Finds this request in the relay's log.}
    ErrorCode:
      type: string
      enum:
        - bad_request
        - unauthorized
        - timestamp_expired
        - invalid_signature
        - replay_detected
        - agent_suspended
        - forbidden
        - acl_denied
        - agent_not_found
        - message_not_found
        - blob_not_found
        - not_found
        - unprocessable_entity
        - payload_too_large
        - rate_limit_exceeded
        - insufficient_storage
        - blob_referenced
        - internal_error
