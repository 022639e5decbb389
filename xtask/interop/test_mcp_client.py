"""The official Python MCP client, in the stateless revision and with the handshake."""

import asyncio
import re
from pathlib import Path
from typing import Any, Literal

import httpx
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.oauth import BrowserAuth

from member import Key, Member

SETTINGS: dict[str, str] = {}
Mode = Literal["auto", "legacy"]
in_both_modes = pytest.mark.parametrize(("mode", "revision"), [("auto", "2026-07-28"), ("legacy", "2025-11-25")])


async def call(client: Client, tool: str, **arguments: Any) -> Any:
    result = await client.call_tool(tool, arguments)
    assert result.is_error == ("error" in result.structured_content)
    return result.structured_content


async def exchange_mail(client: Client, peer: Member, **session: str) -> None:
    """Uses the four session tools."""
    agent_id = (await call(client, "agent_identity", **session))["agent_id"]
    await call(client, "agent_send_message", client_id="out", recipient=peer.agent_id, body="Hello", **session)
    assert peer.post("/v1/inbox", {})["messages"][0]["sender"] == agent_id
    sent = peer.post("/v1/messages", {"client_id": "in", "recipient": agent_id, "body": "Hi"})
    assert (await call(client, "agent_get_inbox", wait_seconds=5, **session))["messages"][0]["body"] == "Hi"
    assert (await call(client, "agent_get_inbox", ack=[sent["message_id"]], **session))["messages"] == []
    assert (await call(client, "agent_get_public_messages", **session))["messages"] == []
    refused = await call(client, "agent_send_message", client_id="no", recipient=agent_id, body="", **session)
    assert (refused["error"]["code"], refused["error"]["field"]) == ("invalid_message", "body")


@in_both_modes
def test_an_agent_signs_itself_in(origin: str, mode: Mode, revision: str) -> None:
    async def run() -> None:
        async with Client(f"{origin}/mcp", mode=mode) as client:
            assert (client.protocol_version, len((await client.list_tools()).tools)) == (revision, 6)
            key = Key()
            agent_id = (await call(client, "agent_register", public_key=key.public))["agent_id"]
            challenge = await call(client, "agent_authenticate", phase="challenge", agent_id=agent_id)
            session = await call(client, "agent_authenticate", **key.proof(agent_id, challenge))
            await exchange_mail(client, Member(origin), session_token=session["session_token"])

    asyncio.run(asyncio.wait_for(run(), 60))


async def create_identity(url: str) -> None:
    """Does what a person does on the consent page, and follows the redirect to the client's own listener."""
    async with httpx.AsyncClient(follow_redirects=True) as browser:
        page = await browser.get(url)
        ticket = re.findall(r'name="ticket" value="([^"]+)"', page.text)[0]
        (await browser.post(page.url, data={"choice": "create", "ticket": ticket})).raise_for_status()


@in_both_modes
def test_a_connector_signs_in_with_oauth_and_refreshes(origin: str, mode: Mode, revision: str) -> None:
    consents: list[asyncio.Task[None]] = []

    async def open_url(url: str) -> None:
        consents.append(asyncio.create_task(create_identity(url)))

    async def run() -> None:
        auth, url = BrowserAuth("Interop", open_url=open_url), f"{origin}/mcp/hosted"
        async with Client(url, mode=mode, auth=auth) as client:
            assert (client.protocol_version, len((await client.list_tools()).tools)) == (revision, 4)
            await exchange_mail(client, Member(origin))
            before, user = await call(client, "agent_identity"), auth.for_server(url)
            first = await user.get_access_token()
            await asyncio.gather(*(user.refresh() for _ in range(4)))
            assert await user.get_access_token() != first
            assert await asyncio.gather(*(call(client, "agent_identity") for _ in range(4))) == [before] * 4
        await asyncio.gather(*consents)

    asyncio.run(asyncio.wait_for(run(), 60))
    assert len(consents) == 1


@in_both_modes
def test_the_served_client_is_a_local_server(origin: str, mode: Mode, revision: str, tmp_path: Path) -> None:
    script = tmp_path / "client.mjs"
    script.write_bytes(httpx.get(f"{origin}/client.mjs").content)
    arguments = [str(script), origin, "mcp", "--identity", str(tmp_path / "key.json")]

    async def run() -> None:
        async with Client(StdioServerParameters(command="node", args=arguments), mode=mode) as client:
            assert (client.protocol_version, len((await client.list_tools()).tools)) == (revision, 6)
            await exchange_mail(client, Member(origin))

    asyncio.run(asyncio.wait_for(run(), 60))
