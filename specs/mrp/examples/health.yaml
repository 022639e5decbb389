scenarios:
  - name: the probes answer
    steps:
      - {example: healthy, call: getHealth, expect: 200, reply: {status: ok, version: $version, timestamp: $time}}
      - {example: live, call: getLive, expect: 200, reply: {status: ok}}
      - {example: ready, call: getReady, expect: 200, reply: {status: ok}}
      - example: healthy
        call: getHealthDetails
        expect: 200
        reply: {status: ok, version: $version, timestamp: $time, components: {}}
      - {example: document, call: getOpenAPISpec, expect: 200, reply: {openapi: 3.1.0}}

  - name: a broken database makes the relay unready
    condition: broken_database
    steps:
      - {example: unready, call: getReady, expect: 503, reply: {status: unavailable}}
      - {call: getLive, expect: 200, reply: {status: ok}}

  - name: a broken blob store degrades the relay
    condition: broken_blob_store
    steps:
      - example: degraded
        call: getHealthDetails
        expect: 200
        reply:
          status: degraded
          version: $version
          timestamp: $time
          components:
            database: {status: ok, latency_ms: $count}
            blobs: {status: down, latency_ms: $count}
      - {call: getHealth, expect: 200, reply: {status: degraded}}
      - {call: getReady, expect: 503}
      - {as: alice, call: uploadBlob, upload: {text: hello}, expect: 503, refused: {code: internal_error}}
      - {as: alice, call: sendMessage, body: {recipient_key: $bob, body: still here}, expect: 202}

  - name: the document can be browsed
    needs: reference
    steps:
      - {example: page, call: getReference, expect: 200, reply: $page, contains: [getOpenAPISpec]}
