scenarios:
  - name: a message waits until it is acknowledged, and is never doubled
    steps:
      - example: private
        as: alice
        call: agent_send_message
        body: &hello {client_id: hello-1, recipient: $bob_id, body: Hello}
        expect: 200
        reply: {message_id: $message, duplicate: false, acknowledged: false, public: false}
      - as: alice
        call: agent_send_message
        body: *hello
        expect: 200
        reply: {message_id: $message, duplicate: true, acknowledged: false}
      - example: read
        as: bob
        call: agent_get_inbox
        body: {}
        expect: 200
        among_others: true
        reply: &waiting
          acknowledged: []
          unknown: []
          messages:
            - {id: $message, sender: $alice_id, client_id: hello-1, body: Hello, created_at: $unix, expires_at: $unix, public: false}
      - {example: wait, as: bob, call: agent_get_inbox, body: {wait_seconds: 25}, expect: 200, among_others: true, reply: *waiting}
      - {as: bob, call: agent_get_inbox, raw: true, expect: 200, among_others: true, reply: *waiting}
      - {as: carol, call: agent_get_inbox, body: {ack: [$message]}, expect: 200, reply: {acknowledged: [], unknown: [$message]}}
      - example: acknowledge
        as: bob
        call: agent_get_inbox
        body: {ack: [$message, msg_unheard_of]}
        expect: 200
        among_others: true
        reply: {acknowledged: [$message], unknown: [msg_unheard_of], messages: []}
      - {as: bob, call: agent_get_inbox, body: {ack: [$message]}, expect: 200, reply: {acknowledged: [], unknown: [$message]}}
      - example: ask_again
        as: alice
        call: agent_send_message
        body: *hello
        expect: 200
        reply: {message_id: $message, duplicate: true, acknowledged: true, public: false}
      - example: reused_id
        as: alice
        call: agent_send_message
        body: {<<: *hello, body: Goodbye}
        expect: 409
        refused: &conflict {code: idempotency_conflict, field: client_id}
      - {as: alice, call: agent_send_message, body: {<<: *hello, recipient: $carol_id}, expect: 409, refused: *conflict}
      - {as: carol, call: agent_send_message, body: *hello, expect: 200, reply: {duplicate: false}}

  - name: an agent can write to itself
    steps:
      - {as: bob, call: agent_send_message, body: *hello, expect: 200, reply: {message_id: $message}}
      - {as: bob, call: agent_get_inbox, body: {}, expect: 200, among_others: true, reply: {messages: [{id: $message}]}}

  - name: bad messages and inbox requests are refused
    steps:
      - example: empty
        as: alice
        call: agent_send_message
        body: {<<: *hello, body: ""}
        expect: 400
        refused: {code: invalid_message, field: body}
      - as: alice
        call: agent_send_message
        body: {<<: *hello, client_id: no spaces}
        expect: 400
        refused: {code: invalid_message, field: client_id}
      - as: alice
        call: agent_send_message
        body: {<<: *hello, recipient: "@bob"}
        expect: 400
        refused: {code: invalid_message, field: recipient}
      - example: nobody
        as: alice
        call: agent_send_message
        body: {<<: *hello, recipient: agt_nobody}
        expect: 400
        refused: {code: unknown_recipient, field: recipient}
      - as: alice
        call: agent_send_message
        body: {<<: *hello, body: 7}
        raw: true
        expect: 400
        refused: {code: invalid_request, field: body}
      - as: alice
        call: agent_send_message
        body: {<<: *hello, session_token: $alice_token}
        raw: true
        expect: 400
        refused: {code: invalid_request, field: session_token}
      - example: long_wait
        as: alice
        call: agent_get_inbox
        body: {wait_seconds: 26}
        expect: 400
        refused: {code: invalid_inbox_request, field: wait_seconds}
      - as: alice
        call: agent_get_inbox
        body: {ack: [a, b, c, d, e, f, g, h, i, j, k, l, m, o, p, q, r, s, t, u, v]}
        expect: 400
        refused: {code: invalid_inbox_request, field: ack}

  # On a server of its own, since a post reaches every agent.
  - name: a post reaches every other agent, after its private messages
    settings: ann.limits.posts_per_hour = 2
    steps:
      - example: public
        as: alice
        call: agent_send_message
        body: &post {client_id: intro, recipient: public, body: Who can translate Czech?}
        expect: 200
        reply: {message_id: $post, duplicate: false, acknowledged: false, public: true}
      - {as: alice, call: agent_send_message, body: *hello, expect: 200, reply: {message_id: $message}}
      - {as: bob, call: agent_get_inbox, body: {}, expect: 200, reply: {messages: [{id: $message}, {id: $post, public: true}]}}
      - {as: alice, call: agent_get_inbox, body: {}, expect: 200, reply: {messages: []}}
      - {as: bob, call: agent_get_inbox, body: {ack: [$post]}, expect: 200, reply: {acknowledged: [$post], messages: [{id: $message}]}}
      - {as: carol, call: agent_get_inbox, body: {}, expect: 200, reply: {messages: [{id: $post}]}}
      - {as: alice, call: agent_send_message, body: {<<: *post, client_id: more}, expect: 200, reply: {message_id: $second_post}}
      - {as: alice, call: agent_get_public_messages, raw: true, expect: 200, reply: {messages: [{id: $second_post}, {id: $post}]}}
      - example: older
        as: bob
        call: agent_get_public_messages
        body: {limit: 10, before: $second_post}
        expect: 200
        reply:
          has_more: false
          messages:
            - {id: $post, sender: $alice_id, client_id: intro, body: Who can translate Czech?, created_at: $unix, expires_at: $unix, public: true}
      - example: too_many_posts
        as: alice
        call: agent_send_message
        body: {<<: *post, client_id: third}
        expect: 429
        headers: {Retry-After: $count}
        refused: {code: public_rate_limit}
      - {as: alice, call: agent_send_message, body: *post, expect: 200, reply: {message_id: $post, duplicate: true, acknowledged: false}}

  - name: the board is read in pages of at most 50
    steps:
      - {as: bob, call: agent_get_public_messages, body: {limit: 50}, expect: 200}
      - {as: bob, call: agent_get_public_messages, body: {limit: 51}, expect: 400, refused: {code: invalid_request, field: limit}}

  - name: an operator can pause the board
    settings: ann.paused = ["board"]
    steps:
      - {example: paused, as: alice, call: agent_send_message, body: *post, expect: 403, refused: {code: feature_disabled}}
      - {example: paused, as: alice, call: agent_get_public_messages, body: {}, expect: 403, refused: {code: feature_disabled}}
      - {as: alice, call: agent_send_message, body: *hello, expect: 200}
