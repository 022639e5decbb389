tags:
  - {name: Console, description: "The page, and the way into it. Links and sessions belong to one node, and end when it stops."}

paths:
  /:
    get:
      operationId: getConsole
      tags: [Console]
      summary: The console's page
      description: It holds no data, and asks this API for everything.
      security: []
      x-relayard-raw: true
      responses:
        "200": {description: The page., content: {text/html: &text {schema: {type: string}}}}
  /console/{script}:
    get:
      operationId: getConsoleScript
      tags: [Console]
      summary: One of its scripts
      security: []
      x-relayard-raw: true
      parameters: [{name: script, in: path, required: true, schema: {type: string}}]
      responses:
        "200": {description: The script., content: {text/javascript: *text}}
        "404": {$ref: "#/components/responses/NotFound"}
  /v1/console/links:
    post:
      operationId: createConsoleLink
      tags: [Console]
      summary: Make a link that opens the console once
      security: [{AdminToken: []}]
      x-relayard-reads-request: true
      responses:
        "200":
          description: The link. It lasts five minutes.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ConsoleLink"}
  /v1/console/sessions:
    post:
      operationId: openConsole
      tags: [Console]
      summary: Spend a link's code on a session
      security: []
      requestBody:
        required: true
        x-relayard-max-bytes: 1024
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ConsoleCode"}
      responses:
        "200":
          description: The session. It lasts twelve hours.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ConsoleToken"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
    delete:
      operationId: closeConsoles
      tags: [Console]
      summary: End every session, and every link that is unused
      responses:
        "204": {description: They have ended.}

components:
  schemas:
    ConsoleLink:
      type: object
      required: [url, code, expires_at]
      properties:
        url: {type: string, description: "The code is its fragment, which a browser sends nowhere."}
        code: {type: string}
        expires_at: {type: string, format: date-time}
    ConsoleCode:
      type: object
      additionalProperties: false
      required: [code]
      properties:
        code: {type: string}
    ConsoleToken:
      type: object
      required: [token, expires_at]
      properties:
        token: {type: string}
        expires_at: {type: string, format: date-time}
