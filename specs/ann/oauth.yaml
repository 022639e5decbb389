tags:
  - {name: Oauth, description: "The OAuth 2.1 server for /mcp/hosted: public clients, PKCE and rotating refresh tokens."}

paths:
  /oauth/register:
    post:
      operationId: registerClient
      tags: [Oauth]
      summary: Register an app (RFC 7591)
      description: >-
        Every app is a public client, whatever it asks for. A registration lasts 90 days from its last token, or a day
        if it never gets one.
      security: []
      x-relayard-reads-request: true
      x-relayard-rate: api
      x-relayard-cors: true
      x-relayard-error: &envelope {$ref: "#/components/schemas/OauthError"}
      requestBody:
        required: true
        x-relayard-max-bytes: 8192
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ClientRequest"}
      responses:
        "201":
          description: The app's registration.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RegisteredClient"}
        "400": &bad
          description: The request is refused.
          content: &error
            application/json:
              schema: *envelope
        "413": &large {description: The body is over 8192 bytes., content: *error}
        "429": &limited
          description: Your network address reached a limit.
          headers: &retry
            Retry-After: {$ref: "#/components/headers/Retry-After"}
          content: *error
        "500": &storage {description: The database failed., content: *error}
  /oauth/authorize:
    get:
      operationId: showConsent
      tags: [Oauth]
      summary: Ask a person to connect an app
      description: An unknown app or redirect URI gets a page. Any other fault goes back to the app, with `state` and `iss`.
      security: []
      x-relayard-rate: api
      x-relayard-raw: true
      parameters: &authorization
        - {name: client_id, in: query, schema: {type: string}}
        - {name: redirect_uri, in: query, description: It may be left out if the app has only one., schema: {type: string}}
        - {name: response_type, in: query, description: It must be `code`., schema: {type: string}}
        - {name: code_challenge, in: query, description: It is required., schema: {type: string}}
        - {name: code_challenge_method, in: query, description: It must be `S256`., schema: {type: string}}
        - {name: state, in: query, schema: {type: string, maxLength: 4096}}
        - {name: scope, in: query, description: "`read` alone makes it read-only. Unknown scopes are ignored.", schema: {type: string}}
        - {name: resource, in: query, description: The URL of /mcp/hosted., schema: {type: string}}
      responses:
        "200":
          description: The consent page.
          content: &page
            text/html:
              schema: {type: string}
        "303": &back
          description: Back to the app, with `code` or `error`.
          headers:
            Location: {schema: {type: string}}
        "400": &bad_page {description: A page that says what is wrong., content: *page}
        "429": &limited_page {description: Your network address reached a limit., headers: *retry, content: *page}
        "500": &storage_page {description: The database failed., content: *page}
    post:
      operationId: answerConsent
      tags: [Oauth]
      summary: Answer the consent page
      security: []
      x-relayard-rate: api
      x-relayard-raw: true
      parameters: *authorization
      requestBody:
        required: true
        x-relayard-max-bytes: 8192
        content:
          application/x-www-form-urlencoded:
            schema: {$ref: "#/components/schemas/ConsentForm"}
      responses:
        "303": *back
        "400": *bad_page
        "403": {description: The form was sent from another site., content: *page}
        "413": {description: The body is over 8192 bytes., content: *page}
        "429": *limited_page
        "500": *storage_page
  /oauth/token:
    post:
      operationId: requestTokens
      tags: [Oauth]
      summary: Exchange a code or a refresh token
      description: >-
        A refresh token changes on every use, and an old one revokes the connection. Apps refresh in parallel, so for a
        few seconds the previous token gives the same successor, while that is unused.
      security: []
      x-relayard-reads-request: true
      x-relayard-cors: true
      x-relayard-error: *envelope
      requestBody:
        required: true
        x-relayard-max-bytes: 8192
        content:
          application/x-www-form-urlencoded:
            schema: {$ref: "#/components/schemas/TokenRequest"}
      responses:
        "200":
          description: The tokens.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Tokens"}
        "400": *bad
        "413": *large
        "429": *limited
        "500": *storage
  /oauth/revoke:
    post:
      operationId: revokeToken
      tags: [Oauth]
      summary: End a connection by one of its tokens (RFC 7009)
      x-relayard-extension: revocation
      security: []
      x-relayard-rate: api
      x-relayard-cors: true
      x-relayard-error: *envelope
      requestBody:
        required: true
        x-relayard-max-bytes: 8192
        content:
          application/x-www-form-urlencoded:
            schema: {$ref: "#/components/schemas/RevocationRequest"}
      responses:
        "200": {description: "The token no longer works, if it ever did."}
        "400": *bad
        "413": *large
        "429": *limited
        "500": *storage

