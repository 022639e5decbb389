# A name in brackets is that of the Open Responses compliance test which the case stands for.
scenarios:
  - name: a question is answered [basic-response, response-output-phase-schema]
    steps:
      - example: basic
        as: alice
        call: createOmegaResponse
        body: {model: omega-agent, input: [&hello {type: message, role: user, content: Say hello.}]}
        expect: 200
        reply: &whole
          id: $response
          object: response
          created_at: $seconds
          completed_at: $seconds
          status: completed
          model: omega-agent
          output:
            - {type: message, id: $id, status: completed, role: assistant, content: [{type: output_text, text: $text, annotations: []}]}
          usage: &usage
            input_tokens: $count
            output_tokens: $count
            total_tokens: $count
            input_tokens_details: {cached_tokens: $count}
            output_tokens_details: {reasoning_tokens: $count}
          incomplete_details: null
          error: null
          previous_response_id: null
          instructions: null
          tools: []
          tool_choice: auto
          parallel_tool_calls: true
          max_tool_calls: null
          text: {format: {type: text}}
          reasoning: null
          max_output_tokens: null
          temperature: $count
          top_p: $count
          presence_penalty: $count
          frequency_penalty: $count
          top_logprobs: 0
          truncation: disabled
          store: true
          background: false
          service_tier: default
          metadata: {}
          safety_identifier: null
          prompt_cache_key: null

  - name: an answer is streamed [streaming-response]
    steps:
      - example: streamed
        as: alice
        call: createOmegaResponse
        body: {model: omega-agent, input: Say hello., stream: true}
        raw: true
        expect: 200
        event: &delta
          {type: response.output_text.delta, sequence_number: $count, item_id: $id, output_index: 0, content_index: 0, delta: $text, logprobs: []}
        contains: ["event: response.completed", "data: [DONE]"]

  - name: a history may start with the assistant's phases [assistant-phase]
    steps:
      - &ask
        as: alice
        call: createOmegaResponse
        body:
          model: omega-agent
          input:
            - {type: message, role: assistant, phase: commentary, content: I am thinking.}
            - {type: message, role: assistant, phase: final_answer, content: It is four.}
            - *hello
        expect: 200
        reply: &completed {status: completed}
  - name: system text is taken [system-prompt]
    steps:
      - {<<: *ask, body: {model: omega-agent, input: [{type: message, role: system, content: Be brief.}, *hello]}}
  - name: earlier turns are taken [multi-turn]
    steps:
      - {<<: *ask, body: {model: omega-agent, input: [*hello, {type: message, role: assistant, content: Hello.}, *hello]}}
  - name: an image is taken [image-input]
    steps:
      - <<: *ask
        body:
          model: omega-agent
          input:
            - type: message
              role: user
              content:
                - {type: input_text, text: What colour is this?}
                - type: input_image
                  image_url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC

  - name: a function is called, and its result continues the response [tool-calling]
    steps:
      - <<: *ask
        body:
          model: omega-agent
          input: What is the weather in Oslo?
          tools: &tools
            - type: function
              name: get_weather
              parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        reply: {id: $response, output: [{type: function_call, name: get_weather, call_id: $call}]}
      - <<: *ask
        body: {model: omega-agent, previous_response_id: $response, tools: *tools, input: [{type: function_call_output, call_id: $call, output: Rain.}]}

  - name: a context is compacted, and only its owner can go on from it [compact-response]
    steps:
      - &compact
        example: compact
        as: alice
        call: compactOmegaResponse
        body: {model: omega-agent, prompt_cache_key: thread-1, input: [*hello, {type: message, role: assistant, content: Hello.}]}
        expect: 200
        reply:
          id: $response
          object: response.compaction
          created_at: $seconds
          output: [&compaction {type: compaction, id: $id, encrypted_content: $sealed}]
          usage: *usage
      - {<<: *ask, body: {model: omega-agent, input: [{type: compaction, encrypted_content: $sealed}, *hello]}}
  - name: compaction needs a model [compact-missing-model]
    steps:
      - {as: alice, call: compactOmegaResponse, body: {input: [*hello]}, raw: true, expect: 400, refused: {code: missing_required_parameter, field: model}}

  - name: a refusal names the field at fault
    steps:
      - example: other_model
        as: alice
        call: createOmegaResponse
        body: {model: gpt-4, input: Hi.}
        expect: 400
        refused: {code: model_not_found, field: model, message: "model: the one model here is omega-agent"}
      - &refused
        as: alice
        call: createOmegaResponse
        body: {input: Hi., tools: [{type: function, name: not a name}]}
        raw: true
        expect: 400
        refused: {code: invalid_value, field: "tools[0].name"}
      - {<<: *refused, body: {input: Hi., conversation: c}, refused: {code: unknown_parameter, field: conversation}}

  - name: a model's failure is an error, and never a response
    condition: relayard
    steps:
      - &failing
        example: failed
        as: alice
        call: createOmegaResponse
        body: {model: omega-agent, input: Please fail.}
        expect: 500
        refused: {code: model_error, message: The model's server failed.}
      - {<<: *failing, call: compactOmegaResponse}
      - {<<: *failing, call: createSarahResponse, headers: {X-Conversation-Id: $conversation}}

  - name: without a model, the answer names the flags
    settings: one.providers = []
    steps:
      - example: no_model
        as: alice
        call: createOmegaResponse
        body: {model: omega-agent, input: Hi.}
        expect: 503
        refused: {code: model_not_configured, message: No model is set. Start relayard with --model-url and --model.}

  - name: a stored response is read and deleted by its owner alone
    needs: stored-responses
    condition: relayard
    steps:
      - {<<: *ask, reply: {id: $response}}
      - {example: stored, as: alice, call: getResponse, with: &response {response_id: $response}, expect: 200, reply: *whole}
      - &unknown
        example: unknown
        as: bob
        call: getResponse
        with: *response
        expect: 404
        refused: {code: response_not_found, message: You have no stored response with this id.}
      - {<<: *unknown, call: deleteResponse}
      - {example: deleted, as: alice, call: deleteResponse, with: *response, expect: 200, reply: {id: $response, object: response.deleted, deleted: true}}
      - {<<: *unknown, example: null, as: alice}

  - name: the one model is listed
    needs: models
    steps:
      - example: models
        as: alice
        call: listModels
        expect: 200
        reply: {object: list, data: [{id: omega-agent, object: model, created: $seconds, owned_by: relayard}]}

  - name: a socket takes turns [websocket-response, websocket-sequential-responses]
    steps:
      - &socket
        as: alice
        call: connectWebSocket
        expect: 101
        frames:
          - &turn {send: {type: response.create, model: omega-agent, store: false, input: Say hello.}}
          - receive: {type: response.created, sequence_number: 0}
          - receive: *delta
          - &done {receive: {type: response.completed, response: *completed}}
          - *turn
          - *done
      - example: not_an_upgrade
        as: alice
        call: connectWebSocket
        raw: true
        expect: 426
        refused: {code: websocket_required, message: This path needs a WebSocket upgrade.}
  - name: a socket continues what was not stored, and no other does [websocket-continuation, websocket-reconnect-store-false-recovery]
    steps:
      - <<: *socket
        frames:
          - *turn
          - &named {receive: {type: response.completed, response: {id: $response}}}
          - &continuation {send: {type: response.create, model: omega-agent, store: false, previous_response_id: $response, input: Again.}}
          - *done
      - <<: *socket
        frames:
          - *continuation
          - &lost {receive: {type: error, status: 400, error: {code: previous_response_not_found, param: previous_response_id}}}
          - *turn
          - *done
  - name: a socket knows no invented response [websocket-previous-response-not-found]
    steps:
      - {<<: *socket, frames: [{send: {type: response.create, model: omega-agent, previous_response_id: resp_invented, input: Hi.}}, *lost]}
  - name: a socket forgets what a failed turn continued [websocket-failed-continuation-evicts-cache]
    steps:
      - <<: *socket
        frames:
          - *turn
          - *named
          - send:
              {type: response.create, model: omega-agent, store: false, previous_response_id: $response,
               input: [{type: function_call_output, call_id: call_none, output: x}]}
          - receive: {type: error, status: 400}
          - *continuation
          - *lost
  - name: a socket starts afresh from a compaction [websocket-compact-new-chain]
    steps:
      - {<<: *compact, example: null}
      - <<: *socket
        frames:
          - send: {type: response.create, model: omega-agent, tools: [], input: [{type: compaction, id: cmp_1, encrypted_content: $sealed}, *hello]}
          - *done

  - name: a conversation is kept, read and found
    steps:
      - example: first_turn
        as: alice
        call: createSarahResponse
        body: {model: omega-agent, input: Plan my trip to Oslo.}
        expect: 200
        headers: {X-Conversation-Id: $conversation}
        reply: *whole
      - example: next_turn
        as: alice
        call: createSarahResponse
        body: {model: omega-agent, previous_response_id: $response, input: And back., stream: true}
        raw: true
        expect: 200
        headers: {X-Conversation-Id: $conversation}
        event: *delta
      - example: not_stored
        as: alice
        call: createSarahResponse
        body: {input: Hi., store: false}
        expect: 400
        refused: {code: invalid_value, field: store, message: "store: a conversation is always stored. To store nothing, use /v1/responses"}
      - example: search
        as: alice
        call: listSarahConversations
        with: {query: to oslo}
        expect: 200
        among_others: true
        reply:
          object: conversation.list
          hasMore: false
          nextCursor: null
          data:
            - conversationId: $conversation
              title: Plan my trip to Oslo.
              lastActivityAt: $time
              modalities: [typed]
              excerpts:
                - {sourceReference: $reference, role: user, text: Plan my trip to Oslo., occurredAt: $time, modality: typed,
                   matchKind: phrase, lexicalRank: $count, truncated: false}
      - example: messages
        as: alice
        call: listSarahConversationMessages
        with: &conversation {conversation_id: $conversation}
        expect: 200
        reply:
          object: conversation.message.list
          conversationId: $conversation
          lifecycle: active
          retentionState: retained
          hasMore: false
          nextCursor: null
          data:
            - &said {sourceReference: $reference, role: user, text: Plan my trip to Oslo., occurredAt: $time, modality: typed, truncated: false}
            - &answered {<<: *said, role: assistant, text: $text}
            - {<<: *said, text: And back.}
            - *answered
      - &forged
        example: forged_cursor
        as: alice
        call: listSarahConversations
        with: {cursor: forged}
        expect: 400
        refused: {code: invalid_value, field: cursor, message: "cursor: this is not a nextCursor that you were given for this list"}
      - {<<: *forged, call: listSarahConversationMessages, with: {conversation_id: $conversation, cursor: forged}}
      - &missing
        example: missing
        as: alice
        call: listSarahConversationMessages
        with: {conversation_id: conversation_none}
        expect: 404
        refused: {code: conversation_not_found, message: You have no conversation with this id.}

  - name: a conversation is archived and deleted, with its responses
    needs: conversation-lifecycle
    steps:
      - {<<: *ask, call: createSarahResponse, headers: {X-Conversation-Id: $conversation}, reply: {id: $response}}
      - example: in_a_conversation
        as: alice
        call: deleteResponse
        with: *response
        expect: 400
        refused: {code: invalid_value, field: response_id, message: "response_id: it is part of a conversation, and goes only with that"}
      - {example: archive, as: alice, call: archiveConversation, with: *conversation, expect: 200, reply: {conversationId: $conversation, lifecycle: archived}}
      - {example: delete, as: alice, call: deleteConversation, with: *conversation, expect: 200, reply: {id: $conversation, object: conversation.deleted, deleted: true}}
      - {<<: *missing, call: archiveConversation, with: *conversation}
      - {<<: *missing, call: deleteConversation, with: *conversation}
      - {<<: *unknown, example: null, as: alice}
      - &malformed
        example: not_an_id
        as: alice
        call: archiveConversation
        with: {conversation_id: x}
        expect: 400
        refused: {code: invalid_value, field: conversation_id, message: 'conversation_id: the value does not match "^conversation_[a-z0-9_-]+$"'}
      - {<<: *malformed, call: deleteConversation}
