components:
  schemas:
    Response:
      type: object
      required:
        [id, object, created_at, completed_at, status, incomplete_details, error, model, previous_response_id, instructions,
         output, usage, tools, tool_choice, parallel_tool_calls, max_tool_calls, text, reasoning, max_output_tokens,
         temperature, top_p, presence_penalty, frequency_penalty, top_logprobs, truncation, store, background, service_tier,
         metadata, safety_identifier, prompt_cache_key]
      properties:
        id: &text {type: string}
        object: {type: string, const: response}
        created_at: &whole {type: integer}
        completed_at: &maybe_whole {type: [integer, "null"]}
        status: {type: string, enum: [in_progress, completed, incomplete, failed, cancelled]}
        incomplete_details: {oneOf: [{$ref: "#/components/schemas/IncompleteDetails"}, {type: "null"}]}
        error: {oneOf: [{$ref: "#/components/schemas/ResponseError"}, {type: "null"}]}
        model: *text
        previous_response_id: &maybe_text {type: [string, "null"]}
        instructions: *maybe_text
        output: {type: array, items: {$ref: "#/components/schemas/OutputItem"}}
        usage: {oneOf: [{$ref: "#/components/schemas/Usage"}, {type: "null"}]}
        tools: {type: array, items: {$ref: "#/components/schemas/FunctionTool"}}
        tool_choice: {$ref: "#/components/schemas/ToolChoice"}
        parallel_tool_calls: &flag {type: boolean}
        max_tool_calls: *maybe_whole
        text: {$ref: "#/components/schemas/TextSettings"}
        reasoning: {oneOf: [{$ref: "#/components/schemas/Reasoning"}, {type: "null"}]}
        max_output_tokens: *maybe_whole
        temperature: &number {type: number}
        top_p: *number
        presence_penalty: *number
        frequency_penalty: *number
        top_logprobs: *whole
        truncation: {$ref: "#/components/schemas/Truncation"}
        store: *flag
        background: *flag
        service_tier: *text
        metadata: {type: object, additionalProperties: *text}
        safety_identifier: *maybe_text
        prompt_cache_key: *maybe_text
    IncompleteDetails:
      type: object
      required: [reason]
      properties:
        reason: {type: string, description: "`max_output_tokens`, which covers the limit on size too, or `content_filter`."}
    ResponseError:
      type: object
      required: [code, message]
      properties: {code: *text, message: *text}
    Usage:
      type: object
      description: The model's own counts, or an estimate where it gave none.
      required: [input_tokens, output_tokens, total_tokens, input_tokens_details, output_tokens_details]
      properties:
        input_tokens: *whole
        output_tokens: *whole
        total_tokens: *whole
        input_tokens_details: {type: object, required: [cached_tokens], properties: {cached_tokens: *whole}}
        output_tokens_details: {type: object, required: [reasoning_tokens], properties: {reasoning_tokens: *whole}}
    FunctionTool:
      type: object
      required: [type, name, description, parameters, strict]
      properties:
        type: {type: string, const: function}
        name: *text
        description: *maybe_text
        parameters: {type: [object, "null"]}
        strict: {type: [boolean, "null"]}
    TextSettings:
      type: object
      required: [format]
      properties:
        format: {$ref: "#/components/schemas/Format"}
        verbosity: {$ref: "#/components/schemas/Verbosity"}
    Format:
      oneOf:
        - {$ref: "#/components/schemas/TextFormat"}
        - {$ref: "#/components/schemas/SchemaFormat"}
      discriminator:
        propertyName: type
        mapping:
          text: "#/components/schemas/TextFormat"
          json_schema: "#/components/schemas/SchemaFormat"
    SchemaFormat:
      type: object
      required: [type, name, description, schema, strict]
      properties:
        type: {type: string, const: json_schema}
        name: *text
        description: *maybe_text
        schema: {type: [object, "null"], description: "Always null, as Open Responses allows nothing else here."}
        strict: *flag

    OutputItem:
      oneOf:
        - {$ref: "#/components/schemas/OutputMessage"}
        - {$ref: "#/components/schemas/FunctionCall"}
        - {$ref: "#/components/schemas/ReasoningItem"}
        - {$ref: "#/components/schemas/CompactionItem"}
      discriminator:
        propertyName: type
        mapping:
          message: "#/components/schemas/OutputMessage"
          function_call: "#/components/schemas/FunctionCall"
          reasoning: "#/components/schemas/ReasoningItem"
          compaction: "#/components/schemas/CompactionItem"
    ItemStatus: {type: string, enum: [in_progress, completed, incomplete]}
    OutputMessage:
      type: object
      required: [type, id, status, role, content]
      properties:
        type: {type: string, const: message}
        id: *text
        status: {$ref: "#/components/schemas/ItemStatus"}
        role: {$ref: "#/components/schemas/Role"}
        content: {type: array, items: {$ref: "#/components/schemas/OutputPart"}}
    FunctionCall:
      type: object
      required: [type, id, status, call_id, name, arguments]
      properties:
        type: {type: string, const: function_call}
        id: *text
        status: {$ref: "#/components/schemas/ItemStatus"}
        call_id: *text
        name: *text
        namespace: {type: string, x-relayard-extension: namespaces}
        arguments: *text
    ReasoningItem:
      type: object
      required: [type, id, summary]
      properties:
        type: {type: string, const: reasoning}
        id: *text
        summary: {type: array, items: {$ref: "#/components/schemas/SummaryText"}}
        encrypted_content: {type: string, description: Present when the model needs its reasoning back.}
    CompactionItem:
      type: object
      required: [type, id, encrypted_content]
      properties:
        type: {type: string, const: compaction}
        id: *text
        encrypted_content: *text
    OutputPart:
      oneOf:
        - {$ref: "#/components/schemas/OutputText"}
        - {$ref: "#/components/schemas/RefusalPart"}
      discriminator:
        propertyName: type
        mapping:
          output_text: "#/components/schemas/OutputText"
          refusal: "#/components/schemas/RefusalPart"
    OutputText:
      type: object
      required: [type, text, annotations]
      properties:
        type: {type: string, const: output_text}
        text: *text
        annotations: &none {type: array, items: {type: object}, description: Always empty.}
        logprobs: *none
    RefusalPart:
      type: object
      required: [type, refusal]
      properties:
        type: {type: string, const: refusal}
        refusal: *text
    SummaryText:
      type: object
      required: [type, text]
      properties:
        type: {type: string, const: summary_text}
        text: *text

    CompactResponse:
      type: object
      required: [id, object, created_at, output, usage]
      properties:
        id: *text
        object: {type: string, const: response.compaction}
        created_at: *whole
        output: {type: array, items: {$ref: "#/components/schemas/OutputItem"}}
        usage: {$ref: "#/components/schemas/Usage"}
    Deletion:
      type: object
      required: [id, object, deleted]
      properties: {id: *text, object: *text, deleted: *flag}
    ModelList:
      type: object
      required: [object, data]
      properties:
        object: {type: string, const: list}
        data: {type: array, items: {$ref: "#/components/schemas/Model"}}
    Model:
      type: object
      required: [id, object, created, owned_by]
      properties:
        id: *text
        object: {type: string, const: model}
        created: *whole
        owned_by: *text
