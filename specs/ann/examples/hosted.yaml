scenarios:
  - name: an app gets a new identity, and loses it by reusing a refresh token
    condition: relayard
    steps:
      - &register
        call: registerClient
        body: &app {client_name: Notebook, redirect_uris: ["https://notebook.example/callback"]}
        expect: 201
        reply: {client_id: $app}
      - &consent
        call: showConsent
        with: &request
          client_id: $app
          redirect_uri: https://notebook.example/callback
          response_type: code
          code_challenge: E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM
          code_challenge_method: S256
          state: xyz
        expect: 200
        find: {ticket: 'name="ticket" value="'}
      - example: create
        call: answerConsent
        with: *request
        body: &create {choice: create, ticket: $ticket, name: Scribe}
        expect: 303
        contains: ["https://notebook.example/callback?code=", "&state=xyz&iss=http"]
        find: {code: "?code="}
      - example: code
        call: requestTokens
        body: &exchange
          grant_type: authorization_code
          client_id: $app
          code: $code
          code_verifier: dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk
          redirect_uri: https://notebook.example/callback
        expect: 200
        reply: {access_token: $access, token_type: Bearer, expires_in: 900, refresh_token: $refresh, scope: read write}
      - example: identity
        call: callHostedMcp
        bearer: $access
        body: &identity {jsonrpc: "2.0", id: 1, method: tools/call, params: {name: agent_identity}}
        expect: 200
        reply:
          jsonrpc: "2.0"
          id: 1
          result: {isError: false, structuredContent: {agent_id: $agent, custody: oauth, public_key: null, metadata: {name: Scribe}}}
      - {call: callHostedMcp, bearer: $access, body: {jsonrpc: "2.0", method: notifications/initialized}, expect: 202}
      - example: malformed
        call: callHostedMcp
        bearer: $access
        body: {method: ping}
        expect: 400
        reply: {jsonrpc: "2.0", error: {code: -32600}}
      - example: no_such_method
        call: callHostedMcp
        bearer: $access
        send_headers: {MCP-Protocol-Version: "2026-07-28", Mcp-Method: ping}
        body:
          jsonrpc: "2.0"
          id: 1
          method: ping
          params: {_meta: {io.modelcontextprotocol/protocolVersion: "2026-07-28", io.modelcontextprotocol/clientCapabilities: {}}}
        expect: 404
        reply: {jsonrpc: "2.0", id: 1, error: {code: -32601}}
      - example: other_origin
        call: callHostedMcp
        bearer: $access
        send_headers: &elsewhere {Origin: "https://elsewhere.example"}
        body: *identity
        expect: 403
        refused: {code: invalid_origin}
      - example: hosted
        call: agent_authenticate
        body: {phase: challenge, agent_id: $agent}
        expect: 403
        refused: &hosted {code: hosted_identity, field: agent_id}
      - {example: hosted, call: requestCredentialChallenge, body: {action: link_code, agent_id: $agent}, expect: 403, refused: *hosted}
      - example: refresh
        call: requestTokens
        body: &refresh {grant_type: refresh_token, client_id: $app, refresh_token: $refresh}
        expect: 200
        reply: {access_token: $words, token_type: Bearer, expires_in: 900, refresh_token: $next_refresh, scope: read write}
      - {call: requestTokens, body: {<<: *refresh, refresh_token: $next_refresh}, expect: 200}
      - {example: reuse, call: requestTokens, body: *refresh, expect: 400, refused: {code: invalid_grant}}
      - {example: revoked, call: callHostedMcp, bearer: $access, body: *identity, expect: 401, refused: {code: invalid_token}}

  - name: an agent links an app, and revokes it
    condition: relayard
    steps:
      - call: requestCredentialChallenge
        body: {action: link_code, agent_id: $alice_id}
        expect: 200
        reply: {challenge_id: $challenge, message: $text}
      - example: issue
        call: issueLinkCode
        sign: {signature: {by: alice, text: $text}}
        body: {agent_id: $alice_id, challenge_id: $challenge, signature: $signature}
        expect: 200
        reply: {link_code: $link_code, expires_at: $unix}
      - *register
      - *consent
      - example: link
        call: answerConsent
        with: *request
        body: &link {choice: link, ticket: $ticket, link_code: $link_code, read_only: true}
        expect: 303
        find: {code: "?code="}
      - *consent
      - {example: spent_code, call: answerConsent, with: *request, body: *link, expect: 400, reply: $page, contains: [That link code]}
      - {call: requestTokens, body: *exchange, expect: 200, reply: {access_token: $access, scope: read}}
      - example: no_database
        call: callHostedMcp
        bearer: $access
        body: *identity
        without_database: true
        expect: 500
        refused: {code: storage_error}
      - {call: callHostedMcp, bearer: $access, body: *identity, expect: 200, reply: {result: {structuredContent: {agent_id: $alice_id}}}}
      - example: one
        as: alice
        call: listConnections
        expect: 200
        reply:
          connections:
            - id: $connection
              client_name: Notebook
              redirect_uri: https://notebook.example/callback
              scope: read
              created_at: $unix
              last_used_at: $unix
      - example: not_yours
        as: bob
        call: revokeConnection
        with: {connectionID: $connection}
        expect: 404
        refused: {code: not_found, message: You have no connection with this id.}
      - {example: revoke, as: alice, call: revokeConnection, with: {connectionID: $connection}, expect: 200, reply: {connections: []}}
      - {call: callHostedMcp, bearer: $access, body: *identity, expect: 401, refused: {code: invalid_token}}

  - name: consent is asked only for a sound request, and can be declined
    condition: relayard
    steps:
      - *register
      - {<<: *consent, example: page, reply: $page, contains: [Notebook, notebook.example, Create identity]}
      - example: other_redirect
        call: showConsent
        with: {<<: *request, redirect_uri: "https://elsewhere.example/callback"}
        expect: 400
        reply: $page
      - {call: showConsent, with: {<<: *request, code_challenge_method: plain}, expect: 303, contains: ["?error=invalid_request", "&iss="]}
      - {example: other_site, call: answerConsent, with: *request, body: *create, send_headers: *elsewhere, expect: 403, reply: $page}
      - call: answerConsent
        with: *request
        body: {choice: deny, ticket: $ticket}
        expect: 303
        contains: ["?error=access_denied", "&state=xyz&iss="]

  - name: apps register as public clients
    steps:
      - example: app
        call: registerClient
        body: *app
        expect: 201
        reply:
          client_id: $app
          client_id_issued_at: $unix
          redirect_uris: ["https://notebook.example/callback"]
          grant_types: [authorization_code, refresh_token]
          response_types: [code]
          token_endpoint_auth_method: none
      - {call: registerClient, body: {redirect_uris: ["myapp://callback", "http://localhost:8123/back"]}, expect: 201}
      - example: plain_http
        call: registerClient
        body: {redirect_uris: ["http://notebook.example/callback"]}
        expect: 400
        refused: {code: invalid_redirect_uri}
      - {call: requestTokens, body: {<<: *refresh, refresh_token: made-up}, expect: 400, refused: {code: invalid_grant}}
      - call: callHostedMcp
        body: *identity
        expect: 401
        headers: {WWW-Authenticate: $words}

  - name: revoking an unknown token is no error
    needs: revocation
    steps:
      - {example: unknown, call: revokeToken, body: {token: made-up}, expect: 200}
      - {example: no_token, call: revokeToken, raw: true, expect: 400, refused: {code: invalid_request}}
