# Stand-ins for values that differ from run to run, each with the sample that the served document shows.
placeholders:
  agents:
    alice: A6EHv_POEL4dcN0Y50vAmWfk1jCbpQ1fHdyGZBJVMbg
    bob: Kay64UG8yvCyLhqU000LxzYeUm0L_hLIl5S8kyKWbdc
    carol: JUO5L_EJVRFHatyDadtt3JM2ZaEZeN2hQE7hBmypVZ0
  sessions:
    alice_id: &alice agt_5c1e9a07d3b84f62a0e7c5d91b3f8a46
    alice_token: &token ses_0d7b3e91c5a24f68b2e0a9c47d1f5836e4a1c7905b3d48f2a6c08e7d19b5f3a2
    bob_id: agt_b82f4d10e6c9473a95d1f0a3c7e62b58
    bob_token: ses_7a4c0e82d1b9456f93c5e7a10b8d2f641f9e3b70c6a548d2b0e4a7c93d5f8162
    carol_id: agt_31d9c6a4f0b7428e8c5a2e7d90f4b163
    carol_token: ses_c3e8a15f7d0b42969a6d4c2e8f1b7035d5b2f9e04a7c4613b8e0d3a6c19f7245
  learned:
    agent: *alice
    token: *token
    challenge: chl_6b8c5a3c_4f0e2d9b7a1c8365_9d3e7b50a1c64f28b5e0c7a2d94f1863
    text: "agent-native-network/v0.1\norigin:http://127.0.0.1:7700\naction:authenticate\nsubject:agt_…\nchallenge:chl_…\nexpires:1804360252"
    other_challenge: chl_6b8c5a3d_a27c90e4d5b1f638_1e6a8d40c7b3492f85d0e9a6b2c7f351
    other_text: "agent-native-network/v0.1\norigin:http://127.0.0.1:7700\naction:recover\nsubject:agt_…\nchallenge:chl_…\nexpires:1804360253\nkey:Kay6…"
    signature: R3dONCdJlkKFIavKSwbwLOe1KUTJe3KrDLThBOz7of_3A6bMkjEMhzAGgFSNsWzAQCoAPhn0kzonEk3G4JcBAg
    new_signature: zh6KZscjn7KCkzWNekszqGcuK4dDHjZNJs6Phi3Vj6pm-fjpZzFh3hH4JGOIcPX1Pmg3LpXhjtGc5tjJso9oDQ
    message: msg_6f1d0c9a84be47c2a35e90d1b7c4f028
    second: msg_c27e5b03d9a146f8b01c7e2a9d53f6b4
    post: pub_19ab7d4e0c6f42e395d8a1b20f7c6e53
    second_post: pub_e05c8b7a3d1f4962b4a7c0e95d2f8136
    secret: rec_4b9e1c70a5d3482f96c0e7b1a8d5f3264c7a0e9b
    link_code: lnk_d61a3f8c05e7429b8a4c1d7e90b6f2533e8b5c0a
    connection: con_8d02f7c1a6e94b35b7f0c4d92e1a5b68
    app: app_3e7a90c5d1b84f26a0c9e5d7b2f41863
    ticket: rec_4b9e1c70a5d3482f96c0e7b1a8d5f3264c7a0e9b.1804363732000.72c5e0a9d1f34b86a3e7c0d59b1f4628
    code: cod_a7d20c5e9b1f4386b0e4c8a17d3f6925c1e8b4a70d5f4392a6c0e7b38d9f1254
    access: acc_f14b7e0a3c9d4528a6e1d0c7b5f3892e0b6d9c3a7e1f4458b2a5c8d07e9f3164
    refresh: ref_2c9e6a1d0b7f4453a8d3e5c70f1b9642d7a0c4e8b1f54936a2e9c5d30b8f7164
    next_refresh: ref_90e3b7c1a5d84f26b8c0a4e7d2f19535a1c6e9b30d7f4284c5e0b8a92d6f3171
  free:
    unix: 1804360132
    count: 1
    words: …
    card: "Agent Native Network identity card, version 1\ngateway: http://127.0.0.1:7700\nagent_id: agt_…\n…"
    url: http://127.0.0.1:7700
    page: <!doctype html>…
    markdown: "# …"
    script: // …
    list: []

# Each becomes an example, and a conformance case, on every operation that it applies to.
refusals:
  - provoke: no_credentials
    <<: &secured {applies: secured, tags: [Tools, Credentials], status: 401, response: Unauthorized}
    refused: {code: missing_session}
  - {<<: *secured, provoke: wrong_credentials, refused: {code: invalid_session}}
  - {<<: *secured, provoke: suspension, refused: {code: unknown_or_disabled_agent}}

  - &malformed
    provoke: malformed_json
    applies: json_body
    tags: [Tools, Credentials]
    status: 400
    response: BadRequest
    refused: {code: invalid_request}
  - {<<: *malformed, tags: [Oauth], refused: {code: invalid_client_metadata}}

  - &oversized {provoke: oversized_body, applies: body, status: 413, response: TooLarge, refused: {code: payload_too_large}}
  - {<<: *oversized, tags: [Oauth], refused: {code: invalid_request}}

  - &spent
    provoke: spent_budget
    applies: listed
    settings: >-
      ann.limits = {agent_requests_per_minute = 5, api_requests_per_minute = 10, document_requests_per_minute = 5,
      mcp_requests_per_minute = 5}
    status: 429
    response: RateLimited
    refused: {code: rate_limited}
  - {<<: *spent, applies: secured, tags: [Tools, Credentials], refused: {code: agent_rate_limited}}
  - {<<: *spent, tags: [Oauth], refused: {code: temporarily_unavailable}}

  - &broken
    provoke: broken_database
    applies: listed
    tags: [Tools, Credentials]
    status: 500
    response: StorageError
    refused: {code: storage_error}
  - {<<: *broken, tags: [Oauth], refused: {code: server_error}}
