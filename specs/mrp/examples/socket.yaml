scenarios:
  - name: a socket pushes mail and takes sends
    steps:
      - {as: alice, call: sendMessage, body: {recipient_key: $bob, body: 1}, expect: 202, reply: {message_id: $message}}
      - example: open
        as: bob
        call: connectWebSocket
        expect: 101
        frames:
          - sign_in
          - receive: {type: auth_result, status: ok, public_key: $bob}
          - receive: {type: message, message: {message_id: $message, sender_key: $alice, body: 1}}
          - send: {type: ack, message_id: $message}
          - send: {type: send, request_id: r1, recipient_key: $alice, body: thanks, in_reply_to: $message}
          - receive: {type: send_result, request_id: r1, status: ok, message_id: $second}
          - send: {type: send, request_id: r2, recipient_key: nobody, body: lost}
          - receive: {type: send_result, request_id: r2, status: error}
      - {as: alice, call: getMessageStatus, with: {messageID: $message}, expect: 200, reply: {status: delivered}}
      - {as: alice, call: pollMessages, expect: 200, reply: {messages: [{message_id: $second, body: thanks}]}}

  - name: a socket answers a ping, and outlives a bad frame
    needs: socket-errors
    steps:
      - as: bob
        call: connectWebSocket
        expect: 101
        frames:
          - sign_in
          - receive: {type: auth_result, status: ok}
          - sign_in
          - receive: {type: error, code: bad_request}
          - send: {type: ping}
          - receive: {type: pong}

  - name: a socket refuses a bad sign-in
    steps:
      - call: connectWebSocket
        expect: 101
        frames:
          - send: {type: auth, public_key: $bob, timestamp: "2020-01-01T00:00:00Z", signature: none}
          - receive: {type: auth_result, status: error}

  - name: a socket needs an upgrade
    needs: refusals
    steps:
      - example: plain_request
        call: connectWebSocket
        raw: true
        expect: 426
        refused: {code: bad_request, message: This path needs a WebSocket upgrade.}

  - name: an address holds few sockets that have not signed in
    condition: small_quotas
    steps:
      - example: too_many_sockets
        call: connectWebSocket
        repeat: 200
        expect: 429
        headers: {Retry-After: $count}
        refused: {code: rate_limit_exceeded, message: Too many unverified requests are open from this address.}
