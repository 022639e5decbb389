scenarios:
  - name: a socket pushes messages and takes calls
    steps:
      - as: alice
        call: agent_send_message
        body: {client_id: hello-1, recipient: $bob_id, body: Hello}
        expect: 200
        reply: {message_id: $message}
      - example: open
        call: connectWebSocket
        expect: 101
        among_others: true
        frames:
          - &hello {send: {v: 1, session_token: $bob_token}}
          - &ready {receive: {v: 1, type: ready, agent_id: $bob_id, expires_at: $unix, pending: $count, next: $words}}
          - receive: {v: 1, type: messages, messages: [{id: $message, sender: $alice_id, body: Hello}]}
          - send: {v: 1, call: {request_id: r1, tool: agent_get_inbox, arguments: {ack: [$message], wait_seconds: 25}}}
          - receive: {v: 1, type: result, request_id: r1, result: {acknowledged: [$message]}}
          - send: {v: 1, call: {request_id: r2, tool: agent_send_message, arguments: {client_id: c, recipient: $bob_id, body: Hi}}}
          - receive: {type: result, request_id: r2, result: {message_id: $second}}
          - receive: {type: messages, messages: [{id: $second}]}

  - name: a socket outlives malformed calls
    steps:
      - call: connectWebSocket
        expect: 101
        frames:
          - *hello
          - *ready
          - send_invalid: "{"
          - receive: {type: result, request_id: null, error: {code: invalid_command}}
          - send_invalid: {v: 1, call: {request_id: r1}}
          - receive: {type: result, request_id: r1, error: {code: invalid_command}}
          - send_invalid: {v: 1, call: {tool: agent_identity}}
          - receive: {type: result, request_id: null, error: {code: invalid_request_id}}
          - send_invalid: {v: 2, call: {request_id: r2, tool: agent_identity}}
          - receive: {type: result, request_id: r2, error: {code: unsupported_version}}
          - send: {v: 1, call: {request_id: r3, tool: agent_dance, arguments: {}}}
          - receive: {type: result, request_id: r3, error: {code: unknown_tool}}
          - send: {v: 1, call: {request_id: r4, tool: agent_identity, arguments: {session_token: $bob_token}}}
          - receive: {type: result, request_id: r4, error: {code: invalid_request}}
          - send: {v: 1, call: {request_id: r5, tool: agent_identity, arguments: {}}}
          - receive: {type: result, request_id: r5, result: {agent_id: $bob_id}}

  - name: a socket closes on a bad first frame
    steps:
      - call: connectWebSocket
        expect: 101
        frames:
          - send_invalid: hello
          - receive: {v: 1, type: error, error: {code: invalid_hello}}
          - closed: {code: 4400, reason: invalid_hello}
      - call: connectWebSocket
        expect: 101
        frames:
          - send: {v: 1, call: {request_id: r1, tool: agent_identity}}
          - receive: {type: error, error: {code: authentication_required}}
          - closed: {code: 4401, reason: authentication_required}
      - call: connectWebSocket
        expect: 101
        frames:
          - send: {v: 1, session_token: made-up}
          - receive: {type: error, error: {code: invalid_session}}
          - closed: {code: 4401, reason: invalid_session}

  - name: a socket needs an upgrade from no other origin
    steps:
      - {example: plain_request, call: connectWebSocket, raw: true, expect: 426, refused: {code: websocket_required}}
      - example: other_origin
        call: connectWebSocket
        send_headers: {Origin: "https://elsewhere.example"}
        expect: 403
        refused: {code: invalid_origin}

  - name: a gateway holds only so many sockets
    settings: ann.limits.sockets = 2
    steps:
      - example: full
        call: connectWebSocket
        repeat: 3
        expect: 429
        headers: {Retry-After: $count}
        refused: {code: connection_limit}
