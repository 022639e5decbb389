placeholders:
  agents:
    alice: A6EHv_POEL4dcN0Y50vAmWfk1jCbpQ1fHdyGZBJVMbg
  free:
    time: "2027-03-05T12:00:00.000Z"
    request: 0b9f6c1e-52a4-4c0d-9d55-7f0e3b6a81c2
    version: 0.1.0
    count: 12

refusals:
  - provoke: no_credentials
    applies: secured
    status: 401
    response: Unauthorized
    refused: {code: unauthorized, message: Send the content of admin.token as a bearer token.}
  - provoke: wrong_credentials
    applies: secured
    status: 401
    response: Unauthorized
    refused: {code: unauthorized, message: Send the content of admin.token as a bearer token.}
  - provoke: bad_key
    applies: key_in_path
    status: 400
    response: BadRequest
    refused: {code: bad_request, message: 'publicKey: the value does not match "^[A-Za-z0-9_-]{43}$"'}
  - provoke: broken_database
    applies: documented
    status: 503
    response: ServiceUnavailable
    refused: {code: unavailable, message: Storage failed. The server's log has the cause.}

scenarios:
  - name: an operator looks at the server
    steps:
      - example: status
        call: getStatus
        expect: 200
        reply:
          version: $version
          started_at: $time
          agents: $count
          suspended_agents: $count
          messages: $count
          blobs: $count
          stored_bytes: $count
          queued_deliveries: $count
          sockets: $count
      - {example: document, call: getOpenAPISpec, expect: 200, reply: {openapi: 3.1.0}}

  - name: an operator suspends an agent and relents
    steps:
      - example: suspend
        call: suspendAgent
        with: {publicKey: $alice}
        expect: 200
        reply: {public_key: $alice, suspended: true}
      - example: unsuspend
        call: unsuspendAgent
        with: {publicKey: $alice}
        expect: 200
        reply: {public_key: $alice, suspended: false}
