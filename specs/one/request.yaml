components:
  schemas:
    CreateRequest:
      type: object
      additionalProperties: false
      x-one-limits:
        {requestBytes: 524288, responseBytes: 2097152, streamEvents: 8192, streamFrameBytes: 524288, tools: 128,
         toolSchemaBytes: 65536, modelToolResultBytes: 65536}
      properties:
        model: {type: [string, "null"], description: "`omega-agent`."}
        input: &input {oneOf: [{$ref: "#/components/schemas/Input"}, {type: "null"}]}
        instructions: &text {type: [string, "null"]}
        previous_response_id: *text
        tools: {type: [array, "null"], maxItems: 128, items: {$ref: "#/components/schemas/ToolParam"}}
        tool_choice: {oneOf: [{$ref: "#/components/schemas/ToolChoice"}, {type: "null"}]}
        parallel_tool_calls: {type: [boolean, "null"]}
        max_tool_calls: {type: [integer, "null"], minimum: 1}
        text: {oneOf: [{$ref: "#/components/schemas/TextParam"}, {type: "null"}]}
        reasoning: {oneOf: [{$ref: "#/components/schemas/Reasoning"}, {type: "null"}]}
        max_output_tokens: {type: [integer, "null"], minimum: 16, description: More than the model allows is lowered.}
        temperature: &number {type: [number, "null"]}
        top_p: *number
        presence_penalty: *number
        frequency_penalty: *number
        top_logprobs: {type: [integer, "null"], minimum: 0, maximum: 20, description: Only 0 is supported.}
        include: {type: array, items: {$ref: "#/components/schemas/Include"}}
        truncation: {$ref: "#/components/schemas/Truncation"}
        store: {type: boolean, default: true}
        stream: {type: boolean, default: false}
        stream_options: {type: [object, "null"], description: It has no effect.}
        background: {type: boolean, description: Only false is supported.}
        service_tier: {type: string, enum: [auto, default, flex, priority], description: It has no effect.}
        metadata:
          type: [object, "null"]
          maxProperties: 16
          propertyNames: {maxLength: 64}
          additionalProperties: {type: string, maxLength: 512}
        safety_identifier: &short {type: [string, "null"], maxLength: 64}
        prompt_cache_key: *short
        user: &ignored {description: It is ignored., x-relayard-when-strict: false}
        prompt_cache_retention: *ignored
        client_metadata: *ignored
    CompactRequest:
      type: object
      required: [model]
      properties:
        model: {type: string, description: "`omega-agent`."}
        input: *input
        instructions: *text
        previous_response_id: *text
        prompt_cache_key: *short
    SocketTurn:
      type: object
      description: Its other fields are those of a request, apart from `stream`, `stream_options` and `background`.
      required: [type]
      properties:
        type: {type: string, enum: [response.create, "openagents:session.configure"]}
        generate: {type: boolean, description: False keeps the input for the next turn and calls no model., x-relayard-when-strict: false}
        stream: &not_here {x-relayard-when-strict: false}
        stream_options: *not_here
        background: *not_here
    Include: {type: string, enum: [reasoning.encrypted_content, message.output_text.logprobs]}
    Truncation: {type: string, enum: [auto, disabled]}
    Effort: {type: string, enum: [none, low, medium, high, xhigh]}
    SummaryLength: {type: string, enum: [concise, detailed, auto]}
    Reasoning:
      type: object
      properties:
        effort: {oneOf: [{$ref: "#/components/schemas/Effort"}, {type: "null"}]}
        summary: {oneOf: [{$ref: "#/components/schemas/SummaryLength"}, {type: "null"}]}
    Verbosity: {type: string, enum: [low, medium, high]}
    TextParam:
      type: object
      properties:
        format: {oneOf: [{$ref: "#/components/schemas/FormatParam"}, {type: "null"}]}
        verbosity: {$ref: "#/components/schemas/Verbosity"}
    FormatParam:
      x-relayard-untagged: [[schema, json_schema]]
      oneOf:
        - {$ref: "#/components/schemas/TextFormat"}
        - {$ref: "#/components/schemas/SchemaFormatParam"}
      discriminator:
        propertyName: type
        mapping:
          text: "#/components/schemas/TextFormat"
          json_schema: "#/components/schemas/SchemaFormatParam"
    TextFormat:
      type: object
      required: [type]
      properties:
        type: {type: string, const: text}
    SchemaFormatParam:
      type: object
      required: [schema]
      properties:
        type: {type: string, const: json_schema}
        name: {type: string}
        description: {type: string}
        schema: {type: object}
        strict: {type: [boolean, "null"]}

    ToolParam:
      oneOf:
        - {$ref: "#/components/schemas/FunctionToolParam"}
        - {$ref: "#/components/schemas/NamespaceTool"}
        - {$ref: "#/components/schemas/HostedTool"}
      discriminator:
        propertyName: type
        mapping:
          function: "#/components/schemas/FunctionToolParam"
          namespace: "#/components/schemas/NamespaceTool"
          web_search: "#/components/schemas/HostedTool"
          web_search_preview: "#/components/schemas/HostedTool"
          file_search: "#/components/schemas/HostedTool"
          code_interpreter: "#/components/schemas/HostedTool"
          image_generation: "#/components/schemas/HostedTool"
          tool_search: "#/components/schemas/HostedTool"
    FunctionToolParam:
      type: object
      required: [type, name]
      properties:
        type: {type: string, const: function}
        name: {type: string, pattern: &name "^[a-zA-Z0-9_-]{1,64}$", x-relayard-when-strict: {pattern: "^[a-z_][a-z0-9_]*$"}}
        description: *text
        parameters: {type: [object, "null"], description: A JSON Schema of at most 65536 bytes.}
        strict: {type: [boolean, "null"], x-relayard-when-strict: {type: boolean}}
    NamespaceTool:
      type: object
      description: A group of functions. A call of one has its `namespace`.
      x-relayard-when-strict: false
      required: [type, name, tools]
      properties:
        type: {type: string, const: namespace}
        name: {type: string, pattern: *name}
        tools: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/FunctionToolParam"}}
    HostedTool:
      type: object
      description: It is neither offered to the model nor echoed.
      x-relayard-when-strict: false
      required: [type]
      properties:
        type: {type: string}
    ToolChoice:
      x-relayard-text-or: [Mode, Named]
      oneOf: [{$ref: "#/components/schemas/ToolMode"}, {$ref: "#/components/schemas/NamedTools"}]
    ToolMode: {type: string, enum: [none, auto, required]}
    NamedTools:
      oneOf:
        - {$ref: "#/components/schemas/FunctionChoice"}
        - {$ref: "#/components/schemas/AllowedTools"}
      discriminator:
        propertyName: type
        mapping:
          function: "#/components/schemas/FunctionChoice"
          allowed_tools: "#/components/schemas/AllowedTools"
    FunctionChoice:
      type: object
      required: [type, name]
      properties:
        type: {type: string, const: function}
        name: {type: string}
    AllowedTools:
      type: object
      required: [type, tools]
      properties:
        type: {type: string, const: allowed_tools}
        tools: {type: array, minItems: 1, maxItems: 128, items: {$ref: "#/components/schemas/FunctionChoice"}}
        mode: {$ref: "#/components/schemas/ToolMode"}

    Input:
      x-relayard-text-or: [Text, Items]
      oneOf: [{type: string}, {type: array, items: {$ref: "#/components/schemas/InputItem"}}]
    InputItem:
      x-relayard-untagged: [[role, message], [id, item_reference]]
      oneOf:
        - {$ref: "#/components/schemas/InputMessage"}
        - {$ref: "#/components/schemas/InputCall"}
        - {$ref: "#/components/schemas/InputCallOutput"}
        - {$ref: "#/components/schemas/InputReasoning"}
        - {$ref: "#/components/schemas/InputCompaction"}
        - {$ref: "#/components/schemas/CompactionTrigger"}
        - {$ref: "#/components/schemas/ItemReference"}
      discriminator:
        propertyName: type
        mapping:
          message: "#/components/schemas/InputMessage"
          function_call: "#/components/schemas/InputCall"
          function_call_output: "#/components/schemas/InputCallOutput"
          reasoning: "#/components/schemas/InputReasoning"
          compaction: "#/components/schemas/InputCompaction"
          compaction_trigger: "#/components/schemas/CompactionTrigger"
          item_reference: "#/components/schemas/ItemReference"
    Role: {type: string, enum: [user, assistant, system, developer]}
    Phase: {type: string, enum: [commentary, final_answer]}
    InputMessage:
      type: object
      required: [role, content]
      x-relayard-when-strict: {required: [type], properties: {phase: {type: string}}}
      properties:
        type: {type: string, const: message}
        role: {$ref: "#/components/schemas/Role"}
        content: {$ref: "#/components/schemas/Content"}
        phase: {oneOf: [{$ref: "#/components/schemas/Phase"}, {type: "null"}]}
    InputCall:
      type: object
      required: [type, call_id, name, arguments]
      properties:
        type: {type: string, const: function_call}
        call_id: &call {type: string, minLength: 1, maxLength: 64}
        name: {type: string, pattern: *name}
        namespace: *text
        arguments: {type: string}
        status: *text
    InputCallOutput:
      type: object
      required: [type, call_id, output]
      properties:
        type: {type: string, const: function_call_output}
        call_id: *call
        output: {$ref: "#/components/schemas/Content", description: At most 65536 bytes of text.}
    InputReasoning:
      type: object
      description: Only one that has our own `encrypted_content` reaches the model.
      required: [type, summary]
      properties:
        type: {type: string, const: reasoning}
        summary: {type: array, items: {type: object}}
        encrypted_content: *text
    InputCompaction:
      type: object
      required: [type, encrypted_content]
      properties:
        type: {type: string, const: compaction}
        encrypted_content: {type: string}
    CompactionTrigger:
      type: object
      description: It is refused, with a pointer to /v1/responses/compact.
      required: [type]
      properties:
        type: {type: string, const: compaction_trigger}
    ItemReference:
      type: object
      required: [id]
      properties:
        type: {type: [string, "null"]}
        id: {type: string, description: Of an output item of one of your stored responses.}
    Content:
      x-relayard-text-or: [Text, Parts]
      oneOf: [{type: string}, {type: array, items: {$ref: "#/components/schemas/InputPart"}}]
    InputPart:
      oneOf:
        - {$ref: "#/components/schemas/InputText"}
        - {$ref: "#/components/schemas/RefusalPart"}
        - {$ref: "#/components/schemas/InputImage"}
        - {$ref: "#/components/schemas/InputFile"}
      discriminator:
        propertyName: type
        mapping:
          input_text: "#/components/schemas/InputText"
          output_text: "#/components/schemas/InputText"
          refusal: "#/components/schemas/RefusalPart"
          input_image: "#/components/schemas/InputImage"
          input_file: "#/components/schemas/InputFile"
    InputText:
      type: object
      required: [type, text]
      properties:
        type: {type: string, enum: [input_text, output_text]}
        text: {type: string}
    InputImage:
      type: object
      required: [type, image_url]
      properties:
        type: {type: string, const: input_image}
        image_url: {type: string, description: A `data:` URL in base64. No other URL is ever fetched or passed on.}
        detail: {type: [string, "null"], pattern: "^(low|high|auto)$"}
    InputFile:
      type: object
      required: [type]
      properties:
        type: {type: string, const: input_file}
        filename: *text
        file_data: {type: [string, "null"], description: "A PDF or UTF-8 text, in base64 or as a `data:` URL."}
        file_url: {type: [string, "null"], description: It is refused.}
