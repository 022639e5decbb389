tags:
  - {name: Approvals, description: "Who may act on a private network. An approval is the agent's, whatever its key."}

paths:
  /v1/approvals:
    post:
      operationId: approveAgents
      tags: [Approvals]
      summary: Approve agents
      description: A key need not have been seen yet. If any name is refused, none is approved.
      requestBody:
        required: true
        x-relayard-max-bytes: 65536
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewApprovals"}
      responses:
        "200":
          description: Those agents.
          content: &list
            application/json:
              schema: {$ref: "#/components/schemas/AgentList"}
        "400": &bad {$ref: "#/components/responses/BadRequest"}
        "503": &storage {$ref: "#/components/responses/ServiceUnavailable"}
    get:
      operationId: listApprovals
      tags: [Approvals]
      summary: List the approved agents, oldest first
      parameters:
        - {name: after, in: query, description: The `agent_id` of the last one on the page before., schema: {type: string}}
      responses:
        "200":
          description: At most 1,000 of them.
          content: *list
        "400": *bad
        "503": *storage
  /v1/approvals/{publicKey}:
    delete:
      operationId: withdrawApproval
      tags: [Approvals]
      summary: Withdraw an approval
      description: On a private network that has the effects of a suspension, at once.
      parameters: [{$ref: "#/components/parameters/PublicKeyPath"}]
      responses:
        "200":
          description: The agent.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Addresses"}
        "503": *storage

components:
  schemas:
    NewApprovals:
      type: object
      additionalProperties: false
      required: [agents]
      properties:
        agents: {type: array, maxItems: 1000, items: {type: string}, description: Public keys and ANN ids.}
    AgentList:
      type: object
      required: [agents]
      properties:
        agents: {type: array, items: {$ref: "#/components/schemas/Addresses"}}
