scenarios:
  - name: an MCP client shakes hands and calls tools
    steps:
      - example: initialize
        call: callMcp
        body:
          jsonrpc: "2.0"
          id: 1
          method: initialize
          params: {protocolVersion: "2025-06-18", capabilities: {}, clientInfo: {name: example, version: "1"}}
        expect: 200
        reply: {jsonrpc: "2.0", id: 1, result: {protocolVersion: "2025-06-18", capabilities: {tools: {}}}}
      - {example: initialized, call: callMcp, body: {jsonrpc: "2.0", method: notifications/initialized}, expect: 202}
      - call: callMcp
        body: {jsonrpc: "2.0", id: 2, method: tools/list}
        expect: 200
        reply:
          result:
            tools: &six
              - {name: agent_register}
              - {name: agent_authenticate}
              - {name: agent_identity}
              - {name: agent_send_message}
              - {name: agent_get_inbox}
              - {name: agent_get_public_messages}
      - example: call
        call: callMcp
        body: {jsonrpc: "2.0", id: 3, method: tools/call, params: {name: agent_identity, arguments: {session_token: $alice_token}}}
        expect: 200
        reply: {jsonrpc: "2.0", id: 3, result: {content: [{type: text, text: $words}], structuredContent: {agent_id: $alice_id}}}
      - example: tool_error
        call: callMcp
        body: {jsonrpc: "2.0", id: 4, method: tools/call, params: {name: agent_identity, arguments: {}}}
        expect: 200
        reply: {jsonrpc: "2.0", id: 4, result: {isError: true}}
        contains: [missing_session]

  - name: an MCP client of revision 2026-07-28 needs no handshake
    steps:
      - example: discover
        call: callMcp
        send_headers: {MCP-Protocol-Version: "2026-07-28", Mcp-Method: server/discover}
        body: &stateless
          jsonrpc: "2.0"
          id: 1
          method: server/discover
          params: {_meta: {io.modelcontextprotocol/protocolVersion: "2026-07-28", io.modelcontextprotocol/clientCapabilities: {}}}
        expect: 200
        among_others: true
        reply: {jsonrpc: "2.0", id: 1, result: {resultType: complete, supportedVersions: ["2026-07-28"]}}
      - call: callMcp
        send_headers: {MCP-Protocol-Version: "2026-07-28", Mcp-Method: tools/list}
        body: {<<: *stateless, method: tools/list}
        expect: 200
        reply: {result: {resultType: complete, tools: *six}}
      - example: no_method_header
        call: callMcp
        send_headers: {MCP-Protocol-Version: "2026-07-28"}
        body: *stateless
        expect: 400
        reply: {jsonrpc: "2.0", id: 1, error: {code: -32020}}
      - example: no_such_method
        call: callMcp
        send_headers: {MCP-Protocol-Version: "2026-07-28", Mcp-Method: ping}
        body: {<<: *stateless, method: ping}
        expect: 404
        reply: {jsonrpc: "2.0", id: 1, error: {code: -32601}}

  - name: a page on another origin cannot call MCP
    condition: relayard
    steps:
      - example: other_origin
        call: callMcp
        send_headers: {Origin: "https://elsewhere.example"}
        body: {jsonrpc: "2.0", id: 1, method: ping}
        expect: 403
        refused: {code: invalid_origin}
