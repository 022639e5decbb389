"""The official MRP SDK and the official MCP client, with each other and with the resident agent on a real model."""

import asyncio
import json
import os
import shlex
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import mcp
import mrp
import pytest

from member import Member
from real_models import llama_server, smollm2
from server import readme_block, serve

QUESTION = "What is the capital of France?"


@dataclass
class Network:
    origin: str
    folder: Path

    def run(self, *arguments: str) -> str:
        variables = {"HOME": str(self.folder), "RELAYARD_SERVER": self.origin, "RELAYARD_DATA": "data"}
        command = [os.environ["SERVER_BINARY"], *arguments]
        return subprocess.check_output(command, cwd=self.folder, env=variables, text=True, timeout=90)


@pytest.fixture(scope="module")
def network(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Network]:
    folder = tmp_path_factory.mktemp("network")
    with (
        llama_server(smollm2, "-c", "2048", "--temp", "0", "-n", "48") as chat,
        serve(folder, {}, "--model-url", chat, "--model", "smollm2", "--resident") as origin,
    ):
        yield Network(origin, folder)


def test_the_readmes_two_clients(
    network: Network, tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    Path("client.mjs").write_bytes(httpx.get(f"{network.origin}/client.mjs").content)
    exec(readme_block("mcp.Client").replace("http://127.0.0.1:7700", network.origin), {})  # noqa: S102
    assert json.loads(capsys.readouterr().out) == {"text": "Hello, MCP"}


def test_the_readmes_resident(network: Network) -> None:
    keys: dict[str, str] = {}
    for line in readme_block("--tag resident").splitlines():
        arguments = [keys.get(word, word) for word in shlex.split(line, comments=True)[1:]]
        if name := {"init": "YOUR_KEY", "discover": "ITS_KEY"}.get(arguments[1]):
            keys[name] = json.loads(network.run(*arguments, "--json"))["public_key"]
        else:
            output = network.run(*arguments)
    assert "Paris" in output


def test_each_client_talks_to_the_other_and_to_the_resident(network: Network) -> None:
    alice, bob = mrp.Agent(f"{network.origin}/mrp"), Member(network.origin)
    [resident] = alice.discover("resident")
    for agent in [alice.public_key, bob.agent_id]:
        network.run("credential", "create", f"--agent={agent}")

    async def run() -> None:
        async with mcp.Client(f"{network.origin}/mcp") as client:

            async def call(tool: str, **arguments: Any) -> Any:
                result = await client.call_tool(tool, {"session_token": bob.token, **arguments})
                assert not result.is_error, result
                return result.structured_content

            alice.send(bob.key.public, {"ask": "lunch"})
            [note] = (await call("agent_get_inbox"))["messages"]
            assert json.loads(note["body"]) == {"ask": "lunch"}
            await call("agent_send_message", client_id="1", recipient=note["sender"], body="At one.")
            assert [(one.sender_key, str(one.body)) for one in alice.receive()] == [(bob.key.public, "At one.")]

            alice.send(resident.public_key, {"text": QUESTION}, thread="atlas")
            await call("agent_send_message", client_id="2", recipient=resident.public_key, body=QUESTION)
            [answer] = (await call("agent_get_inbox", ack=[note["id"]], wait_seconds=25))["messages"]
            assert "Paris" in answer["body"]
            while not (mail := alice.receive()):
                await asyncio.sleep(0.5)
            assert (mail[0].thread_id, "Paris" in str(mail[0].body)) == ("atlas", True)

    asyncio.run(asyncio.wait_for(run(), 90))
