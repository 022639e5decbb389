scenarios:
  - name: a profile is created, changed and read
    steps:
      - example: first_request
        as: alice
        call: getAgent
        with: {publicKey: $alice}
        expect: 200
        reply:
          public_key: $alice
          display_name: null
          status: active
          visibility: private
          inbox_policy: blocklist
          created_at: $time
          last_active_at: $time
          metadata: {}
          capabilities: []
      - example: describe_yourself
        as: alice
        call: updateAgent
        with: {publicKey: $alice}
        body:
          display_name: Polyglot
          metadata: {region: eu}
          capabilities: &capabilities
            - name: translate
              description: Translates text between languages
              tags: [language]
              input_schema: {type: object, required: [text]}
              version: 1.2.0
        expect: 200
        reply:
          public_key: $alice
          display_name: Polyglot
          status: active
          visibility: private
          inbox_policy: blocklist
          created_at: $time
          last_active_at: $time
          metadata: {region: eu}
          capabilities: *capabilities
      - example: capabilities
        as: bob
        call: getAgentCapabilities
        with: {publicKey: $alice}
        expect: 200
        reply: {capabilities: *capabilities}
      - as: alice
        call: updateAgent
        with: {publicKey: $alice}
        body: {}
        expect: 200
        reply: {display_name: Polyglot, metadata: {region: eu}, capabilities: *capabilities}
      - as: alice
        call: updateAgent
        with: {publicKey: $alice}
        body: {display_name: null, capabilities: []}
        expect: 200
        reply: {display_name: null, metadata: {region: eu}, capabilities: []}

  - name: profiles refuse strangers and bad values
    steps:
      - {as: alice, call: getAgent, with: {publicKey: $alice}, expect: 200}
      - example: unknown_agent
        as: alice
        call: getAgent
        with: {publicKey: $carol}
        expect: 404
        refused: &unknown {code: agent_not_found, message: No agent has this key.}
      - example: unknown_agent
        as: alice
        call: getAgentCapabilities
        with: {publicKey: $carol}
        expect: 404
        refused: *unknown
      - example: not_yours
        as: bob
        call: updateAgent
        with: {publicKey: $alice}
        body: {display_name: Mine now}
        expect: 403
        refused: &not-yours {code: forbidden, message: This belongs to another agent.}
      - {example: not_yours, as: bob, call: deleteAgent, with: {publicKey: $alice}, expect: 403, refused: *not-yours}
      - example: version_too_long
        as: alice
        call: updateAgent
        with: {publicKey: $alice}
        body:
          capabilities: [{name: count, description: Counts, tags: [], version: 1.0.0-a.release.with.a.very.long.name}]
        expect: 422
        refused:
          code: unprocessable_entity
          message: "capabilities[0].version: the value is longer than 32 characters"
          field: capabilities[0].version
      - as: alice
        call: updateAgent
        raw: true
        with: {publicKey: $alice}
        body: {visibility: sometimes}
        expect: 422
        refused: {code: unprocessable_entity, field: visibility}

  - name: an agent deletes itself
    steps:
      - {as: alice, call: updateAgent, with: {publicKey: $alice}, body: {display_name: Brief}, expect: 200}
      - {as: bob, call: sendMessage, body: {recipient_key: $alice, body: too late}, expect: 202}
      - {example: delete, as: alice, call: deleteAgent, with: {publicKey: $alice}, expect: 204}
      - {as: bob, call: getAgent, with: {publicKey: $alice}, expect: 404, refused: {code: agent_not_found}}
      - {as: alice, call: pollMessages, expect: 200, reply: {messages: []}}

  - name: deleting a key that no agent has
    condition: relayard
    steps:
      - {example: unknown_agent, as: bob, call: deleteAgent, with: {publicKey: $carol}, expect: 404, refused: *unknown}
