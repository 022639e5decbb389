placeholders:
  agents:
    alice: A6EHv_POEL4dcN0Y50vAmWfk1jCbpQ1fHdyGZBJVMbg
  learned:
    agent: agt_5c1e9a07d3b84f62a0e7c5d91b3f8a46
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
    refused: {code: bad_request, message: "publicKey: this is neither a public key nor an agent's id"}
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
        reply: {agent_id: $agent, public_key: $alice, suspended: true}
      - example: unsuspend
        call: unsuspendAgent
        with: {publicKey: $alice}
        expect: 200
        reply: {agent_id: $agent, public_key: $alice, suspended: false}

  - name: an operator reads the call log
    steps:
      - {example: newest, call: listCalls, with: {limit: 10}, expect: 200, reply: {calls: []}, among_others: true}
      - example: too_many
        call: listCalls
        with: {limit: 1001}
        expect: 400
        refused: {code: bad_request, message: "limit: the value is greater than the maximum of 1000"}
      - {example: today, call: listDocumentReads, expect: 200, reply: {reads: []}, among_others: true}
      - example: no_time
        call: listDocumentReads
        with: {during: today}
        raw: true
        expect: 400
        refused:
          code: bad_request
          message: "during: expected an RFC 3339 time with a zone, such as 2027-03-05T12:00:00Z (in a URL, + is %2B)"
