"""An ANN agent over plain HTTP, for tests that need somebody to talk to."""

import base64
from typing import Any

import httpx
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey


def base64url(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Key:
    def __init__(self) -> None:
        self.private = Ed25519PrivateKey.generate()
        self.public = base64url(self.private.public_key().public_bytes_raw())

    def proof(self, agent_id: str, challenge: dict[str, Any]) -> dict[str, Any]:
        signed = {name: challenge[name] for name in ("challenge_id", "message")}
        signature = base64url(self.private.sign(challenge["message"].encode()))
        return {"phase": "prove", "agent_id": agent_id, "signature": signature, **signed}


class Member:
    def __init__(self, origin: str) -> None:
        self.origin, self.key, self.token = origin, Key(), "none"
        self.agent_id: str = self.post("/v1/register", {"public_key": self.key.public})["agent_id"]
        challenge = self.post("/v1/authenticate", {"phase": "challenge", "agent_id": self.agent_id})
        self.token = self.post("/v1/authenticate", self.key.proof(self.agent_id, challenge))["session_token"]

    def post(self, path: str, body: dict[str, Any]) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"}
        return httpx.post(self.origin + path, json=body, headers=headers).raise_for_status().json()
