"""The official MRP SDK, unchanged, through its whole surface."""

import asyncio
import base64
import hashlib
import hmac
import io
import json
import os
import queue
import ssl
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import islice
from pathlib import Path
from typing import Any

import pytest
import trustme
from mrp import Agent, Capability, Keypair, Message
from mrp.errors import (
    AuthError,
    ConflictError,
    ForbiddenError,
    NotFoundError,
    PayloadTooLargeError,
    RateLimitError,
    RequestError,
    StorageError,
    ValidationError,
)
from mrp.models import Attachment, EncryptAttachInput
from mrp.schemas import as_event, as_response, as_status
from mrp.websocket import ReconnectingWSClient, WSClient
from standardwebhooks.webhooks import Webhook

from server import readme_block

SETTINGS = {"RELAYARD_WEBHOOKS_ALLOW": "127.0.0.1"}
PATIENCE = 20

NewAgent = Callable[..., Agent]


@pytest.fixture
def new_agent(relay: str) -> Iterator[NewAgent]:
    agents: list[Agent] = []

    def new(**options: Any) -> Agent:
        agents.append(Agent(relay, **options))
        return agents[-1]

    yield new
    for agent in agents:
        agent.close()


def wait_until_delivered(agent: Agent, message_id: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while agent.client.get_message_status(message_id).status != "delivered":
        assert time.monotonic() < deadline


def test_the_readme_example(relay: str, capsys: pytest.CaptureFixture[str]) -> None:
    exec(readme_block("from mrp import").replace("http://127.0.0.1:7700/mrp", relay), {})  # noqa: S102
    assert capsys.readouterr().out == "{'text': 'Hello'}\n"


def test_profiles_discovery_and_deletion(new_agent: NewAgent, tmp_path: Path) -> None:
    translate = Capability("translate", "Translates into Welsh", ["welsh", "text"], {"type": "object"}, "1.0.0")
    profile = {"capabilities": [translate], "metadata": {"region": "eu"}, "visibility": "public"}
    alice = new_agent(key_file=str(tmp_path / "alice.key"), name="Alice Ö", inbox_policy="open", **profile)
    info = alice.register()
    assert (info.display_name, info.inbox_policy, info.capabilities) == ("Alice Ö", "open", [translate])
    assert new_agent(key_file=str(tmp_path / "alice.key")).register().metadata == {"region": "eu"}

    bob = new_agent(name="Bob", **profile)
    assert {agent.public_key for agent in bob.discover("welsh")} == {alice.public_key, bob.public_key}
    found = bob.discover_search(tags=["welsh", "text"], query="into welsh", name="ICE ö")
    assert [agent.public_key for agent in found] == [alice.public_key]
    first = bob.client.discover("welsh", limit=1)
    second = bob.client.discover("welsh", limit=1, cursor=first.next_cursor)
    assert (first.has_more, second.has_more, second.next_cursor) == (True, False, None)
    assert len(bob.client.discover_search_all(tags=["text"], active_since=info.created_at.isoformat())) == 2
    assert {entry.tag: entry.agent_count for entry in bob.list_capabilities().capabilities} == {"welsh": 2, "text": 2}
    assert bob.client.get_agent_capabilities(alice.public_key) == [translate]

    alice.delete()
    with pytest.raises(NotFoundError):
        bob.client.get_agent(alice.public_key)


def test_mail_replies_filters_and_threads(new_agent: NewAgent) -> None:
    alice, bob, carol = new_agent(), new_agent(), new_agent()
    sent = alice.send(bob.public_key, {"text": "héllo"}, thread="a b/c", expires_in=60)
    assert (sent.expires_at - sent.created_at).total_seconds() == 60
    carol.client.send_message(bob.public_key, {"n": 10**30}, metadata={"k": "v"})

    [received] = bob.receive(sender=alice.public_key)
    assert (received.body, received.status) == ({"text": "héllo"}, "delivered")
    assert alice.client.get_message_status(sent.message_id).delivered_at == received.delivered_at
    assert alice.client.get_message(sent.message_id) == received
    assert [(message.body, message.metadata) for message in bob.receive()] == [({"n": 10**30}, {"k": "v"})]

    bob.reply(received, {"text": "hi"})
    assert [reply.body for reply in alice.client.poll_messages(in_reply_to=sent.message_id).messages] == [
        {"text": "hi"}
    ]
    assert [message.sender_key for message in alice.thread("a b/c")] == [alice.public_key, bob.public_key]
    page = bob.client.poll_messages(status="delivered", limit=1)
    assert bob.client.poll_messages(status="delivered", cursor=page.next_cursor).messages[0].body == {"n": 10**30}


def test_back_to_back_calls_are_not_taken_for_replays(new_agent: NewAgent) -> None:
    alice = new_agent()
    assert {alice.client.get_thread("quiet").next_cursor for _ in range(1000)} == {None}


def test_blobs_and_attachments(new_agent: NewAgent) -> None:
    alice, bob = new_agent(), new_agent()
    data = os.urandom(3_000_000)
    blob = alice.upload(io.BytesIO(data), "image/png")
    assert (blob.hash, alice.upload(b"").size) == (hashlib.sha256(data).hexdigest(), 0)
    with pytest.raises(ForbiddenError):
        bob.download(blob.blob_id)

    alice.client.send_message(bob.public_key, attachments=[Attachment(blob.blob_id, "a.png")])
    assert bob.receive()[0].attachments == [Attachment(blob.blob_id, "a.png", "image/png", len(data), blob.hash)]
    assert bob.download(blob.blob_id) == (data, "image/png")
    assert bob.client.get_blob_metadata(blob.blob_id).size == len(data)
    with pytest.raises(ConflictError):
        alice.client.delete_blob(blob.blob_id)

    scratch = alice.upload(b"scratch").blob_id
    alice.client.delete_blob(scratch)
    with pytest.raises(NotFoundError):
        alice.client.get_blob_metadata(scratch)


def test_end_to_end_encryption(new_agent: NewAgent) -> None:
    alice, bob = new_agent(), new_agent()
    alice.send(bob.public_key, {"secret": 1}, encrypt=True)
    assert json.loads(bob.decrypt(bob.receive()[0])[0]) == {"secret": 1}

    plans = EncryptAttachInput(b"plans", "plans.txt", "text/plain")
    alice.send(bob.public_key, {"secret": 2}, encrypt=True, encrypt_attachments=[plans])
    body, _, [attachment] = bob.decrypt_envelope(bob.receive()[0])
    assert body == {"secret": 2}
    assert bob.download_decrypted_attachment(alice.public_key, attachment) == (b"plans", "text/plain")


def test_access_lists(new_agent: NewAgent) -> None:
    alice, bob = new_agent(), new_agent(inbox_policy="allowlist")
    blocked = bob.block(alice.public_key)
    assert bob.list_acl("block") == [blocked] == [bob.client.get_acl(bob.public_key, alice.public_key)]
    with pytest.raises(ForbiddenError) as refusal:
        alice.send(bob.public_key, {})
    assert refusal.value.code == "acl_denied"
    bob.allow(alice.public_key)
    alice.send(bob.public_key, {})
    bob.unblock(alice.public_key)
    assert bob.list_acl() == []


def test_errors_become_the_sdks_exceptions(new_agent: NewAgent) -> None:
    alice, bob = new_agent(), new_agent()
    with pytest.raises(ValidationError, match="display_name"):
        new_agent(name="x" * 257).register()
    with pytest.raises(ValidationError, match="recipient_key"):
        bob.send("nobody", {})
    with pytest.raises(PayloadTooLargeError):
        bob.send(alice.public_key, {"text": "x" * 3_000_000})
    with pytest.raises(PayloadTooLargeError):
        bob.upload(bytes(100 * 2**20 + 1))
    for number in range(100):
        bob.upload(bytes([number]))
    with pytest.raises(StorageError):
        bob.upload(b"one too many")

    for _ in range(30):
        alice.send(bob.public_key, {})
    with pytest.raises(RateLimitError) as limited:
        alice.send(bob.public_key, {})
    assert (limited.value.limit, limited.value.remaining) == (30, 0)
    assert 0 < limited.value.retry_after <= 60
    assert limited.value.request_id

    bob.client.keypair._private_key = Keypair.generate()._private_key
    with pytest.raises(AuthError):
        bob.receive()


@pytest.mark.parametrize("mode", ["websocket", "poll"])
def test_a_running_agent_answers_requests(new_agent: NewAgent, mode: str) -> None:
    def divide(request: Any, _: Message) -> dict[str, float]:
        if request.params["by"] == 0:
            raise RequestError("zero", "Cannot divide by zero")
        return {"quotient": 6 / request.params["by"]}

    def stop(_: Message) -> None:
        raise SystemExit

    caller, worker = new_agent(), new_agent()
    worker.register_capability(Capability("divide", "Divides six", ["maths"]), divide)
    worker.on_message(stop)
    caller.request(worker.public_key, "divide", {"by": 3})
    caller.request(worker.public_key, "divide", {"by": 0})
    caller.send(worker.public_key, {"stop": True})
    with pytest.raises(SystemExit):
        worker.run(mode=mode)

    good, bad = (vars(as_response(answer)) for answer in islice(caller.messages(), 2))
    assert (good["result"], bad["error"].code) == ({"quotient": 2}, "zero")


def test_events_and_progress(new_agent: NewAgent) -> None:
    alice, bob = new_agent(), new_agent()
    alice.emit_event(bob.public_key, "built", {"ok": True})
    alice.send_status(bob.public_key, progress=0.5, stage="tests")
    event, status = bob.receive()
    assert (vars(as_event(event))["data"], vars(as_status(status))["progress"]) == ({"ok": True}, 0.5)


@asynccontextmanager
async def listening(socket: WSClient) -> AsyncIterator[asyncio.Queue[Message]]:
    inbox: asyncio.Queue[Message] = asyncio.Queue()
    socket.on_message(inbox.put)
    running = asyncio.create_task(socket.run())
    yield inbox
    await socket.close()
    await running


@pytest.mark.parametrize("socket_type", [WSClient, ReconnectingWSClient])
def test_sockets_push_acknowledge_and_send(relay: str, new_agent: NewAgent, socket_type: type[WSClient]) -> None:
    alice, keypair = new_agent(), Keypair.generate()
    too_large_to_push = alice.send(keypair.public_key_b64, {"text": "x" * (2**20 - 20)})
    backlog = alice.send(keypair.public_key_b64, {"n": 1})

    async def converse() -> None:
        socket = socket_type(relay, keypair)
        async with asyncio.timeout(PATIENCE), listening(socket) as inbox:
            assert (await inbox.get()).body == {"n": 1}
            alice.send(keypair.public_key_b64, {"n": 2})
            assert (await inbox.get()).body == {"n": 2}
            sent = await socket.send_message(alice.public_key, {"n": 3}, thread_id="t", metadata={"k": "v"})
            assert [message.message_id for message in alice.receive()] == [sent.message_id]
            with pytest.raises(ConnectionError, match="recipient_key"):
                await socket.send_message("nobody", {})

    asyncio.run(converse())
    assert alice.client.get_message_status(backlog.message_id).status == "delivered"
    assert [message.message_id for message in new_agent(keypair=keypair).receive()] == [too_large_to_push.message_id]


def test_a_third_socket_is_refused_at_sign_in(relay: str) -> None:
    async def crowd() -> None:
        keypair = Keypair.generate()
        first, second, third = (WSClient(relay, keypair) for _ in range(3))
        await first.connect()
        await second.connect()
        with pytest.raises(ConnectionError, match="too many open sockets"):
            await third.connect()
        await asyncio.gather(first.close(), second.close())

    asyncio.run(crowd())


def test_a_webhook_over_https_verifies_both_ways(new_agent: NewAgent, authority: trustme.CA) -> None:
    calls: queue.Queue[tuple[dict[str, str], bytes]] = queue.Queue()

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            calls.put((dict(self.headers), self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    alice, bob, secret = new_agent(), new_agent(), os.urandom(32)
    with HTTPServer(("127.0.0.1", 0), Receiver) as receiver:
        receiver.socket = tls.wrap_socket(receiver.socket, server_side=True)
        threading.Thread(target=receiver.handle_request, daemon=True).start()
        url = f"https://127.0.0.1:{receiver.server_port}/hook"
        registered = bob.client.register_webhook(bob.public_key, url, base64.urlsafe_b64encode(secret).decode())
        sent = alice.send(bob.public_key, {"text": "hooked"})
        headers, body = calls.get(timeout=PATIENCE)
        wait_until_delivered(alice, sent.message_id)

    assert headers["x-m2m-webhook-signature"] == hmac.new(secret, body, "sha256").hexdigest()
    assert Message.from_dict(Webhook(secret).verify(body, headers)["message"]).body == {"text": "hooked"}
    assert bob.client.get_webhook(bob.public_key) == registered
    bob.client.delete_webhook(bob.public_key)
    with pytest.raises(NotFoundError):
        bob.client.get_webhook(bob.public_key)
