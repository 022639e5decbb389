tags:
  - {name: Mcp, description: "The tools over the Model Context Protocol: Streamable HTTP, stateless, with JSON replies."}

paths:
  /mcp:
    post:
      operationId: callMcp
      tags: [Mcp]
      summary: Call the MCP server
      description: >-
        It serves revision 2026-07-28, and 2025-11-25, 2025-06-18 and 2025-03-26 through `initialize`. The four session
        tools take `session_token` as an argument. A tool's failure is a result with `isError`, and arguments may take
        8192 bytes.
      security: []
      x-relayard-raw: true
      x-relayard-cors: true
      requestBody: &message
        required: true
        x-relayard-max-bytes: 65536
        content:
          application/json:
            schema: {description: "A JSON-RPC message, or under revision 2025-03-26 a batch of at most 32."}
      responses:
        "200": &answer
          description: The JSON-RPC answer.
          content: &rpc
            application/json:
              schema: {$ref: "#/components/schemas/RpcReply"}
        "202": &accepted {description: The message needs no answer.}
        "400": &malformed {description: The message or its headers are malformed., content: *rpc}
        "403": &origin {$ref: "#/components/responses/Forbidden"}
        "404": &unknown {description: Revision 2026-07-28 has no such method here., content: *rpc}
        "413": &large {$ref: "#/components/responses/TooLarge"}
        "429": &limited {$ref: "#/components/responses/RateLimited"}
  /mcp/hosted:
    post:
      operationId: callHostedMcp
      tags: [Mcp]
      summary: Call the MCP server as a connector
      description: The same server with the four session tools alone, for the identity that consent gave the connection.
      security: [{HostedAccess: []}]
      x-relayard-raw: true
      x-relayard-cors: true
      requestBody: *message
      responses:
        "200": *answer
        "202": *accepted
        "400": *malformed
        "401":
          description: The access token is missing, expired, revoked or for another resource.
          headers:
            WWW-Authenticate: {description: Names the resource's metadata., schema: {type: string}}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/OauthError"}
        "403": *origin
        "404": *unknown
        "413": *large
        "429": *limited
        "500": {$ref: "#/components/responses/StorageError"}

components:
  schemas:
    RpcReply:
      description: A JSON-RPC 2.0 response, or an array of them. The protocol's own schema describes the results.
