placeholders:
  agents:
    alice: A6EHv_POEL4dcN0Y50vAmWfk1jCbpQ1fHdyGZBJVMbg
  learned:
    agent: agt_5c1e9a07d3b84f62a0e7c5d91b3f8a46
    credential: 1
  free:
    token: one_mcp_v1_5c1e9a07d3b84f62a0e7c5d91b3f8a465c1e9a07d3b84f62a0e7c5d91b3f8a46
    time: "2027-03-05T12:00:00.000Z"
    request: 0b9f6c1e-52a4-4c0d-9d55-7f0e3b6a81c2
    version: 0.1.0
    count: 12

refusals:
  - provoke: no_credentials
    applies: secured
    status: 401
    response: Unauthorized
    refused: {code: unauthorized, message: "Send the content of admin.token as a bearer token. For /metrics, use metrics.token."}
  - provoke: wrong_credentials
    applies: secured
    status: 401
    response: Unauthorized
    refused: {code: unauthorized, message: "Send the content of admin.token as a bearer token. For /metrics, use metrics.token."}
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
          waiting_messages: $count
          blobs: $count
          stored_bytes: $count
          queued_deliveries: $count
          sockets: $count
          private: false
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

  - name: an operator approves an agent and withdraws that
    steps:
      - example: approve
        call: approveAgents
        body: {agents: [$alice]}
        expect: 200
        reply: {agents: [&alice {agent_id: $agent, public_key: $alice}]}
      - {example: all, call: listApprovals, expect: 200, reply: {agents: [*alice]}, among_others: true}
      - {example: withdraw, call: withdrawApproval, with: {publicKey: $alice}, expect: 200, reply: *alice}
      - example: no_agent
        call: approveAgents
        body: {agents: [$alice, bob]}
        expect: 400
        refused: {code: bad_request, message: "agents[1]: this is neither a public key nor an agent's id"}
      - example: no_agent
        call: listApprovals
        with: {after: bob}
        expect: 400
        refused: {code: bad_request, message: "after: this is not an agent's id"}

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

  - name: an operator makes, rotates and revokes a credential
    steps:
      - example: create
        call: createCredential
        body: {principal: ada, scopes: [responses]}
        expect: 200
        reply:
          token: $token
          credential: &credential
            {id: $credential, principal: ada, tenant: default, workspace: default, scopes: [responses], revision: 1,
             created_at: $time, revoked: false}
      - example: no_name
        call: createCredential
        body: {tenant: acme}
        raw: true
        expect: 400
        refused: {code: bad_request, message: "principal: this field is required"}
      - {example: all, call: listCredentials, expect: 200, reply: {credentials: [*credential]}, among_others: true}
      - {example: rotate, call: rotateCredential, with: {id: $credential}, expect: 200, reply: {token: $token, credential: {<<: *credential, revision: 2}}}
      - {example: revoke, call: revokeCredential, with: {id: $credential}, expect: 200, reply: {<<: *credential, revision: 2, revoked: true}}
      - &missing
        example: missing
        call: rotateCredential
        with: {id: 0}
        expect: 404
        refused: {code: not_found, message: No such credential is live. A grant cannot be rotated.}
      - {<<: *missing, call: revokeCredential, refused: {code: not_found, message: No credential has this id.}}
      - &not_a_number
        example: not_a_number
        call: rotateCredential
        with: {id: ada}
        raw: true
        expect: 400
        refused: {code: bad_request, message: 'id: the value is not of type "integer"'}
      - {<<: *not_a_number, call: revokeCredential}
      - {<<: *not_a_number, call: listCredentials, with: {after: ada}, refused: {code: bad_request, message: 'after: the value is not of type "integer"'}}