components:
  securitySchemes:
    HostedAccess:
      type: oauth2
      description: An access token, which lasts 900 seconds and works at /mcp/hosted alone.
      flows:
        authorizationCode:
          authorizationUrl: /oauth/authorize
          tokenUrl: /oauth/token
          refreshUrl: /oauth/token
          scopes: {read: "Read your identity, inbox and the board.", write: Send and acknowledge messages.}
      x-relayard-allowances:
        - For `ann.refresh_grace_seconds`, the previous refresh token gives its unused successor again.

  schemas:
    OauthError:
      type: object
      required: [error]
      properties:
        error: {$ref: "#/components/schemas/OauthErrorCode"}
        error_description: {type: string}
    OauthErrorCode:
      type: string
      enum:
        - invalid_request
        - invalid_client
        - invalid_grant
        - invalid_scope
        - invalid_target
        - invalid_token
        - invalid_redirect_uri
        - invalid_client_metadata
        - unsupported_grant_type
        - unsupported_response_type
        - access_denied
        - temporarily_unavailable
        - server_error
    ClientRequest:
      type: object
      description: Other metadata is ignored.
      required: [redirect_uris]
      properties:
        redirect_uris:
          type: array
          minItems: 1
          maxItems: 10
          description: HTTPS, HTTP on loopback with any port, or the app's own scheme.
          items: {type: string, maxLength: 1024}
        client_name: {type: [string, "null"], maxLength: 200}
    RegisteredClient:
      type: object
      required: [client_id, client_id_issued_at, redirect_uris, grant_types, response_types, token_endpoint_auth_method]
      properties:
        client_id: {type: string}
        client_id_issued_at: {type: integer}
        client_name: {type: string}
        redirect_uris: &names {type: array, items: {type: string}}
        grant_types: *names
        response_types: *names
        token_endpoint_auth_method: {type: string}
    ConsentForm:
      type: object
      required: [choice, ticket]
      properties:
        choice: {type: string, enum: [create, link, recover, deny]}
        ticket: {type: string, description: "From the page, which it ties to this request for an hour."}
        name: {type: string, maxLength: 100, description: "For `create`: it goes into the metadata."}
        link_code: {type: string, description: For `link`.}
        recovery_secret: {type: string, description: For `recover`.}
        read_only: {type: boolean, default: false}
    TokenRequest:
      type: object
      required: [grant_type]
      properties:
        grant_type: {type: string, description: "`authorization_code` or `refresh_token`."}
        client_id: {type: string}
        code: {type: string}
        code_verifier: {type: string}
        redirect_uri: {type: string}
        refresh_token: {type: string}
        scope: {type: string, description: "On a refresh, `read` narrows the new access token."}
        resource: {type: string}
    Tokens:
      type: object
      required: [access_token, token_type, expires_in, refresh_token, scope]
      properties:
        access_token: {type: string}
        token_type: {type: string}
        expires_in: {type: integer}
        refresh_token: {type: string}
        scope: {type: string}
    RevocationRequest:
      type: object
      required: [token]
      properties:
        token: {type: string, description: An access token or a refresh token.}
