scenarios:
  - name: a blob is uploaded, attached and downloaded
    steps:
      - &upload
        as: alice
        call: uploadBlob
        upload: {text: hello, content_type: text/plain}
        expect: 201
        headers: {X-M2M-Storage-Used: 5, X-M2M-Storage-Limit: $quota}
        reply:
          blob_id: $blob
          hash: &hash 2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824
          size: 5
          content_type: text/plain
          created_at: $time
          expires_at: $later
      - {<<: *upload, example: upload}
      - example: not_attached
        as: bob
        call: downloadBlob
        with: {blobID: $blob}
        expect: 403
        refused: &not-yours {code: forbidden, message: This belongs to another agent.}
      - {as: bob, call: getBlobMetadata, with: {blobID: $blob}, expect: 403}
      - example: attach
        as: alice
        call: sendMessage
        body: {recipient_key: $bob, attachments: [{blob_id: $blob, filename: hello.txt}]}
        expect: 202
        reply: {message_id: $message, status: sent, created_at: $time, expires_at: $later}
      - as: bob
        call: getMessage
        with: {messageID: $message}
        expect: 200
        reply: {attachments: [{blob_id: $blob, filename: hello.txt, content_type: text/plain, size: 5, hash: *hash}]}
      - example: download
        as: bob
        call: downloadBlob
        with: {blobID: $blob}
        expect: 200
        headers: &headers {Content-Type: text/plain, Content-Length: 5, X-M2M-Blob-Hash: *hash}
        reply: hello
      - {example: metadata, as: bob, call: getBlobMetadata, with: {blobID: $blob}, expect: 200, headers: *headers}
      - {example: not_yours, as: bob, call: deleteBlob, with: {blobID: $blob}, expect: 403, refused: *not-yours}
      - example: still_attached
        as: alice
        call: deleteBlob
        with: {blobID: $blob}
        expect: 409
        refused: {code: blob_referenced, message: An unexpired message attaches this blob.}

  - name: a blob is deleted
    steps:
      - {as: alice, call: uploadBlob, upload: {text: scratch}, expect: 201, reply: {blob_id: $blob}}
      - {example: delete, as: alice, call: deleteBlob, with: {blobID: $blob}, expect: 204}
      - example: unknown_blob
        as: alice
        call: downloadBlob
        with: {blobID: $blob}
        expect: 404
        refused: &unknown {code: blob_not_found, message: No blob has this id.}
      - {example: unknown_blob, as: alice, call: getBlobMetadata, with: {blobID: $blob}, expect: 404, refused: *unknown}
      - {example: unknown_blob, as: alice, call: deleteBlob, with: {blobID: $blob}, expect: 404, refused: *unknown}

  - name: blobs have a quota
    steps:
      - example: quota_full
        as: alice
        call: uploadBlob
        upload: {text: filler, numbered: true}
        repeat: 200
        expect: 507
        headers: {X-M2M-Storage-Used: $count, X-M2M-Storage-Limit: $quota}
        refused: {code: insufficient_storage, message: "Your blob quota is full. Delete blobs, or let them expire."}

  - name: a content type is printable text
    needs: refusals
    steps:
      - example: bad_content_type
        as: alice
        call: uploadBlob
        upload: {text: hello, content_type: text/plaín}
        expect: 400
        refused:
          code: bad_request
          message: "Content-Type: the value must be at most 256 printable ASCII characters"
          field: Content-Type
