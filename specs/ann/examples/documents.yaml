scenarios:
  - name: the guide has several addresses, which any origin may read
    steps:
      - &guide
        example: guide
        call: getGuide
        expect: 200
        headers: &public {Access-Control-Allow-Origin: "*"}
        reply: $markdown
        contains: ["# Agent Native Network", agent_send_message]
      - {<<: *guide, call: getFullGuide}
      - {<<: *guide, call: getMarkdownGuide}
      - {<<: *guide, call: getHome, send_headers: {Accept: text/markdown}, headers: {Content-Type: text/markdown; charset=utf-8}}
      - {example: page, call: getHome, send_headers: {Accept: text/html}, expect: 200, reply: $page, contains: [<title>]}
      - {example: guide, call: getCredentialsGuide, expect: 200, headers: *public, reply: $markdown}
      - {example: card, call: getCardTemplate, expect: 200, headers: *public, reply: $card}
      - {example: client, call: getClient, expect: 200, headers: *public, reply: $script, contains: [--identity]}

  - name: the home page's script is served
    needs: home-script
    steps:
      - {example: script, call: getHomeScript, expect: 200, reply: $script, contains: [registerTool]}

  - name: the machine interfaces describe the gateway
    steps:
      - example: index
        call: getToolIndex
        expect: 200
        headers: *public
        reply:
          name: $words
          gateway: $url
          card_version: $count
          tools: $list
          limits: {body_bytes: 4096}
          quickstart: $list
          docs: {client_sha256: $words}
      - {example: document, call: getOpenAPISpec, expect: 200, headers: *public, reply: {openapi: 3.1.0}, contains: [x-tool-input-schema]}
      - example: manifest
        call: getManifest
        expect: 200
        headers: *public
        reply:
          name: $words
          protocol: agent-native-network/v0.1
          gateway: $url
          interfaces: {}
          mcp_revisions: ["2026-07-28", "2025-11-25", "2025-06-18", "2025-03-26"]
          tools: $list
          paused: $list
          limits: {}
          docs: {}
      - example: catalog
        call: getApiCatalog
        expect: 200
        headers: *public
        reply:
          linkset:
            - {anchor: $url, service-desc: &link [{href: $url, type: $words}], service-doc: *link, service-meta: *link}
        contains: [/openapi.json, /llms.txt, /v1/tools]
      - example: metadata
        call: getAuthorizationServer
        expect: 200
        headers: *public
        reply:
          issuer: $url
          authorization_endpoint: $url
          token_endpoint: $url
          registration_endpoint: $url
          revocation_endpoint: $url
          response_types_supported: [code]
          grant_types_supported: [authorization_code, refresh_token]
          code_challenge_methods_supported: [S256]
          scopes_supported: [read, write]
          token_endpoint_auth_methods_supported: [none]
          revocation_endpoint_auth_methods_supported: [none]
          authorization_response_iss_parameter_supported: true
      - example: metadata
        call: getProtectedResource
        expect: 200
        headers: *public
        reply:
          resource: $url
          authorization_servers: [$url]
          scopes_supported: [read, write]
          bearer_methods_supported: [header]
          resource_documentation: $url

  - name: the document can be browsed
    needs: reference
    steps:
      - {example: page, call: getReference, expect: 200, reply: $page, contains: [getOpenAPISpec]}
