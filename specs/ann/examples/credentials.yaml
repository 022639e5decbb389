scenarios:
  - name: a key is replaced, and the old one stops working
    needs: credentials
    steps:
      - example: rotate
        call: requestCredentialChallenge
        body: {action: rotate, agent_id: $alice_id, new_public_key: $bob}
        expect: 200
        reply: {agent_id: $alice_id, challenge_id: $challenge, message: $text, expires_at: $unix}
      - example: rotate
        call: rotateKey
        sign: {signature: {by: alice, text: $text}, new_signature: {by: bob, text: $text}}
        body: &rotation
          {agent_id: $alice_id, challenge_id: $challenge, signature: $signature, new_public_key: $bob, new_signature: $new_signature}
        expect: 200
        reply: {agent_id: $alice_id, public_key: $bob}
      - {example: again, call: rotateKey, body: *rotation, expect: 401, refused: &used {code: invalid_challenge, field: challenge_id}}
      - {as: alice, call: agent_identity, expect: 401, refused: {code: invalid_session}}
      - example: replaced_key
        call: agent_register
        body: {public_key: $alice}
        expect: 401
        refused: {code: revoked_credential, field: public_key}
      - {as: bob, call: agent_identity, expect: 200, reply: {agent_id: $alice_id, public_key: $bob}}

  - name: a recovery secret installs a new key, once
    needs: credentials
    steps:
      - call: requestCredentialChallenge
        body: {action: recovery_secret, agent_id: $alice_id}
        expect: 200
        reply: &challenge {challenge_id: $challenge, message: $text}
      - example: issue
        call: issueRecoverySecret
        sign: &by_alice {signature: {by: alice, text: $text}}
        body: &proof {agent_id: $alice_id, challenge_id: $challenge, signature: $signature}
        expect: 200
        reply: {recovery_secret: $secret}
      - {example: again, call: issueRecoverySecret, body: *proof, expect: 401, refused: *used}
      - example: recover
        call: requestCredentialChallenge
        body: &ask {action: recover, recovery_secret: $secret, new_public_key: $bob}
        expect: 200
        reply: {agent_id: $alice_id, challenge_id: $other_challenge, message: $other_text, expires_at: $unix}
      - example: recover
        call: recoverIdentity
        sign: {new_signature: {by: bob, text: $other_text}}
        body: &recovery
          {recovery_secret: $secret, challenge_id: $other_challenge, new_public_key: $bob, new_signature: $new_signature}
        expect: 200
        reply: {agent_id: $alice_id, public_key: $bob}
      - example: spent_secret
        call: recoverIdentity
        body: *recovery
        expect: 401
        refused: &spent {code: invalid_credential, field: recovery_secret}
      - {example: spent_secret, call: requestCredentialChallenge, body: *ask, expect: 401, refused: *spent}
      - {as: alice, call: agent_identity, expect: 401, refused: {code: invalid_session}}

  - name: a signature for signing in changes no credential
    needs: credentials
    steps:
      - {call: agent_authenticate, body: {phase: challenge, agent_id: $alice_id}, expect: 200, reply: *challenge}
      - example: wrong_action
        call: issueLinkCode
        sign: *by_alice
        body: *proof
        expect: 401
        refused: {code: invalid_signature, field: signature}
