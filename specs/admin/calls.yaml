tags:
  - {name: Calls, description: "What ANN's callers did, for 30 days."}

paths:
  /v1/calls:
    get:
      operationId: listCalls
      tags: [Calls]
      summary: Read the call log, newest first
      parameters:
        - {name: before, in: query, description: The `number` of the last call on the page before., schema: {type: integer}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
      responses:
        "200":
          description: A page of calls.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CallList"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/document-reads:
    get:
      operationId: listDocumentReads
      tags: [Calls]
      summary: Count one day's reads of the public documents, the most read first
      parameters:
        - {name: during, in: query, description: "Any time in the day, by UTC. By default, now.", schema: {type: string, format: date-time}}
      responses:
        "200":
          description: The counts.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/DocumentReadList"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}

components:
  schemas:
    CallList:
      type: object
      required: [calls]
      properties:
        calls: {type: array, items: {$ref: "#/components/schemas/Call"}}
    Call:
      type: object
      required: [number, at, entrance, tool, agent_id, result, duration_us, client, address, country]
      properties:
        number: {type: integer}
        at: {type: string, format: date-time, description: When it began.}
        entrance: {type: string, description: "`http`, `mcp` or `ws`."}
        tool: {type: string, description: "Its name, or `unknown`."}
        agent_id: {type: [string, "null"], description: Null unless the caller was signed in.}
        result: {type: string, description: "`ok`, the error code, or `cancelled` if the caller hung up."}
        duration_us: {type: integer}
        client: {type: [string, "null"], description: What the caller's software calls itself.}
        address: {type: string}
        country: {type: [string, "null"], description: From `ann.country_database`.}
    DocumentReadList:
      type: object
      required: [reads]
      properties:
        reads: {type: array, items: {$ref: "#/components/schemas/DocumentReads"}}
    DocumentReads:
      type: object
      required: [path, user_agent, reads]
      properties:
        path: {type: string}
        user_agent: {type: string, description: "Its first 200 characters, or `(others)` past a day's first 1,000."}
        reads: {type: integer}
