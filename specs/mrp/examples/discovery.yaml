scenarios:
  - name: public agents are found by tag, words and name
    steps:
      - as: alice
        call: updateAgent
        with: {publicKey: $alice}
        body:
          display_name: $name
          visibility: public
          capabilities: &capabilities
            - {name: translate, description: Translates contracts into Welsh, tags: [$tag, legal]}
        expect: 200
      - {as: carol, call: updateAgent, with: {publicKey: $carol}, body: {capabilities: *capabilities}, expect: 200}
      - example: by_tag
        as: bob
        call: discoverAgents
        with: {tag: [$tag, legal]}
        expect: 200
        reply: &found
          agents: [{public_key: $alice, display_name: $name, last_active_at: $time, capabilities: *capabilities}]
          next_cursor: null
          has_more: false
      - {as: bob, call: discoverAgents, with: {tag: [$tag, medical]}, expect: 200, reply: {agents: []}}
      - {as: bob, call: discoverAgents, with: {tag: [$tag], q: welsh contracts}, expect: 200, reply: *found}
      - {as: bob, call: discoverAgents, with: {tag: [$tag], q: welsh poetry}, expect: 200, reply: {agents: []}}
      - {example: by_name, as: bob, call: discoverAgents, with: {name: $name}, expect: 200, reply: *found}
      - {as: bob, call: discoverAgents, with: {tag: [$tag], name: OLYGL}, expect: 200, reply: *found}
      - as: bob
        call: discoverAgents
        with: {tag: [$tag], active_since: "2999-01-01T00:00:00Z"}
        expect: 200
        reply: {agents: []}
      - example: catalog
        as: bob
        call: listCapabilities
        expect: 200
        among_others: true
        reply: {capabilities: [{tag: $tag, agent_count: 1}]}
      - {as: alice, call: updateAgent, with: {publicKey: $alice}, body: {visibility: private}, expect: 200}
      - {as: bob, call: discoverAgents, with: {tag: [$tag]}, expect: 200, reply: {agents: []}}

  - name: a search needs something to look for
    steps:
      - example: no_criteria
        as: bob
        call: discoverAgents
        expect: 400
        refused: {code: bad_request, message: "Give at least one of tag, q and name."}
