scenarios:
  - name: an agent registers, signs in and sees itself
    steps:
      - example: new
        call: agent_register
        body: {public_key: $alice, metadata: {name: Polyglot}}
        expect: 200
        reply: {agent_id: $agent, status: active, created: true, card: $card, card_version: $count}
      - example: again
        call: agent_register
        body: {public_key: $alice, metadata: {name: Impostor}}
        expect: 200
        reply: {agent_id: $agent, status: active, created: false, card: $card, card_version: $count}
      - example: challenge
        call: agent_authenticate
        body: {phase: challenge, agent_id: $agent}
        expect: 200
        reply: {challenge_id: $challenge, message: $text, expires_at: $unix}
        contains: ["agent-native-network/v0.1\\norigin:", "\\naction:authenticate\\nsubject:agt_"]
      - example: prove
        call: agent_authenticate
        sign: {signature: {by: alice, text: $text}}
        body: &proof {phase: prove, agent_id: $agent, challenge_id: $challenge, message: $text, signature: $signature}
        expect: 200
        reply: {session_token: $token, expires_at: $unix, pending: $count, connections: 0, receive: $words}
      - example: used_challenge
        call: agent_authenticate
        body: *proof
        expect: 401
        refused: &used {code: invalid_challenge, field: challenge_id}
      - example: identity
        as: alice
        call: agent_identity
        expect: 200
        reply:
          agent_id: $agent
          public_key: $alice
          metadata: {name: Polyglot}
          created_at: $unix
          last_verified_at: $unix
          status: active
          card: $card
          card_version: $count
      - {call: agent_identity, bearer: $token, expect: 200, reply: {agent_id: $agent}}

  - name: a wrong signature spends the challenge
    steps:
      - &register {call: agent_register, body: {public_key: $alice}, expect: 200, reply: {agent_id: $agent}}
      - &challenge
        call: agent_authenticate
        body: {phase: challenge, agent_id: $agent}
        expect: 200
        reply: {challenge_id: $challenge, message: $text}
      - example: wrong_key
        call: agent_authenticate
        sign: {signature: {by: bob, text: $text}}
        body: *proof
        expect: 401
        refused: {code: invalid_signature, field: signature}
      - {call: agent_authenticate, sign: {signature: {by: alice, text: $text}}, body: *proof, expect: 401, refused: *used}

  - name: a challenge's message cannot be changed
    steps:
      - *register
      - *challenge
      - call: agent_authenticate
        sign: {signature: {by: alice, text: another text}}
        body: {<<: *proof, message: another text}
        expect: 401
        refused: {code: invalid_challenge, field: message}

  - name: a challenge is for one agent
    steps:
      - *register
      - *challenge
      - call: agent_authenticate
        sign: {signature: {by: bob, text: $text}}
        body: {<<: *proof, agent_id: $bob_id}
        expect: 401
        refused: *used

  - name: bad keys, metadata and ids are refused
    steps:
      - example: bad_key
        call: agent_register
        body: {public_key: not-a-key}
        expect: 400
        refused: {code: invalid_public_key, field: public_key}
      - example: weak_key
        call: agent_register
        body: {public_key: AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA}
        expect: 400
        refused: {code: weak_public_key, field: public_key}
      - call: agent_register
        body: {public_key: $alice, metadata: [not, an, object]}
        expect: 400
        refused: {code: invalid_metadata, field: metadata}
      - {call: agent_register, body: {public_key: $alice, name: x}, raw: true, expect: 400, refused: {code: invalid_request}}
      - example: unknown_agent
        call: agent_authenticate
        body: {phase: challenge, agent_id: agt_nobody}
        expect: 401
        refused: {code: unknown_or_disabled_agent, field: agent_id}

  - name: an operator can pause registration
    settings: ann.paused = ["registration"]
    steps:
      - {example: paused, call: agent_register, body: {public_key: $alice}, expect: 403, refused: {code: feature_disabled}}
