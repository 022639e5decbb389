placeholders:
  agents: {alice: unused, bob: unused}
  sessions:
    alice_token: one_mcp_v1_5c1e9a07d3b84f62a0e7c5d91b3f8a465c1e9a07d3b84f62a0e7c5d91b3f8a46
    bob_token: one_mcp_v1_b3f8a465c1e9a07d3b84f62a0e7c5d915c1e9a07d3b84f62a0e7c5d91b3f8a46
  learned:
    response: resp_01a3b5c7d9e1f2a4b6c8d0e2f4a6b8c0
    call: call_1
    sealed: 3q2-7wX0kR9fVb1sLm4aZt8cYh6eNj5u
    conversation: conversation_7d3b84f62a0e7c5d91b3f8a465c1e9a0
    voice: one_voice_v1_0e7c5d91b3f8a465c1e9a07d3b84f62a
  free:
    page: <!doctype html>
    time: "2027-03-05T12:00:00.000Z"
    seconds: 1804248000
    count: 9
    id: msg_01a3b5c7d9e1f2a4b6c8d0e2f4a6b8c00
    text: Hello there.
    reference: utterance_a0e7c5d91b3f8a465c1e9a07d3b84f62
    url: http://127.0.0.1:7700/one/mcp

refusals:
  - provoke: no_credentials
    applies: secured
    status: 401
    response: Unauthorized
    refused: {code: missing_credential, message: Send a credential in the Authorization header.}
  - provoke: wrong_credentials
    applies: secured
    status: 401
    response: Unauthorized
    refused: {code: invalid_credential, message: "The credential is wrong, has expired, or was replaced or revoked."}
  - {provoke: lacking_scope, applies: secured, status: 403, response: Forbidden, refused: {code: insufficient_scope, message: This takes the scope mcp.}}
  - provoke: lacking_scope
    applies: secured
    tags: [Responses]
    status: 403
    response: Forbidden
    refused: {code: insufficient_scope, message: This takes the scope responses.}
  - provoke: spent_budget
    applies: secured
    settings: one.limits.requests_per_minute = 1
    status: 429
    response: RateLimited
    refused: {code: rate_limit_exceeded, message: This credential has used its requests for the minute.}
  - provoke: broken_database
    applies: secured
    status: 503
    response: Unavailable
    refused: {code: storage_unavailable, message: Storage failed. Try again later.}
  - provoke: malformed_json
    applies: json_body
    tags: [Responses, Service]
    status: 400
    response: BadRequest
    refused: {code: invalid_json, message: "The body is not JSON: EOF while parsing an object at line 1 column 1"}
  - provoke: oversized_body
    applies: body
    status: 413
    response: TooLarge
    refused: {code: request_too_large, message: "The request is over its limit of {limit} bytes."}
