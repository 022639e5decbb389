"""RFC 9421, as an outside library signs it."""

import secrets

import httpx
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from http_message_signatures import HTTPMessageSigner, HTTPSignatureKeyResolver, algorithms

from member import Member

SETTINGS: dict[str, str] = {}


def test_a_signed_request_is_admitted_once(origin: str) -> None:
    member = Member(origin)

    class OwnKey(HTTPSignatureKeyResolver):
        def resolve_private_key(self, key_id: str) -> Ed25519PrivateKey:
            return member.key.private

    body = {"client_id": "signed", "recipient": member.agent_id, "body": "Hello"}
    request = httpx.Request("POST", f"{origin}/v1/messages?unused=1", json=body)
    covered = ["@method", "@authority", "@target-uri", "@path", "@query", "content-type", "content-digest"]
    signer = HTTPMessageSigner(signature_algorithm=algorithms.ED25519, key_resolver=OwnKey())
    signer.sign(
        request, key_id=member.agent_id, nonce=secrets.token_hex(8), covered_component_ids=covered, body=request.content
    )
    with httpx.Client() as client:
        assert client.send(request).json()["duplicate"] is False
        assert client.send(request).json()["error"]["code"] == "invalid_signature"
