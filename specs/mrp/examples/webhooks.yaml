scenarios:
  # No mail is sent here, so the relay never calls the URL.
  - name: a webhook is set, read and removed
    steps:
      - example: register
        as: alice
        call: registerWebhook
        with: &own {publicKey: $alice}
        body: &hook {url: "https://hooks.example.com/mail", secret: AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8}
        expect: 200
        reply: &set {url: "https://hooks.example.com/mail", enabled: true, consecutive_failures: 0, created_at: $time}
      - {example: webhook, as: alice, call: getWebhook, with: *own, expect: 200, reply: *set}
      - example: not_yours
        as: bob
        call: getWebhook
        with: *own
        expect: 403
        refused: &not-yours {code: forbidden, message: This belongs to another agent.}
      - {as: bob, call: registerWebhook, with: *own, body: *hook, expect: 403, refused: *not-yours}
      - {as: bob, call: deleteWebhook, with: *own, expect: 403, refused: *not-yours}
      - {example: remove, as: alice, call: deleteWebhook, with: *own, expect: 204}
      - example: no_webhook
        as: alice
        call: getWebhook
        with: *own
        expect: 404
        refused: &none {code: not_found, message: You have no webhook.}
      - {example: no_webhook, as: alice, call: deleteWebhook, with: *own, expect: 404, refused: *none}

  - name: a webhook needs HTTPS and a full secret
    steps:
      - example: plain_http
        as: alice
        call: registerWebhook
        with: *own
        body: {<<: *hook, url: "http://hooks.example.com/mail"}
        expect: 400
        refused: {code: bad_request, message: "url: a webhook must use https", field: url}
      - as: alice
        call: registerWebhook
        with: *own
        body: {<<: *hook, secret: short}
        expect: 400
        refused: {code: bad_request, field: secret}
