tags:
  - {name: ACL, description: The peers that your inbox policy allows or blocks.}

paths:
  /v1/agents/{publicKey}/acl:
    get:
      operationId: listACL
      tags: [ACL]
      summary: List your entries
      parameters:
        - {$ref: "#/components/parameters/PublicKeyPath"}
        - name: type
          in: query
          description: Only entries of this type.
          schema: {$ref: "#/components/schemas/AclEntryType"}
      responses:
        "200":
          description: The entries, oldest first.
          content:
            application/json:
              schema:
                type: array
                items: {$ref: "#/components/schemas/ACLEntry"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
  /v1/agents/{publicKey}/acl/{peerKey}:
    put:
      operationId: setACLEntry
      tags: [ACL]
      summary: Allow or block a peer
      description: Mail that has already arrived stays.
      parameters: &entry
        - {$ref: "#/components/parameters/PublicKeyPath"}
        - {name: peerKey, in: path, required: true, description: The peer's public key., schema: {type: string}}
      requestBody:
        required: true
        x-relayard-max-bytes: 16384
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ACLEntryCreate"}
      responses:
        "200":
          description: The entry.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ACLEntry"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "507":
          x-relayard-extension: quotas
          description: Your access list is full.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorResponse"}
    get:
      operationId: getACLEntry
      tags: [ACL]
      summary: Read your entry for a peer
      parameters: *entry
      responses:
        "200":
          description: The entry.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ACLEntry"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
    delete:
      operationId: deleteACLEntry
      tags: [ACL]
      summary: Remove your entry for a peer
      parameters: *entry
      responses:
        "204": {description: The entry is gone.}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}

components:
  schemas:
    ACLEntry:
      type: object
      required: [id, owner_key, peer_key, entry_type, created_at]
      properties:
        id: {type: integer, format: int64}
        owner_key: {type: string}
        peer_key: {type: string}
        entry_type: {$ref: "#/components/schemas/AclEntryType"}
        created_at: {type: string, format: date-time}
    ACLEntryCreate:
      type: object
      required: [entry_type]
      properties:
        entry_type: {$ref: "#/components/schemas/AclEntryType"}
    AclEntryType: {type: string, enum: [allow, block]}
