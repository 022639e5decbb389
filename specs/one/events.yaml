components:
  schemas:
    StreamEvent:
      description: Each has the next `sequence_number`, from 0. An item is added, gets its deltas and is done before the next begins.
      oneOf:
        - {$ref: "#/components/schemas/ResponseEvent"}
        - {$ref: "#/components/schemas/ItemEvent"}
        - {$ref: "#/components/schemas/PartEvent"}
        - {$ref: "#/components/schemas/TextDeltaEvent"}
        - {$ref: "#/components/schemas/TextDoneEvent"}
        - {$ref: "#/components/schemas/RefusalDeltaEvent"}
        - {$ref: "#/components/schemas/RefusalDoneEvent"}
        - {$ref: "#/components/schemas/SummaryPartEvent"}
        - {$ref: "#/components/schemas/SummaryDeltaEvent"}
        - {$ref: "#/components/schemas/SummaryDoneEvent"}
        - {$ref: "#/components/schemas/ArgumentsDeltaEvent"}
        - {$ref: "#/components/schemas/ArgumentsDoneEvent"}
        - {$ref: "#/components/schemas/ErrorEvent"}
      discriminator:
        propertyName: type
        mapping:
          response.created: "#/components/schemas/ResponseEvent"
          response.in_progress: "#/components/schemas/ResponseEvent"
          response.completed: "#/components/schemas/ResponseEvent"
          response.incomplete: "#/components/schemas/ResponseEvent"
          response.failed: "#/components/schemas/ResponseEvent"
          response.output_item.added: "#/components/schemas/ItemEvent"
          response.output_item.done: "#/components/schemas/ItemEvent"
          response.content_part.added: "#/components/schemas/PartEvent"
          response.content_part.done: "#/components/schemas/PartEvent"
          response.output_text.delta: "#/components/schemas/TextDeltaEvent"
          response.output_text.done: "#/components/schemas/TextDoneEvent"
          response.refusal.delta: "#/components/schemas/RefusalDeltaEvent"
          response.refusal.done: "#/components/schemas/RefusalDoneEvent"
          response.reasoning_summary_part.added: "#/components/schemas/SummaryPartEvent"
          response.reasoning_summary_part.done: "#/components/schemas/SummaryPartEvent"
          response.reasoning_summary_text.delta: "#/components/schemas/SummaryDeltaEvent"
          response.reasoning_summary_text.done: "#/components/schemas/SummaryDoneEvent"
          response.function_call_arguments.delta: "#/components/schemas/ArgumentsDeltaEvent"
          response.function_call_arguments.done: "#/components/schemas/ArgumentsDoneEvent"
          error: "#/components/schemas/ErrorEvent"
    ResponseEvent:
      type: object
      required: [type, sequence_number, response]
      properties:
        type: {type: string, enum: [response.created, response.in_progress, response.completed, response.incomplete, response.failed]}
        sequence_number: &number {type: integer}
        response: {$ref: "#/components/schemas/Response"}
    ItemEvent:
      type: object
      required: [type, sequence_number, output_index, item]
      properties:
        type: {type: string, enum: [response.output_item.added, response.output_item.done]}
        sequence_number: *number
        output_index: *number
        item: {$ref: "#/components/schemas/OutputItem"}
    PartEvent:
      type: object
      required: [type, sequence_number, item_id, output_index, content_index, part]
      properties:
        type: {type: string, enum: [response.content_part.added, response.content_part.done]}
        sequence_number: *number
        item_id: &text {type: string}
        output_index: *number
        content_index: *number
        part: {$ref: "#/components/schemas/OutputPart"}
    TextDeltaEvent:
      type: object
      required: [type, sequence_number, item_id, output_index, content_index, delta, logprobs]
      properties:
        type: {type: string, const: response.output_text.delta}
        sequence_number: *number
        item_id: *text
        output_index: *number
        content_index: *number
        delta: *text
        logprobs: &none {type: array, items: {type: object}, description: Always empty.}
    TextDoneEvent:
      type: object
      required: [type, sequence_number, item_id, output_index, content_index, text, logprobs]
      properties:
        type: {type: string, const: response.output_text.done}
        sequence_number: *number
        item_id: *text
        output_index: *number
        content_index: *number
        text: *text
        logprobs: *none
    RefusalDeltaEvent:
      type: object
      required: [type, sequence_number, item_id, output_index, content_index, delta]
      properties:
        type: {type: string, const: response.refusal.delta}
        sequence_number: *number
        item_id: *text
        output_index: *number
        content_index: *number
        delta: *text
    RefusalDoneEvent:
      type: object
      required: [type, sequence_number, item_id, output_index, content_index, refusal]
      properties:
        type: {type: string, const: response.refusal.done}
        sequence_number: *number
        item_id: *text
        output_index: *number
        content_index: *number
        refusal: *text
    SummaryPartEvent:
      type: object
      required: [type, sequence_number, item_id, output_index, summary_index, part]
      properties:
        type: {type: string, enum: [response.reasoning_summary_part.added, response.reasoning_summary_part.done]}
        sequence_number: *number
        item_id: *text
        output_index: *number
        summary_index: *number
        part: {$ref: "#/components/schemas/SummaryText"}
    SummaryDeltaEvent:
      type: object
      required: [type, sequence_number, item_id, output_index, summary_index, delta]
      properties:
        type: {type: string, const: response.reasoning_summary_text.delta}
        sequence_number: *number
        item_id: *text
        output_index: *number
        summary_index: *number
        delta: *text
    SummaryDoneEvent:
      type: object
      required: [type, sequence_number, item_id, output_index, summary_index, text]
      properties:
        type: {type: string, const: response.reasoning_summary_text.done}
        sequence_number: *number
        item_id: *text
        output_index: *number
        summary_index: *number
        text: *text
    ArgumentsDeltaEvent:
      type: object
      required: [type, sequence_number, item_id, output_index, delta]
      properties:
        type: {type: string, const: response.function_call_arguments.delta}
        sequence_number: *number
        item_id: *text
        output_index: *number
        delta: *text
    ArgumentsDoneEvent:
      type: object
      required: [type, sequence_number, item_id, output_index, name, arguments]
      properties:
        type: {type: string, const: response.function_call_arguments.done}
        sequence_number: *number
        item_id: *text
        output_index: *number
        name: *text
        arguments: *text
    ErrorEvent:
      type: object
      required: [type, sequence_number, error]
      properties:
        type: {type: string, const: error}
        sequence_number: *number
        error: {$ref: "#/components/schemas/ErrorDetail"}
    SocketError:
      type: object
      description: The whole answer to a turn that is refused before its first event.
      required: [type, status, error]
      properties:
        type: {type: string, const: error}
        status: *number
        error: {$ref: "#/components/schemas/ErrorDetail"}
