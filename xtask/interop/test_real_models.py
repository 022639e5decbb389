"""OpenAI's SDK and its agents, on SmolLM2 and MiniLM behind llama.cpp."""

import asyncio
import json
import time
from collections.abc import Iterator
from typing import Any

import agents
import openai
import pytest
from openai.types.responses import FunctionToolParam

from real_models import llama_server, minilm, smollm2
from server import credential, serve

MODEL = "omega-agent"
CITY = {"type": "string", "enum": ["Oslo", "Lima"]}
WEATHER: FunctionToolParam = {
    "type": "function",
    "name": "get_weather",
    "strict": True,
    "parameters": {"type": "object", "properties": {"city": CITY}, "required": ["city"], "additionalProperties": False},
}


@pytest.fixture(scope="module")
def client(tmp_path_factory: pytest.TempPathFactory) -> Iterator[openai.OpenAI]:
    folder = tmp_path_factory.mktemp("one")
    with llama_server(smollm2, "-c", "1024") as chat, llama_server(minilm, "--embeddings") as embeddings:
        variables = {"RELAYARD_ONE_EMBEDDINGS_URL": embeddings, "RELAYARD_ONE_EMBEDDINGS_MODEL": "minilm"}
        with serve(folder, variables, "--model-url", chat, "--model", "smollm2") as origin:
            yield openai.OpenAI(base_url=f"{origin}/one/v1", api_key=credential(folder), max_retries=0)


def test_a_real_answer_is_streamed(client: openai.OpenAI) -> None:
    question = "What is the capital of France?"
    with client.responses.stream(model=MODEL, input=question, temperature=0, max_output_tokens=64) as stream:
        deltas = [event.delta for event in stream if event.type == "response.output_text.delta"]
        response = stream.get_final_response()
    assert len(deltas) > 1
    assert "Paris" in response.output_text
    assert "".join(deltas) == response.output_text == client.responses.retrieve(response.id).output_text


def test_a_model_that_knows_no_tools_completes_a_tool_loop(client: openai.OpenAI) -> None:
    settings: dict[str, Any] = {"model": MODEL, "tools": [WEATHER], "temperature": 0, "max_output_tokens": 32}
    history: list[Any] = [{"role": "user", "content": "What is the weather in Oslo?"}]
    [call] = client.responses.create(input=history, tool_choice="required", **settings).output
    assert (call.name, json.loads(call.arguments)) == ("get_weather", {"city": "Oslo"})
    history += [call.model_dump(), {"type": "function_call_output", "call_id": call.call_id, "output": "Rain."}]
    assert client.responses.create(input=history, **settings).output_text


def test_an_agent_completes_a_tool_loop(client: openai.OpenAI) -> None:
    # It would otherwise send traces to OpenAI.
    agents.set_tracing_disabled(True)
    asked = []

    @agents.function_tool
    def is_raining(today: bool) -> str:
        asked.append(today)
        return "Yes."

    model = agents.OpenAIResponsesModel(MODEL, openai.AsyncOpenAI(base_url=client.base_url, api_key=client.api_key))
    settings = agents.ModelSettings(tool_choice="required", temperature=0, max_tokens=200)
    agent = agents.Agent("forecaster", model=model, tools=[is_raining], model_settings=settings)
    assert asyncio.run(agents.Runner.run(agent, "Is it raining? Answer in one word.")).final_output
    assert len(asked) == 1


def test_the_servers_own_overflow_is_named(client: openai.OpenAI) -> None:
    with pytest.raises(openai.BadRequestError) as refusal:
        client.responses.create(model=MODEL, input="word " * 2000)
    assert refusal.value.code == "context_length_exceeded"


def test_meaning_finds_a_conversation_that_shares_no_word(client: openai.OpenAI) -> None:
    for text in ["My kitten refuses her dinner", "The invoice for March is overdue", "Book flights to Lima"]:
        call = {"name": "append_to_conversation", "arguments": {"role": "user", "text": text}}
        client.post("/mcp", cast_to=object, body={"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call})
    deadline = time.monotonic() + 30
    page: Any = {"data": []}
    while not page["data"] and time.monotonic() < deadline:
        page = client.get("/conversations?query=cat+will+not+eat", cast_to=object)
    found = [(one["title"], one["excerpts"][0]["matchKind"]) for one in page["data"]]
    assert found == [("My kitten refuses her dinner", "semantic")]
