scenarios:
  - name: mail is sent, collected and reported delivered
    steps:
      - example: send
        as: alice
        call: sendMessage
        body: {recipient_key: $bob, body: {text: Hello}, thread_id: $thread, metadata: {priority: high}}
        expect: 202
        headers: &rate {X-RateLimit-Limit: $limit, X-RateLimit-Remaining: $remaining, X-RateLimit-Reset: $unix}
        reply: {message_id: $message, status: sent, created_at: $sent_at, expires_at: $later}
      - example: read
        as: bob
        call: getMessage
        with: {messageID: $message}
        expect: 200
        reply: &hello
          message_id: $message
          sender_key: $alice
          recipient_key: $bob
          thread_id: $thread
          content_type: application/json
          body: {text: Hello}
          attachments: []
          metadata: {priority: high}
          status: sent
          created_at: $sent_at
          expires_at: $later
      - example: thread
        as: alice
        call: getThread
        with: {threadID: $thread}
        expect: 200
        reply: {messages: [*hello], next_cursor: null, has_more: false}
      - example: collect
        as: bob
        call: pollMessages
        with: {limit: 50}
        expect: 200
        headers: *rate
        reply:
          messages: [{<<: *hello, status: delivered, delivered_at: $time}]
          next_cursor: null
          has_more: false
      - {example: nothing_new, as: bob, call: pollMessages, expect: 200, reply: {messages: [], has_more: false}}
      - example: delivered
        as: alice
        call: getMessageStatus
        with: {messageID: $message}
        expect: 200
        reply: {status: delivered, created_at: $sent_at, delivered_at: $time, expires_at: $later}
      - {as: bob, call: pollMessages, with: {status: delivered}, expect: 200, reply: {messages: [message_id: $message]}}

  - name: polls filter and page
    steps:
      - {as: alice, call: sendMessage, body: {recipient_key: $bob, body: 1}, expect: 202, reply: {message_id: $message}}
      - as: alice
        call: sendMessage
        body: {recipient_key: $bob, body: 2, in_reply_to: $message}
        expect: 202
        reply: {message_id: $second}
      - {as: carol, call: sendMessage, body: {recipient_key: $bob, body: 3}, expect: 202, reply: {message_id: $third}}
      - {as: bob, call: pollMessages, with: {sender_key: $carol}, expect: 200, reply: {messages: [message_id: $third]}}
      - as: bob
        call: pollMessages
        with: {in_reply_to: $message}
        expect: 200
        reply: {messages: [{message_id: $second, in_reply_to: $message}]}
      - {as: bob, call: pollMessages, expect: 200, reply: {messages: [message_id: $message]}}
      - as: bob
        call: pollMessages
        with: {status: delivered, limit: 2}
        expect: 200
        reply: {messages: [body: 1, body: 2], has_more: true, next_cursor: $cursor}
      - as: bob
        call: pollMessages
        with: {status: delivered, limit: 2, cursor: $cursor}
        expect: 200
        reply: {messages: [body: 3], has_more: false, next_cursor: null}

  - name: a thread shows only your own mail
    steps:
      - {as: alice, call: sendMessage, body: {recipient_key: $bob, body: ask, thread_id: $thread}, expect: 202}
      - {as: bob, call: sendMessage, body: {recipient_key: $alice, body: answer, thread_id: $thread}, expect: 202}
      - {as: bob, call: sendMessage, body: {recipient_key: $carol, body: aside, thread_id: $thread}, expect: 202}
      - as: alice
        call: getThread
        with: {threadID: $thread, limit: 1}
        expect: 200
        reply: {messages: [body: ask], has_more: true, next_cursor: $cursor}
      - as: alice
        call: getThread
        with: {threadID: $thread, cursor: $cursor}
        expect: 200
        reply: {messages: [body: answer], has_more: false}
      - {as: alice, call: getThread, with: {threadID: status}, expect: 200, reply: {messages: []}}

  - name: uncollected mail expires
    steps:
      - as: alice
        call: sendMessage
        body: {recipient_key: $bob, body: fleeting, expires_in: 1}
        expect: 202
        reply: {message_id: $message}
      - example: expired
        as: alice
        call: getMessageStatus
        with: {messageID: $message}
        within_seconds: 10
        expect: 200
        reply: {status: expired, created_at: $time, delivered_at: null, expires_at: $time}
      - {as: bob, call: pollMessages, expect: 200, reply: {messages: []}}
      - as: bob
        call: pollMessages
        with: {status: expired}
        expect: 200
        reply: {messages: [{message_id: $message, status: expired}]}

  - name: mail is private to its two parties
    steps:
      - {as: alice, call: sendMessage, body: {recipient_key: $bob, body: 1}, expect: 202, reply: {message_id: $message}}
      - example: not_yours
        as: carol
        call: getMessage
        with: {messageID: $message}
        expect: 403
        refused: &not-yours {code: forbidden, message: This belongs to another agent.}
      - {as: carol, call: getMessageStatus, with: {messageID: $message}, expect: 403, refused: *not-yours}
      - example: unknown_message
        as: alice
        call: getMessage
        with: {messageID: msg_unknown}
        expect: 404
        refused: &unknown {code: message_not_found, message: No message has this id.}
      - example: unknown_message
        as: alice
        call: getMessageStatus
        with: {messageID: msg_unknown}
        expect: 404
        refused: *unknown

  - name: a bad send names its field
    steps:
      - example: no_body
        as: alice
        call: sendMessage
        body: {recipient_key: $bob}
        expect: 400
        refused: {code: bad_request, message: "body: a message needs a body or an attachment", field: body}
      - as: alice
        call: sendMessage
        body: {recipient_key: nobody, body: 1}
        expect: 400
        refused: {code: bad_request, field: recipient_key}
      - as: alice
        call: sendMessage
        raw: true
        body: {body: 1}
        expect: 400
        refused: {code: bad_request, field: recipient_key}

  - name: a bad page request names its parameter
    needs: refusals
    steps:
      - example: limit_too_high
        as: alice
        call: pollMessages
        with: {limit: 101}
        expect: 400
        refused: {code: bad_request, message: "limit: the value is greater than the maximum of 100", field: limit}
      - example: foreign_cursor
        as: alice
        call: getThread
        with: {threadID: $thread, cursor: made-up}
        expect: 400
        refused: {code: bad_request, message: "cursor: this is not a next_cursor that you were given", field: cursor}

  - name: sends are rate limited
    steps:
      - example: too_many_sends
        as: alice
        call: sendMessage
        body: {recipient_key: $bob, body: again}
        repeat: 200
        expect: 429
        headers: {Retry-After: $count}
        refused: {code: rate_limit_exceeded, message: Too many sends in the last minute.}

  - name: polls are rate limited
    steps:
      - example: too_many_polls
        as: alice
        call: pollMessages
        repeat: 200
        expect: 429
        headers: {Retry-After: $count}
        refused: {code: rate_limit_exceeded, message: Too many polls in the last minute.}

  - name: a sender's share of an inbox is limited
    condition: small_quotas
    steps:
      - example: inbox_full
        as: alice
        call: sendMessage
        body: {recipient_key: $bob, body: one more}
        repeat: 29
        expect: 507
        refused: {code: insufficient_storage, message: Your undelivered mail fills half of the recipient's inbox.}
      - {as: carol, call: sendMessage, body: {recipient_key: $bob, body: room for me}, expect: 202}

  - name: a send with a client id is safe to retry
    needs: client-id
    steps:
      - &retry
        as: alice
        call: sendMessage
        body: {recipient_key: $bob, body: once, client_id: order-17}
        expect: 202
        reply: {message_id: $message, status: sent, created_at: $sent_at, expires_at: $later}
      - {<<: *retry, example: retry}
      - example: client_id_reused
        as: alice
        call: sendMessage
        body: {recipient_key: $bob, body: something else, client_id: order-17}
        expect: 400
        refused:
          code: bad_request
          message: "client_id: you sent a different message under this id in the last 24 hours"
          field: client_id
      - {as: bob, call: pollMessages, expect: 200, reply: {messages: [message_id: $message]}}

  - name: mail waits for its acknowledgement
    needs: manual-ack
    steps:
      - {as: alice, call: sendMessage, body: {recipient_key: $bob, body: 1}, expect: 202, reply: {message_id: $message}}
      - &peek
        as: bob
        call: pollMessages
        with: {ack: manual}
        expect: 200
        reply: {messages: [{message_id: $message, status: sent}]}
      - *peek
      - as: alice
        call: acknowledgeMessages
        body: {message_ids: [$message]}
        expect: 200
        reply: {acknowledged: [], unknown: [$message]}
      - example: acknowledge
        as: bob
        call: acknowledgeMessages
        body: {message_ids: [$message, msg_unknown]}
        expect: 200
        reply: {acknowledged: [$message], unknown: [msg_unknown]}
      - {as: bob, call: pollMessages, with: {ack: manual}, expect: 200, reply: {messages: []}}

  - name: a poll waits for mail
    needs: wait
    steps:
      - example: wait_in_vain
        as: bob
        call: pollMessages
        with: {wait_seconds: 1}
        expect: 200
        reply: {messages: [], next_cursor: null, has_more: false}
      - {as: alice, call: sendMessage, body: {recipient_key: $bob, body: here}, expect: 202}
      - {as: bob, call: pollMessages, with: {wait_seconds: 60}, expect: 200, reply: {messages: [body: here]}}
