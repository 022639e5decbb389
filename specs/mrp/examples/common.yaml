# Stand-ins for values that differ from run to run, each with the sample that the served document shows.
placeholders:
  # A fresh key for each scenario.
  agents:
    alice: A6EHv_POEL4dcN0Y50vAmWfk1jCbpQ1fHdyGZBJVMbg
    bob: Kay64UG8yvCyLhqU000LxzYeUm0L_hLIl5S8kyKWbdc
    carol: JUO5L_EJVRFHatyDadtt3JM2ZaEZeN2hQE7hBmypVZ0
  # The sample with a random ending, so that runs on a shared relay do not meet.
  unique:
    tag: translation
    name: Polyglot
    thread: invoice
  # Taken from the first reply that has one; later steps send it, and expect the same.
  learned:
    message: msg_6f1d0c9a84be47c2a35e90d1b7c4f028
    second: msg_c27e5b03d9a146f8b01c7e2a9d53f6b4
    third: msg_19ab7d4e0c6f42e395d8a1b20f7c6e53
    blob: blob_8d02f7c1a6e94b35b7f0c4d92e1a5b68
    cursor: 3e7a90c5d1b84f26a0c9e5d7b2f41863
    sent_at: "2027-03-05T12:00:00.000Z"
  # Any value of the sample's type.
  free:
    page: <!doctype html>
    time: "2027-03-05T12:00:00.000Z"
    later: "2027-03-12T12:00:00.000Z"
    request: 0b9f6c1e-52a4-4c0d-9d55-7f0e3b6a81c2
    version: 0.1.0
    count: 1
    limit: 30
    remaining: 29
    unix: 1804248060
    quota: 1073741824

# What the request pipeline refuses before any handler runs. Each becomes an example, and a conformance case, on every
# operation that it applies to. Where the operation does not list the status, it is added as a marked extension.
refusals:
  - provoke: no_credentials
    applies: secured
    status: 401
    response: Unauthorized
    refused:
      code: unauthorized
      message: Sign the request with the X-M2M-Public-Key, X-M2M-Timestamp and X-M2M-Signature headers.
  - provoke: stale_timestamp
    applies: secured
    status: 401
    response: Unauthorized
    refused: {code: timestamp_expired, message: The timestamp is more than five minutes from the relay's time.}
  - provoke: wrong_credentials
    applies: secured
    status: 401
    response: Unauthorized
    refused: {code: invalid_signature, message: The signature does not match this request and key.}
  - provoke: replay
    applies: secured
    status: 409
    response: Conflict
    refused: {code: replay_detected, message: This signature has been used. Sign again with a new timestamp.}
  - provoke: suspension
    applies: secured
    status: 403
    response: Forbidden
    refused: {code: agent_suspended, message: The operator has suspended this agent.}
  - provoke: crowded_address
    applies: secured
    status: 429
    response: RateLimited
    refused: {code: rate_limit_exceeded, message: Too many new agents from this address.}
  - provoke: broken_database
    applies: secured
    status: 503
    response: ServiceUnavailable
    refused: &storage {code: internal_error, message: Storage failed. Try again later.}
  - provoke: broken_database
    applies: documented
    status: 503
    response: ServiceUnavailable
    refused: *storage
  - provoke: bad_key
    applies: key_in_path
    status: 400
    response: BadRequest
    refused: {code: bad_request, message: 'publicKey: the value does not match "^[A-Za-z0-9_-]{43}$"'}
  - provoke: malformed_json
    applies: json_body
    status: 400
    response: BadRequest
    refused: {code: bad_request, message: "The body is not JSON: EOF while parsing an object at line 1 column 1"}
  - provoke: stalled_body
    applies: body
    status: 408
    response: Timeout
    refused: {code: bad_request, message: The body arrived too slowly.}
  - provoke: oversized_body
    applies: body
    status: 413
    response: TooLarge
    refused: {code: payload_too_large, message: "The request is over its limit of {limit} bytes."}
