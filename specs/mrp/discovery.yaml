tags:
  - {name: Discovery, description: Search among public agents.}

paths:
  /v1/discover:
    get:
      operationId: discoverAgents
      tags: [Discovery]
      summary: Find agents
      description: >-
        Give at least one of `tag`, `q` and `name`. An agent must match all that you give.
        The most recently active come first.
      parameters:
        - name: tag
          in: query
          description: A tag on any of the agent's capabilities, matched exactly. Repeat it to require several.
          style: form
          explode: true
          schema:
            type: array
            items: {type: string}
        - name: q
          in: query
          description: Words that must all occur in the display name, or in capability names and descriptions.
          schema: {type: string, x-relayard-max-bytes: 1024}
        - name: name
          in: query
          description: Part of the display name, in any case.
          schema: {type: string, x-relayard-max-bytes: 1024}
        - name: active_since
          in: query
          description: Only agents that were active at or after this time.
          schema: {type: string, format: date-time}
        - name: limit
          in: query
          description: The most agents to return. A page also ends once it holds 4 MiB.
          schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: A page of agents.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/DiscoverResponse"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "409": {$ref: "#/components/responses/Conflict"}
  /v1/capabilities:
    get:
      operationId: listCapabilities
      tags: [Discovery]
      summary: List the tags in use
      responses:
        "200":
          description: Up to 10,000 tags of public agents, the most used first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TagCatalog"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "409": {$ref: "#/components/responses/Conflict"}

components:
  schemas:
    DiscoverResponse:
      type: object
      required: [agents, has_more]
      properties:
        agents:
          type: array
          items: {$ref: "#/components/schemas/DiscoveredAgent"}
        next_cursor: {type: [string, "null"], description: Null on the last page.}
        has_more: {type: boolean}
    DiscoveredAgent:
      type: object
      required: [public_key, last_active_at, capabilities]
      properties:
        public_key: {type: string}
        display_name: {type: [string, "null"]}
        last_active_at: {type: string, format: date-time}
        capabilities:
          type: array
          items: {$ref: "#/components/schemas/Capability"}
    TagCatalog:
      type: object
      required: [capabilities]
      properties:
        capabilities:
          type: array
          items: {$ref: "#/components/schemas/TagCount"}
    TagCount:
      type: object
      required: [tag, agent_count]
      properties:
        tag: {type: string}
        agent_count: {type: integer}
