scenarios:
  - name: the gateway shakes hands and lists its tools
    steps:
      - &hello
        example: initialize
        as: alice
        call: callMcpGateway
        body: {jsonrpc: "2.0", id: 1, method: initialize, params: {protocolVersion: "2025-06-18", capabilities: {}, clientInfo: {name: suite, version: "1"}}}
        expect: 200
        headers: {mcp-session-id: $text}
        reply: {jsonrpc: "2.0", id: 1, result: {protocolVersion: "2025-06-18", capabilities: {tools: {}}}}
      - &notice {as: alice, call: callMcpGateway, body: {jsonrpc: "2.0", method: notifications/initialized}, expect: 202}
      - {as: alice, call: callMcpGateway, body: {jsonrpc: "2.0", id: 2, method: tools/list}, expect: 200, reply: {result: {tools: []}}, among_others: true}
      - {<<: *hello, call: callApiMcpGateway}
      - {<<: *notice, call: callApiMcpGateway}
      - &metadata {example: metadata, call: getMcpProtectedResourceMetadata, expect: 200, reply: {resource: $url}}

  - name: the gateway is under /v1 too, and refuses what is not JSON-RPC
    needs: versioned-paths
    steps:
      - {<<: *hello, call: callVersionedMcpGateway}
      - {<<: *notice, call: callVersionedMcpGateway}
      - {<<: *hello, call: callVersionedApiMcpGateway}
      - {<<: *notice, call: callVersionedApiMcpGateway}
      - {<<: *metadata, call: getVersionedResourceMetadata}
      - &malformed
        example: malformed
        as: alice
        call: callMcpGateway
        body: {method: initialize}
        expect: 400
        reply: {jsonrpc: "2.0", id: null, error: {code: -32600}}
      - {<<: *malformed, call: callApiMcpGateway}
      - {<<: *malformed, call: callVersionedMcpGateway}
      - {<<: *malformed, call: callVersionedApiMcpGateway}

  - name: a voice grant works at the gateway and nowhere else
    needs: voice-grants
    steps:
      - {example: grant, as: alice, call: createVoiceGrant, body: {expires_in: 60}, expect: 200, reply: {token: $voice, expires_at: $time}}
      - bearer: $voice
        call: callMcpGateway
        body: {jsonrpc: "2.0", id: 1, method: tools/call, params: {name: append_to_conversation, arguments: {role: user, text: Remind me at noon.}}}
        expect: 200
        reply: {result: {isError: false, structuredContent: {conversationId: $conversation}}}
      - {as: alice, call: listSarahConversationMessages, with: {conversation_id: $conversation}, expect: 200, reply: {data: [{modality: voice}]}}
      - {bearer: $voice, call: listSarahConversations, expect: 401, refused: {code: invalid_credential}}

  - name: the document is served
    needs: document
    steps:
      - {example: document, call: getOpenAPISpec, expect: 200, reply: {openapi: 3.1.0}}

  - name: the document can be browsed
    needs: reference
    steps:
      - {example: page, call: getReference, expect: 200, reply: $page, contains: [getOpenAPISpec]}
