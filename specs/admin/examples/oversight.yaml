placeholders:
  learned:
    post: pub_7d3b84f62a0e7c5d91b3f8a465c1e9a0
    message: msg_84f62a0e7c5d91b3f8a465c1e9a07d3b
    attempt: 7
    code: relayard_link_5c1e9a07d3b84f62a0e7c5d91b3f8a465c1e9a07
  free:
    link: "http://127.0.0.1:7701/#relayard_link_5c1e9a07d3b84f62a0e7c5d91b3f8a465c1e9a07"
    session: relayard_console_d3b84f62a0e7c5d91b3f8a465c1e9a075c1e9a07
    page: <!doctype html>
    script: export function element(tag) {}
    metrics: "relayard_agents 12\n"
    archive: The bytes of a tar archive.

scenarios:
  - name: an operator inspects and deletes an agent
    steps:
      - &stranger
        example: missing
        call: getAgent
        with: {publicKey: $alice}
        expect: 404
        refused: {code: not_found, message: No agent has this key or id.}
      - {<<: *stranger, call: deleteAgent}
      - {<<: *stranger, call: listWebhookAttempts, with: {agent: $alice}}
      - {call: suspendAgent, with: {publicKey: $alice}, expect: 200, reply: {agent_id: $agent}}
      - example: suspended
        call: listAgents
        with: {suspended: true}
        expect: 200
        among_others: true
        reply:
          agents:
            - &summary
              {agent_id: $agent, public_key: $alice, name: null, custody: key, contracts: [], suspended: true, admitted: true,
               created_at: null, last_seen_at: null, waiting_bytes: 0}
      - example: inspect
        call: getAgent
        with: {publicKey: $alice}
        expect: 200
        reply: &details
          {agent: *summary, inbox_policy: blocklist, waiting_messages: 0, sent_bytes: 0, blobs: 0, blob_bytes: 0, rotations: 0,
           linked_apps: 0, granted: false}
      - {example: delete, call: deleteAgent, with: {publicKey: $alice}, expect: 200, reply: *details}
      - {call: unsuspendAgent, with: {publicKey: $alice}, expect: 200}
      - example: no_agent
        call: listAgents
        with: {before: bob}
        expect: 400
        refused: {code: bad_request, message: "before: this is not an agent's id"}

  - name: the resident agent is not deleted
    settings: resident.enabled = true
    steps:
      - {call: getStatus, expect: 200, reply: {resident: {agent_id: $agent}}}
      - example: resident
        call: deleteAgent
        with: {publicKey: $agent}
        expect: 409
        refused: {code: conflict, message: The resident agent cannot be deleted. Serve without --resident to turn it off.}

  - name: an operator pauses a feature and resumes it
    settings: ann.paused = ['hosted_signup']
    steps:
      - example: pause
        call: pauseFeature
        with: {feature: board}
        expect: 200
        reply: &paused
          features:
            - &registration {name: registration, paused: false, in_settings: false}
            - {name: board, paused: true, in_settings: false}
            - &signup {name: hosted_signup, paused: true, in_settings: true}
      - {example: all, call: listFeatures, expect: 200, reply: *paused}
      - example: resume
        call: resumeFeature
        with: {feature: board}
        expect: 200
        reply: {features: [*registration, {name: board, paused: false, in_settings: false}, *signup]}
      - example: in_settings
        call: resumeFeature
        with: {feature: hosted_signup}
        expect: 409
        refused: {code: conflict, message: "The setting ann.paused names this feature. Take it out there, and restart."}
      - &no_feature
        example: no_feature
        call: pauseFeature
        with: {feature: mail}
        raw: true
        expect: 400
        refused: {code: bad_request, message: 'feature: the value must be one of ["registration","board","hosted_signup"]'}
      - {<<: *no_feature, call: resumeFeature}

  - name: an operator removes a post
    condition: in_use
    steps:
      - example: newest
        call: listPosts
        expect: 200
        reply: {posts: [&post {id: $post, agent_id: $agent, body: "Hello, everyone", created_at: $time}]}
      - {example: remove, call: removePost, with: {id: $post}, expect: 200, reply: *post}
      - {call: listPosts, expect: 200, reply: {posts: []}}
      - example: missing
        call: removePost
        with: {id: $post}
        expect: 404
        refused: {code: not_found, message: No post on the board has this id.}
      - example: no_post
        call: listPosts
        with: {before: first}
        expect: 400
        refused: {code: bad_request, message: "before: this is not a post's id"}

  - name: an operator retries a webhook
    condition: in_use
    steps:
      - example: failed
        call: listWebhookAttempts
        with: {failed: true, limit: 1}
        within_seconds: 20
        expect: 200
        reply:
          attempts:
            - &attempt
              {id: $attempt, at: $time, agent_id: $agent, message_id: $message, number: $count,
               failure: it answered 404 Not Found, waiting: true, next_at: $time}
      - {example: retry, call: retryWebhookAttempt, with: {id: $attempt}, expect: 200, reply: *attempt}
      - example: missing
        call: retryWebhookAttempt
        with: {id: 0}
        expect: 404
        refused: {code: not_found, message: No attempt on record has this id.}
      - example: not_a_number
        call: retryWebhookAttempt
        with: {id: last}
        raw: true
        expect: 400
        refused: {code: bad_request, message: 'id: the value is not of type "integer"'}
      - example: no_agent
        call: listWebhookAttempts
        with: {agent: bob}
        expect: 400
        refused: {code: bad_request, message: "agent: this is neither a public key nor an agent's id"}
      - {call: suspendAgent, with: {publicKey: $agent}, expect: 200}
      - example: barred
        call: retryWebhookAttempt
        with: {id: $attempt}
        expect: 409
        refused: {code: conflict, message: "The recipient is suspended or not approved, so its webhook is paused."}

  - name: an operator sees who spends the model's tokens
    steps:
      - {example: week, call: listTokenUse, with: {days: 7}, expect: 200, reply: {principals: []}, among_others: true}
      - example: no_days
        call: listTokenUse
        with: {days: 1000}
        expect: 400
        refused: {code: bad_request, message: "days: the value is greater than the maximum of 366"}

  - name: an operator watches the server
    steps:
      - {example: healthy, call: getHealth, expect: 200, reply: {database: true, blobs: true}}
      - {example: metrics, call: getMetrics, expect: 200, reply: $metrics, contains: [relayard_mail_expired_unread_total]}
      - {example: page, call: getReference, expect: 200, reply: $page, contains: [createBackup]}

  - name: an operator takes a backup
    settings: database = "" # SQLite
    steps:
      - {example: archive, call: createBackup, expect: 200, reply: $archive, contains: [SHA256SUMS, SQLite format 3]}

  - name: an operator enters the console once
    condition: relayard
    steps:
      - {example: page, call: getConsole, expect: 200, reply: $page, contains: [console/main.js]}
      - {example: script, call: getConsoleScript, with: {script: main.js}, expect: 200, reply: $script}
      - example: missing
        call: getConsoleScript
        with: {script: other.js}
        expect: 404
        refused: {code: not_found, message: The console has no such script.}
      - {example: link, call: createConsoleLink, expect: 200, reply: {url: $link, code: $code, expires_at: $time}}
      - {example: enter, call: openConsole, body: {code: $code}, expect: 200, reply: {token: $session, expires_at: $time}}
      - example: spent
        call: openConsole
        body: {code: $code}
        expect: 401
        refused: {code: unauthorized, message: "This link is used or has expired. `relayard console` prints another."}
      - example: no_code
        call: openConsole
        body: {}
        raw: true
        expect: 400
        refused: {code: bad_request, message: "code: this field is required"}
      - {call: closeConsoles, expect: 204}
