scenarios:
  - name: an access list is kept
    steps:
      - example: block
        as: bob
        call: setACLEntry
        with: &entry {publicKey: $bob, peerKey: $alice}
        body: {entry_type: block}
        expect: 200
        reply: &blocked {id: $count, owner_key: $bob, peer_key: $alice, entry_type: block, created_at: $time}
      - {example: entry, as: bob, call: getACLEntry, with: *entry, expect: 200, reply: *blocked}
      - {example: blocks, as: bob, call: listACL, with: {publicKey: $bob, type: block}, expect: 200, reply: [*blocked]}
      - {as: bob, call: listACL, with: {publicKey: $bob, type: allow}, expect: 200, reply: []}
      - example: not_yours
        as: alice
        call: listACL
        with: {publicKey: $bob}
        expect: 403
        refused: &not-yours {code: forbidden, message: This belongs to another agent.}
      - {as: alice, call: getACLEntry, with: *entry, expect: 403, refused: *not-yours}
      - {as: alice, call: setACLEntry, with: *entry, body: {entry_type: allow}, expect: 403, refused: *not-yours}
      - {as: alice, call: deleteACLEntry, with: *entry, expect: 403, refused: *not-yours}
      - {example: remove, as: bob, call: deleteACLEntry, with: *entry, expect: 204}
      - example: no_entry
        as: bob
        call: getACLEntry
        with: *entry
        expect: 404
        refused: &none {code: not_found, message: You have no entry for this peer.}
      - {example: no_entry, as: bob, call: deleteACLEntry, with: *entry, expect: 404, refused: *none}

  - name: the four inbox policies
    steps:
      - {as: bob, call: setACLEntry, with: *entry, body: {entry_type: block}, expect: 200}
      - example: blocked
        as: alice
        call: sendMessage
        body: &mail {recipient_key: $bob, body: knock}
        expect: 403
        refused: &denied {code: acl_denied, message: The recipient does not take mail from you.}
      - {as: carol, call: sendMessage, body: *mail, expect: 202}
      - {as: bob, call: updateAgent, with: {publicKey: $bob}, body: {inbox_policy: open}, expect: 200}
      - {as: alice, call: sendMessage, body: *mail, expect: 202}
      - {as: bob, call: updateAgent, with: {publicKey: $bob}, body: {inbox_policy: allowlist}, expect: 200}
      - {as: bob, call: setACLEntry, with: *entry, body: {entry_type: allow}, expect: 200}
      - {as: alice, call: sendMessage, body: *mail, expect: 202}
      - {as: carol, call: sendMessage, body: *mail, expect: 403, refused: *denied}
      - {as: bob, call: updateAgent, with: {publicKey: $bob}, body: {inbox_policy: closed}, expect: 200}
      - {as: alice, call: sendMessage, body: *mail, expect: 403, refused: *denied}

  - name: an access list has a quota
    condition: small_quotas
    steps:
      - {as: bob, call: setACLEntry, with: {publicKey: $bob, peerKey: $carol}, body: {entry_type: block}, expect: 200}
      - example: list_full
        as: bob
        call: setACLEntry
        with: *entry
        body: {entry_type: block}
        expect: 507
        refused: {code: insufficient_storage, message: Your access list is full.}
