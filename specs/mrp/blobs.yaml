tags:
  - {name: Blobs, description: Files that messages attach.}

paths:
  /v1/blobs:
    post:
      operationId: uploadBlob
      tags: [Blobs]
      summary: Upload a blob
      description: >-
        The body is the blob: up to 100 MiB, of any content type. It is kept for 24 hours, or until the last message
        that attaches it expires. Uploading the same bytes again returns your existing blob, for another 24 hours.
      requestBody:
        required: true
        x-relayard-max-bytes: 104857600
        content: &bytes
          "*/*":
            schema: {type: string, format: binary}
      responses:
        "201":
          description: The blob is on disk.
          headers:
            X-M2M-Storage-Used: {$ref: "#/components/headers/X-M2M-Storage-Used"}
            X-M2M-Storage-Limit: {$ref: "#/components/headers/X-M2M-Storage-Limit"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Blob"}
        "400": {$ref: "#/components/responses/BadRequest", x-relayard-extension: refusals}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "507":
          description: Your blob quota, or the relay, is full.
          headers:
            X-M2M-Storage-Used: {$ref: "#/components/headers/X-M2M-Storage-Used"}
            X-M2M-Storage-Limit: {$ref: "#/components/headers/X-M2M-Storage-Limit"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorResponse"}
  /v1/blobs/{blobID}:
    get:
      operationId: downloadBlob
      tags: [Blobs]
      summary: Download a blob
      description: Open to its owner, and to the recipient of an unexpired message that attaches it.
      parameters: [{$ref: "#/components/parameters/BlobId"}]
      responses:
        "200":
          description: The bytes as uploaded.
          headers: &blob-headers
            Content-Type: {schema: {type: string}}
            Content-Length: {schema: {type: integer}}
            X-M2M-Blob-Hash: {description: The blob's SHA-256 in hex., schema: {type: string}}
          content: *bytes
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
    head:
      operationId: getBlobMetadata
      tags: [Blobs]
      summary: Read a blob's type, size and hash
      parameters: [{$ref: "#/components/parameters/BlobId"}]
      responses:
        "200":
          description: The headers of a download.
          headers: *blob-headers
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
    delete:
      operationId: deleteBlob
      tags: [Blobs]
      summary: Delete a blob of yours
      parameters: [{$ref: "#/components/parameters/BlobId"}]
      responses:
        "204": {description: The blob is gone.}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: An unexpired message attaches the blob, or the signature has been used before.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ErrorResponse"}

components:
  parameters:
    BlobId: {name: blobID, in: path, required: true, schema: {type: string}}
  headers:
    X-M2M-Storage-Used:
      description: The bytes that your blobs take.
      schema: {type: integer}
    X-M2M-Storage-Limit:
      description: The bytes that they may take.
      schema: {type: integer}
  schemas:
    Blob:
      type: object
      required: [blob_id, hash, size, content_type, created_at, expires_at]
      properties:
        blob_id: {type: string}
        hash: {type: string, description: SHA-256 in hex.}
        size: {type: integer, description: In bytes.}
        content_type: {type: string}
        created_at: {type: string, format: date-time}
        expires_at: {type: string, format: date-time}
